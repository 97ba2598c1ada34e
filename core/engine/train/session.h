#pragma once

#include "core/plan/plan.h"
#include "core/runs/claim.h"

namespace luthier {

/// Takes a claimed run as far as it will go, from its newest intact checkpoint, and records how it ended. Returns
/// if it finished or was stopped; a failure is recorded and thrown. Without a `plan`, one is made from the run's
/// own recipe.
void trainRun(RunClaim claim, std::optional<Plan> plan, const StopCheck &interrupted);

} // namespace luthier
