#include "core/engine/ops/bandedattention.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"
#include "core/model/computerules.h"

namespace luthier::ops {
namespace {

/// Some queries, and the keys that any of them sees. They cut tensors whose first dimension is the key head.
struct BandPlace {
    int64_t firstQuery;
    int64_t queryCount;
    int64_t firstKey;
    int64_t keyCount;

    at::Tensor ofQueries(const at::Tensor &x) const { return x.narrow(1, firstQuery, queryCount).flatten(1, 2); }
    at::Tensor ofKeys(const at::Tensor &x) const { return x.narrow(1, firstKey, keyCount); }
};

struct Bands {
    std::vector<BandPlace> places;
    at::Tensor sights; ///< int32, [queries, 2]
    AttentionOptions options;

    gpu::Band band(const BandPlace &place, const at::Tensor &scores, const at::Tensor &weights) const
    {
        return {matrixOf(scores.flatten(0, 1)),
                matrixOf(weights.flatten(0, 1)),
                sights.const_data_ptr<int32_t>() + 2 * place.firstQuery,
                place.queryCount,
                scores.size(1) / place.queryCount,
                place.firstKey,
                static_cast<float>(options.scale),
                static_cast<float>(options.softCap),
                options.sinkValues()};
    }
};

at::Tensor wideProduct(const at::Tensor &left, const at::Tensor &right)
{
    return left.scalar_type() == at::kFloat ? at::bmm(left, right) : at::bmm(left, right, at::kFloat);
}

/// From [tokens, heads, size] to [key heads, tokens, heads that share one, size], and back.
at::Tensor byKeyHead(const at::Tensor &x, int64_t keyHeads)
{
    return x.unflatten(1, {keyHeads, -1}).transpose(0, 1).contiguous();
}

at::Tensor byToken(const at::Tensor &x)
{
    return x.transpose(0, 1).contiguous().flatten(1, 2);
}

/// The backward pass computes each band's weights again.
struct BandedAttention : torch::autograd::Function<BandedAttention> {
    static at::Tensor forward(Context *context, const at::Tensor &queries, const at::Tensor &keys,
                              const at::Tensor &values, const std::optional<at::Tensor> & /*sinks*/, const Bands &bands)
    {
        const Gradients saved{byKeyHead(queries.detach(), keys.size(1)), keys.detach().transpose(0, 1),
                              values.detach().transpose(0, 1)};
        context->save_for_backward(saved);
        keep(context, bands);
        const at::Tensor result = emptyLike(queries, saved[0].sizes());
        for (const BandPlace &place : bands.places) {
            const at::Tensor scores = wideProduct(place.ofQueries(saved[0]), place.ofKeys(saved[1]).mT());
            const at::Tensor weights = emptyLike(queries, scores.sizes());
            gpuKernelsFor(queries)->weighBand(bands.band(place, scores, weights));
            place.ofQueries(result).copy_(at::bmm(weights, place.ofKeys(saved[2])));
        }
        return byToken(result);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &bands = kept<Bands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor dResult = byKeyHead(upstream[0], saved[0].size(0));
        const at::Tensor dQueries = emptyLike(dResult, dResult.sizes());
        const at::Tensor dKeys = saved[1].new_zeros(saved[1].sizes(), at::kFloat);
        const at::Tensor dValues = saved[2].new_zeros(saved[2].sizes(), at::kFloat);
        const bool trainsSinks = bands.options.sinks && bands.options.sinks->requires_grad();
        const at::Tensor dSinks =
            trainsSinks ? dResult.new_zeros({dResult.size(0), dResult.size(2)}, at::kFloat) : at::Tensor();
        for (const BandPlace &place : bands.places) {
            const at::Tensor queries = place.ofQueries(saved[0]);
            const at::Tensor keys = place.ofKeys(saved[1]);
            const at::Tensor dy = place.ofQueries(dResult);
            const at::Tensor scores = wideProduct(queries, keys.mT());
            const at::Tensor dWeights = wideProduct(dy, place.ofKeys(saved[2]).mT());
            const at::Tensor weights = emptyLike(dy, scores.sizes());
            const at::Tensor dScores = emptyLike(dy, scores.sizes());
            const at::Tensor sinkShares =
                trainsSinks ? emptyLike(dy, {dSinks.size(0), place.queryCount, dSinks.size(1)}, at::kFloat)
                            : at::Tensor();
            gpuKernelsFor(dy)->weighBandBack(bands.band(place, scores, weights), matrixOf(dWeights.flatten(0, 1)),
                                             matrixOf(dScores.flatten(0, 1)),
                                             trainsSinks ? sinkShares.data_ptr<float>() : nullptr);
            if (trainsSinks)
                dSinks.add_(sinkShares.sum(1));
            place.ofQueries(dQueries).copy_(at::bmm(dScores, keys));
            place.ofKeys(dKeys).add_(wideProduct(dScores.mT(), queries));
            place.ofKeys(dValues).add_(wideProduct(weights.mT(), dy));
        }
        return {byToken(dQueries),
                dKeys.transpose(0, 1),
                dValues.transpose(0, 1),
                trainsSinks ? dSinks.flatten() : dSinks,
                {}};
    }
};

/// `sights` rise from query to query.
BandPlace bandFrom(int64_t firstQuery, const at::TensorAccessor<int32_t, 2> &sights, int64_t heads, int64_t keys)
{
    // More queries save launches, but also meet more keys that are out of their sight.
    for (int64_t most = 1024;; most /= 2) {
        const int64_t count = std::min(most, sights.size(0) - firstQuery);
        const int64_t first = sights[firstQuery][0];
        const int64_t seen = sights[firstQuery + count - 1][1] - first;
        const int64_t padded = std::min(keys, (seen + 7) / 8 * 8); // as tensor cores want it
        if (most == 16 || heads * count * padded <= maxAttentionScores)
            return {firstQuery, count, std::min(first, keys - padded), padded};
    }
}

} // namespace

at::Tensor attendInBands(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                         std::span<const int32_t> queryEnds, std::span<const int32_t> keyEnds,
                         const AttentionOptions &options)
{
    const at::Tensor table = at::empty({queries.size(0), 2}, at::kInt);
    auto sights = table.accessor<int32_t, 2>();
    const auto window = static_cast<int32_t>(options.window);
    for (size_t i = 1; i < queryEnds.size(); ++i) {
        for (int32_t query = queryEnds[i - 1]; query < queryEnds[i]; ++query) {
            const int32_t end = keyEnds[i] - queryEnds[i] + query + 1;
            sights[query][1] = end + static_cast<int32_t>(options.aheadOf(query));
            sights[query][0] = window > 0 ? std::max(keyEnds[i - 1], end - window) : keyEnds[i - 1];
        }
    }
    Bands bands{{}, sendTo(queries.device(), table), options};
    for (int64_t first = 0; first < queries.size(0); first += bands.places.back().queryCount)
        bands.places.push_back(bandFrom(first, sights, queries.size(1), keys.size(0)));
    return BandedAttention::apply(queries, withDenseRows(keys), withDenseRows(values), options.sinks, bands);
}

} // namespace luthier::ops
