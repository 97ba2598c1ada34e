#pragma once

#include "core/base/error.h"
#include "core/recipe/recipe.h"

// Which reward programs the user has allowed the window to run. All of this reads or writes files.
namespace luthier {

struct ProgramFile {
    fs::path path;
    std::string sha256; ///< empty if there is no such file here, so that no approval of it is remembered

    bool operator==(const ProgramFile &) const = default;
};

/// Those that the recipes would run, and that have not been approved with these contents at this path.
std::vector<ProgramFile> unapprovedPrograms(const std::vector<Recipe> &recipes, const StopCheck &stopRequested);
void approveProgram(const ProgramFile &program);

/// What resuming would carry out, given a run's folder or its address in a bucket.
Recipe recipeToResume(const std::string &run);

} // namespace luthier
