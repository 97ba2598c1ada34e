#include "core/engine/ops/recurrence.h"

#include "core/engine/ops/plainrecurrence.h"

namespace luthier::ops {

at::Tensor recur(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule)
{
    return recurByAten(inputs, segments, rule);
}

} // namespace luthier::ops
