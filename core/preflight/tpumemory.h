#pragma once

#include "core/preflight/memory.h"
#include "core/remote/slice.h"

namespace luthier {

/// Of one chip under MaxText, which shards all that it keeps and recomputes each layer.
MemoryEstimate estimateChipMemory(const Plan &plan, const Slice &slice);

} // namespace luthier
