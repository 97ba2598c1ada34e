#include "core/engine/nn/scoring.h"

#include "core/base/starttree.h"
#include "core/engine/nn/outputs.h"

#include <ATen/ops/stack.h>
#include <algorithm>

namespace luthier {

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

int64_t computedTokens(std::span<const TextGroup> groups)
{
    std::vector<TextView> texts;
    for (const TextGroup &group : groups) {
        for (const ScoredText &text : group)
            texts.push_back({text.ids, text.images});
    }
    return StartTree(texts).rows();
}

std::vector<at::Tensor> scoreTexts(const Policy &policy, std::span<const TextGroup> groups, double temperature)
{
    std::vector<Passage> passages;
    std::vector<int64_t> targets;
    std::vector<int64_t> counts;
    for (const TextGroup &group : groups) {
        for (const ScoredText &text : group) {
            passages.push_back({{.ids = text.ids, .adapter = policy.adapter, .images = text.images}});
            for (int64_t i = 1; i < std::ssize(text.ids); ++i) {
                if (text.scored[i] != 0) {
                    passages.back().positions.push_back(i - 1);
                    targets.push_back(text.ids[i]);
                }
            }
            counts.push_back(text.scoredCount());
        }
    }
    const Decoder &decoder = *policy.decoder;
    return decoder
        .logProbabilities(outputsOf(decoder, passages), indexTensor(targets, decoder.compute().device), policy.adapter,
                          temperature)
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
