#pragma once

#include "core/plan/plan.h"
#include "core/runs/claim.h"

namespace luthier::cli {

/// Trains in this process while another thread shows the run, or hands the run to a detached process.
void launchRun(RunClaim claim, std::optional<Plan> plan, bool detach, const StopCheck &interrupted);

/// A recipe file with the command line's overrides.
Recipe loadRecipe(const std::string &path, const std::vector<std::string> &overrides);

} // namespace luthier::cli
