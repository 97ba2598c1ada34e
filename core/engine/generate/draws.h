#pragma once

#include "core/engine/generate/sampling.h"

#include <ATen/core/Tensor.h>
#include <optional>
#include <vector>

namespace luthier {

/// What sampleToken() is to do with a row of logits.
struct Draw {
    int64_t row;
    int64_t usableIds; ///< the rest of the row is ignored
    Sampling sampling;
    int64_t index;
    bool wantsProbability = false;
};

struct Drawn {
    TokenId id;
    std::optional<double> probability; ///< the model's own, before temperature and cuts
};

/// For fp32 logits on any device. A GPU draws them all itself, and the host waits once.
std::vector<Drawn> drawTokens(const at::Tensor &logits, const std::vector<Draw> &draws);

} // namespace luthier
