#pragma once

#include "core/engine/train/startingmodel.h"
#include "core/runs/runwriter.h"

namespace luthier {

/// Base models often have chat tokens that they never learnt, and that LoRA's layers cannot reach: such a model would
/// never end a reply. A new adapter gets rows of its own for those in the run's examples. One that is resumed from
/// `checkpoint`, or continued, keeps the rows that it has.
void coverUntrainedTokens(StartingModel &start, const Plan &plan, const std::optional<fs::path> &checkpoint,
                          RunWriter &run);

} // namespace luthier
