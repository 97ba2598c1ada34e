#include "core/engine/generate/sampling.h"

#include "core/base/random.h"
#include "core/engine/cpu/instructions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// First among groups of neighbours, whose sums do not wait for one another, and then within one.
TokenId drawFromAll(std::span<const float> weights, double draw)
{
    constexpr size_t groupSize = 64;
    const auto membersOf = [&](size_t first) {
        return weights.subspan(first, std::min(groupSize, weights.size() - first));
    };
    std::vector<Candidate> groups;
    for (size_t first = 0; first < weights.size(); first += groupSize) {
        if (const double weight = std::reduce(membersOf(first).begin(), membersOf(first).end()); weight > 0)
            groups.push_back({weight, static_cast<TokenId>(first)});
    }
    const double point = draw * totalWeight(groups);
    groups.resize(countToPass(groups, point));
    std::vector<Candidate> members;
    for (TokenId id = groups.back().id; const float weight : membersOf(id)) {
        if (weight > 0)
            members.push_back({weight, id});
        ++id;
    }
    groups.pop_back();
    return members[countToPass(members, point - totalWeight(groups)) - 1].id;
}

} // namespace

float Sampling::sharpness() const
{
    return temperature > 0 ? static_cast<float>(std::min(1e30, 1 / temperature)) : 1;
}

double Sampling::drawAt(int64_t index) const
{
    return Random(seed).derive(index).uniform();
}

Error outputIsNoNumber()
{
    return failure(tr("The model's output is not a number."), {},
                   tr("Its weights are damaged; try an earlier checkpoint."));
}

TokenId sampleToken(std::span<const float> logits, const Sampling &sampling, int64_t index)
{
    thread_local std::vector<float> weights;
    weights.resize(logits.size());
    const float factor = sampling.sharpness();
    const auto [best, sum] =
        cpu::kernels().exponentials(logits.data(), std::ssize(logits), 0, std::ssize(logits), factor, weights.data());
    if (!std::isfinite(sum))
        throw outputIsNoNumber();
    if (sampling.temperature <= 0)
        return static_cast<TokenId>(std::ranges::find(logits, best) - logits.begin());
    const double draw = sampling.drawAt(index);
    if (!sampling.cuts())
        return drawFromAll(weights, draw);

    std::vector<Candidate> candidates;
    candidates.reserve(logits.size());
    for (TokenId id = 0; id < std::ssize(logits); ++id) {
        if (weights[id] > 0)
            candidates.push_back({weights[id], id});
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
    return candidates[countToPass(candidates, draw * totalWeight(candidates)) - 1].id;
}

} // namespace luthier
