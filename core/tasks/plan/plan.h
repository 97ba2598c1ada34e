#pragma once

#include "core/tasks/plan/modelplan.h"
#include "core/tasks/plan/quiz.h"
#include "core/tasks/plan/teacherplan.h"

namespace luthier {

/// All that can be known and checked about a run before any weight is loaded.
struct Plan {
    Recipe recipe; ///< with paths, revisions, columns, steps and learning rate settled
    double created = 0;
    Recipe asked; ///< before any of that
    ModelPlan model;
    std::optional<TeacherPlan> teacher;
    std::optional<TeacherPlan> judge; ///< of replies, if it is no service
    DataPlan data;
    std::optional<Quiz> quiz;     ///< of the evaluation rows, for train.score
    std::vector<Message> notices; ///< every fallback, guess and left-out row, for the run's log
};

/// The quickest check of a data setting, so that a mistyped path never waits for the Hub.
void requireLocalFiles(const Recipe &recipe, const Setting<settings::Texts> &data);

/// With less than the whole `extent`, the plan is good for a check or a preview, not for training.
Plan makePlan(Recipe recipe, double created, const DataExtent &extent, const Watcher &watcher);

Sampler makeSampler(const Plan &plan);

} // namespace luthier
