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
/// The likeliest first, without those that are ruled out.
std::vector<Drawn> likeliestTokens(const at::Tensor &logits, const Draw &draw, int64_t count);
/// Rules out the tokens of one row whose bits are not set; see TokenFilter.
void keepOnly(std::span<const uint32_t> allowed, const at::Tensor &row);

} // namespace luthier
