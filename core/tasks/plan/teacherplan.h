#pragma once

#include "core/tasks/plan/modelplan.h"

namespace luthier {

/// A second model that a run holds: the one whose probabilities it learns, or its judge.
struct TeacherPlan {
    ModelLocation location; ///< without its weights, if they are still to be downloaded
    ModelConfig config;
    Quantization quantization; ///< as it was trained
};

/// Writes what it settles into `recipe`. Refuses a teacher whose tokens are not the student's.
TeacherPlan planTeacher(Recipe &recipe, const ModelPlan &student, HubClient &hub);
/// The same for reward.judge. Nothing for a service.
std::optional<TeacherPlan> planJudge(Recipe &recipe, HubClient &hub);

} // namespace luthier
