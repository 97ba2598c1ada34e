#include "core/engine/generate/sampling.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace luthier {
namespace {

struct Candidate {
    double weight;
    TokenId id;
};

double totalWeight(const std::vector<Candidate> &candidates)
{
    double total = 0;
    for (const Candidate &candidate : candidates)
        total += candidate.weight;
    return total;
}

/// The number of leading candidates that it takes for their weights to pass `weight`.
size_t countToPass(const std::vector<Candidate> &candidates, double weight)
{
    size_t count = 1;
    while (count < candidates.size() && (weight -= candidates[count - 1].weight) >= 0)
        ++count;
    return count;
}

} // namespace

TokenId sampleToken(std::span<const float> logits, const Sampling &sampling, int64_t index)
{
    const auto best = std::ranges::max_element(logits);
    if (!std::isfinite(*best) || std::ranges::any_of(logits, [](float logit) { return std::isnan(logit); }))
        throw failure(tr("The model's output is not a number."), {},
                      tr("Its weights are damaged; try an earlier checkpoint."));
    if (sampling.temperature <= 0)
        return static_cast<TokenId>(best - logits.begin());

    std::vector<Candidate> candidates;
    candidates.reserve(logits.size());
    for (TokenId id = 0; id < std::ssize(logits); ++id) {
        if (const double weight = std::exp((logits[id] - *best) / sampling.temperature); weight > 0)
            candidates.push_back({weight, id});
    }
    const auto likelier = [](const Candidate &a, const Candidate &b) {
        return a.weight != b.weight ? a.weight > b.weight : a.id < b.id;
    };
    if (sampling.topK > 0 && sampling.topK < std::ssize(candidates)) {
        std::ranges::partial_sort(candidates, candidates.begin() + sampling.topK, likelier);
        candidates.resize(sampling.topK);
    }
    if (sampling.topP < 1) {
        // Candidates this light cannot reach the share that top-p leaves out even together, so they need no sorting.
        const double total = totalWeight(candidates);
        const double negligible = total * (1 - sampling.topP) / static_cast<double>(candidates.size() + 1);
        std::erase_if(candidates, [&](const Candidate &candidate) { return candidate.weight < negligible; });
        std::ranges::sort(candidates, likelier);
        candidates.resize(countToPass(candidates, total * sampling.topP));
    }
    const double draw = Random(sampling.seed).derive(index).uniform();
    return candidates[countToPass(candidates, draw * totalWeight(candidates)) - 1].id;
}

} // namespace luthier
