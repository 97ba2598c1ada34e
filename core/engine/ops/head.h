#pragma once

#include "core/engine/ops/weight.h"
#include "core/model/computerules.h"

namespace luthier::ops {

struct HeadOptions {
    double scale = 1;   ///< multiplies the logits
    double softCap = 0; ///< then, if set, cap · tanh(logits / cap)
    int64_t chunkTokens = 256;
    double temperature = 1; ///< divides them last
    int64_t slabOutputs = headSlabOutputs;
};

/// fp32 logits, [tokens, vocabulary], outside any autograd graph and before any temperature.
at::Tensor logits(const at::Tensor &hidden, const Weight &head, const HeadOptions &options);

/// The fp32 log-probability of each token's target, for `hidden` of [tokens, size]. Only one chunk's logits exist
/// at a time. Any upstream gradient will do, so every objective can be built on it.
at::Tensor targetLogProbabilities(const at::Tensor &hidden, const WeightPointer &head, const at::Tensor &targets,
                                  const HeadOptions &options);

/// The distributions that a model's are compared with.
struct Teacher {
    /// fp32, for some of the tokens. They may be asked for again in the backward pass, and may be overwritten.
    std::function<at::Tensor(int64_t first, int64_t count)> logits;
    double beta =
        0; ///< 0 gives KL(teacher ‖ model), 1 the reverse, and others the generalised Jensen-Shannon divergence
};

/// The same for each token's divergence, with the temperature on both sides. Where one vocabulary is padded further,
/// both are taken over the ids that they share.
at::Tensor divergences(const at::Tensor &hidden, const WeightPointer &head, const Teacher &teacher,
                       const HeadOptions &options);

namespace reference {
at::Tensor divergences(const at::Tensor &hidden, const at::Tensor &head, const Teacher &teacher,
                       const HeadOptions &options);
at::Tensor targetLogProbabilities(const at::Tensor &hidden, const at::Tensor &head, const at::Tensor &targets,
                                  const HeadOptions &options);
} // namespace reference

} // namespace luthier::ops
