#pragma once

#include "core/engine/train/trainingparts.h"

namespace luthier {

/// Has the model answer the plan's quiz, and returns its accuracy. All members of the team call it, and share the rows.
MetricValues scoreHeldOutRows(const TrainingParts &parts, const StopCheck &stopRequested);

} // namespace luthier
