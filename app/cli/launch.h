#pragma once

#include "app/cli/command.h"
#include "core/plan/plan.h"
#include "core/runs/claim.h"

namespace luthier::cli {

/// Trains in this process while another thread shows the run, or hands the run to a detached process.
void launchRun(RunClaim claim, std::optional<Plan> plan, bool detach, const StopCheck &interrupted);

/// A recipe file with the command line's overrides. Overrides alone will also do.
struct RecipeArguments {
    std::string path;
    std::vector<std::string> overrides;

    /// These two, then the command's own.
    std::vector<Option> options(std::vector<Option> own);
    Recipe read() const;
    /// Also validates it.
    Recipe load() const;
};

} // namespace luthier::cli
