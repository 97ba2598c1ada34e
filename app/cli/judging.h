#pragma once

#include "app/cli/command.h"
#include "core/tasks/score/judge.h"

namespace luthier::cli {

/// A model here, which needs the engine.
std::unique_ptr<Teacher> openTeacherHere(const std::string &model, const Watcher &watcher);

/// What eval and compare both take for --score judge.
struct JudgeArguments {
    std::string teacher;
    std::string rubric;

    Option teacherOption();
    Option rubricOption();
    /// Nothing for another score. It refuses a judge that would not answer, before any model has worked for it.
    std::optional<Judge> open(const std::string &score) const;
};

} // namespace luthier::cli
