#pragma once

#include "core/engine/ops/head.h"

namespace luthier::ops {

/// Whether scoreBySlabs() takes these.
bool suitsSlabs(const at::Tensor &hidden, const Weight &head, const HeadOptions &options);

/// Writes each target's log-probability on a CPU. It goes through the vocabulary a slab at a time with a running
/// softmax, so the head is read for many tokens at once, and their logits stay in the cache. If `direction` is
/// defined, it receives the negated gradient of each result by its hidden state, without the scale and temperature.
void scoreBySlabs(const at::Tensor &hidden, const Weight &head, const at::Tensor &targets, const HeadOptions &options,
                  const at::Tensor &results, const at::Tensor &direction);

} // namespace luthier::ops
