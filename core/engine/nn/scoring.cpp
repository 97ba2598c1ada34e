#include "core/engine/nn/scoring.h"

#include "core/engine/nn/decoder.h"

#include <ATen/ops/stack.h>
#include <algorithm>

namespace luthier {
namespace {

/// It ends before the first token that predicts a scored one.
int64_t sharedLength(const TextGroup &group)
{
    int64_t length = group.size() > 1 ? INT64_MAX : 0;
    for (const ScoredText &text : group) {
        length = std::min({length, std::ranges::mismatch(text.ids, group[0].ids).in1 - text.ids.begin(),
                           std::ranges::find(text.scored, 1) - text.scored.begin() - 1});
    }
    for (const ScoredText &text : group)
        length = lengthWithSameImages(length, group[0].images, text.images);
    return length;
}

/// One past the last scored token.
int64_t endOf(const ScoredText &text)
{
    return text.scored.rend() - std::find(text.scored.rbegin(), text.scored.rend(), 1);
}

} // namespace

int64_t ScoredText::scoredCount() const
{
    return std::ranges::count(scored, 1);
}

ScoredText ScoredText::continuing(const Prompt &prompt, const TokenIds &reply)
{
    ScoredText text{prompt.ids, std::vector<uint8_t>(prompt.ids.size(), 0), prompt.images};
    text.ids.insert(text.ids.end(), reply.begin(), reply.end());
    text.scored.resize(text.ids.size(), 1);
    return text;
}

int64_t computedTokens(const TextGroup &group)
{
    const int64_t shared = sharedLength(group);
    int64_t tokens = shared;
    for (const ScoredText &text : group)
        tokens += std::ssize(text.ids) - shared;
    return tokens;
}

std::vector<at::Tensor> scoreTexts(const Policy &policy, std::span<const TextGroup> groups, double temperature)
{
    const Decoder &decoder = *policy.decoder;
    const bool mayShare = decoder.startsAreShareable();
    std::vector<Sequence> sequences;
    std::vector<int64_t> rows;
    std::vector<int64_t> targets;
    std::vector<int64_t> counts;
    int64_t row = 0;
    for (const TextGroup &group : groups) {
        const int64_t shared = mayShare ? sharedLength(group) : 0;
        const auto prefix = shared > 0 ? std::optional(sequences.size()) : std::nullopt;
        if (prefix)
            sequences.push_back(
                {.ids = std::span(group[0].ids).first(shared), .adapter = policy.adapter, .images = group[0].images});
        row += shared;
        for (const ScoredText &text : group) {
            const int64_t end = endOf(text);
            sequences.push_back({.ids = std::span(text.ids).subspan(shared, end - 1 - shared),
                                 .adapter = policy.adapter,
                                 .prefix = prefix,
                                 .finalLength = std::ssize(text.ids),
                                 .images = text.images});
            for (int64_t i = shared + 1; i < end; ++i, ++row) {
                if (text.scored[i] != 0) {
                    rows.push_back(row);
                    targets.push_back(text.ids[i]);
                }
            }
            counts.push_back(text.scoredCount());
        }
    }
    const at::Device device = decoder.compute().device;
    const at::Tensor hidden = decoder.forward(Batch(sequences, device)).index_select(0, indexTensor(rows, device));
    return decoder.logProbabilities(hidden, indexTensor(targets, device), policy.adapter, temperature)
        .split_with_sizes(counts);
}

at::Tensor scoreSums(const std::vector<at::Tensor> &scores)
{
    std::vector<at::Tensor> sums;
    sums.reserve(scores.size());
    for (const at::Tensor &score : scores)
        sums.push_back(score.sum(at::kDouble));
    return at::stack(sums);
}

} // namespace luthier
