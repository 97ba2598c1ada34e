#pragma once

#include "core/tasks/plan/modelplan.h"

namespace luthier {

/// The model whose probabilities a run learns.
struct TeacherPlan {
    ModelLocation location; ///< without its weights, if they are still to be downloaded
    ModelConfig config;
    Quantization quantization; ///< as it was trained
};

/// Writes what it settles into `recipe`. Refuses a teacher whose tokens are not the student's.
TeacherPlan planTeacher(Recipe &recipe, const ModelPlan &student, HubClient &hub);

} // namespace luthier
