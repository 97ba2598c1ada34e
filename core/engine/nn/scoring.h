#pragma once

#include "core/base/image.h"

#include <ATen/core/Tensor.h>
#include <span>

namespace luthier {

class Adapter;
class Decoder;

/// A model, with or without an adapter.
struct Policy {
    const Decoder *decoder;
    const Adapter *adapter = nullptr;
};

/// Tokens, of which some are to be scored; never the first.
struct ScoredText {
    TokenIds ids;
    std::vector<uint8_t> scored;
    ImageRuns images;

    int64_t scoredCount() const;
    static ScoredText continuing(const Prompt &prompt, const TokenIds &reply);
};

/// Texts that start alike, such as the replies to one prompt.
using TextGroup = std::vector<ScoredText>;

/// The tokens that scoring the groups takes, with each shared start counted once.
int64_t computedTokens(std::span<const TextGroup> groups);

/// For each text in turn, the log-probabilities of its scored tokens. A shared start is computed once.
std::vector<at::Tensor> scoreTexts(const Policy &policy, std::span<const TextGroup> groups, double temperature = 1);
/// The sum of each of those, in fp64.
at::Tensor scoreSums(const std::vector<at::Tensor> &scores);

} // namespace luthier
