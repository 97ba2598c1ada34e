#include "core/engine/generate/draws.h"

#include "core/engine/nn/batch.h"
#include "core/engine/ops/views.h"

#include <cmath>
#include <map>
#include <ranges>

namespace luthier {
namespace {

Drawn drawOnCpu(const at::Tensor &all, const Draw &draw)
{
    const std::span logits(all.const_data_ptr<float>() + draw.row * all.stride(0), draw.usableIds);
    Drawn drawn{sampleToken(logits, draw.sampling, draw.index)};
    if (draw.wantsProbability) {
        double odds = 0;
        for (const float logit : logits)
            odds += std::exp(logit - logits[drawn.id]);
        drawn.probability = 1 / odds;
    }
    return drawn;
}

/// [draws, 1]. `belowBest` has a row for each. All draws cut their candidates, or none does.
at::Tensor sampleOnGpu(const at::Tensor &belowBest, const std::vector<Draw> &draws)
{
    const int64_t size = belowBest.size(1);
    std::vector<double> numbers;
    for (const Draw &draw : draws) {
        const Sampling &sampling = draw.sampling;
        const int64_t kept = sampling.topK > 0 ? std::min(sampling.topK, size) : size;
        numbers.insert(numbers.end(), {sampling.sharpness(), static_cast<double>(kept - 1), sampling.topP,
                                       sampling.drawAt(draw.index)});
    }
    const auto columns = ops::sendTo(belowBest.device(), at::tensor(numbers).view({-1, 4})).split(1, 1);
    const auto &[sharpness, lastOfTopK, topP, point] = std::tie(columns[0], columns[1], columns[2], columns[3]);

    at::Tensor weights = belowBest.mul(sharpness.to(at::kFloat)).exp_();
    at::Tensor order;
    if (draws[0].sampling.cuts())
        std::tie(weights, order) = weights.sort(true, 1, true);
    // Sums of integers are exact in any order, so a GPU repeats them.
    const at::Tensor sums = weights.mul_(0x1p40).to(at::kLong).cumsum_(1);
    const auto firstPast = [&](const at::Tensor &share, const at::Tensor &last) {
        return at::searchsorted(sums, sums.gather(1, last).mul(share).to(at::kLong), false, true).minimum(last);
    };
    const at::Tensor last = lastOfTopK.to(at::kLong);
    return order.defined() ? order.gather(1, firstPast(point, firstPast(topP, last))) : firstPast(point, last);
}

/// [draws, 3]: the id, the best logit and the probability. The draws are of one kind.
at::Tensor drawOnGpu(const at::Tensor &all, const std::vector<Draw> &draws)
{
    std::vector<int64_t> rows;
    std::ranges::transform(draws, std::back_inserter(rows), &Draw::row);
    at::Tensor logits = all.narrow(1, 0, draws[0].usableIds);
    if (!std::ranges::equal(rows, std::views::iota(int64_t{0}, all.size(0))))
        logits = logits.index_select(0, indexTensor(rows, all.device()));
    auto [best, ids] = logits.max(1, true);
    if (draws[0].sampling.temperature > 0)
        ids = sampleOnGpu(logits.sub(best), draws);
    const bool wantsProbability = std::ranges::any_of(draws, &Draw::wantsProbability);
    // fp32 holds every id up to sixteen million.
    return at::cat({ids.to(at::kFloat), best, wantsProbability ? logits.softmax(1).gather(1, ids) : best}, 1);
}

} // namespace

std::vector<Drawn> likeliestTokens(const at::Tensor &logits, const Draw &draw, int64_t count)
{
    const auto [shares, ids] =
        logits[draw.row].narrow(0, 0, draw.usableIds).softmax(0).topk(std::min(count, draw.usableIds));
    const at::Tensor table = at::stack({ids.to(at::kFloat), shares}, 1).cpu();
    const auto found = table.accessor<float, 2>();
    std::vector<Drawn> tokens;
    for (int64_t place = 0; place < found.size(0) && found[place][1] > 0; ++place)
        tokens.push_back({static_cast<TokenId>(found[place][0]), found[place][1]});
    return tokens;
}

void keepOnly(std::span<const uint32_t> allowed, const at::Tensor &row)
{
    const at::Tensor offsets = at::empty({row.size(0)}, at::kFloat);
    auto *offset = offsets.data_ptr<float>();
    for (int64_t id = 0, size = row.size(0); id < size; ++id)
        offset[id] = id / 32 < std::ssize(allowed) && (allowed[id / 32] >> (id % 32) & 1) != 0 ? 0 : -INFINITY;
    row.add_(ops::sendTo(row.device(), offsets));
}

std::vector<Drawn> drawTokens(const at::Tensor &logits, const std::vector<Draw> &draws)
{
    std::vector<Drawn> drawn(draws.size());
    if (logits.is_cpu() || draws.empty()) {
        std::ranges::transform(draws, drawn.begin(), [&](const Draw &draw) { return drawOnCpu(logits, draw); });
        return drawn;
    }
    std::map<std::tuple<int64_t, bool, bool>, std::vector<size_t>> byKind;
    for (size_t place = 0; const Draw &draw : draws)
        byKind[{draw.usableIds, draw.sampling.temperature > 0, draw.sampling.cuts()}].push_back(place++);
    std::vector<at::Tensor> parts;
    std::vector<size_t> places;
    for (const auto &[kind, members] : byKind) {
        std::vector<Draw> alike;
        std::ranges::transform(members, std::back_inserter(alike), [&](size_t place) { return draws[place]; });
        parts.push_back(drawOnGpu(logits, alike));
        places.insert(places.end(), members.begin(), members.end());
    }
    const at::Tensor table = (parts.size() == 1 ? parts[0] : at::cat(parts)).cpu();
    const auto results = table.accessor<float, 2>();
    for (int64_t row = 0; const size_t place : places) {
        const auto result = results[row++];
        if (!std::isfinite(result[1]))
            throw outputIsNoNumber();
        drawn[place] = {static_cast<TokenId>(result[0]),
                        draws[place].wantsProbability ? std::optional<double>(result[2]) : std::nullopt};
    }
    return drawn;
}

} // namespace luthier
