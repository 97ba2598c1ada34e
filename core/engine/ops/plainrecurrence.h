#pragma once

#include "core/engine/ops/recurrence.h"

namespace luthier::ops {

/// recur() where Luthier's own kernels are not in use: in chunks, by ATen and its autograd.
at::Tensor recurByAten(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule);

} // namespace luthier::ops
