#include "core/engine/ops/attention.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/einsum.h>
#include <ATen/ops/scaled_dot_product_attention.h>

namespace luthier::ops {
namespace {

constexpr double minusInfinity = -std::numeric_limits<double>::infinity();

/// Some queries and the keys that any of them sees, in fp32. In the einsum strings q is a query, k a key,
/// h a key-value head, g one of the query heads that share it, and d a dimension.
struct Block {
    int64_t firstQuery;
    int64_t queryCount;
    int64_t firstKey;
    int64_t keyCount;
    int64_t keyHeads;
    int64_t ownKey; ///< that of the first query, among these

    /// [queries, keys], true where the key is out of sight.
    at::Tensor hiddenKeys(const AttentionOptions &options, at::Device device) const
    {
        const at::Tensor positions = at::arange(keyCount, at::TensorOptions(device));
        const at::Tensor distance = positions.narrow(0, ownKey, queryCount).unsqueeze(1) - positions;
        at::Tensor later =
            options.ahead ? distance.neg().gt(
                                sendTo(device, at::tensor(at::ArrayRef(*options.ahead).slice(firstQuery, queryCount)))
                                    .unsqueeze(1))
                          : distance.lt(0);
        return options.window > 0 ? later.logical_or_(distance.ge(options.window)) : later;
    }

    at::Tensor queryPart(const at::Tensor &x) const
    {
        return x.narrow(0, firstQuery, queryCount).unflatten(1, {keyHeads, -1});
    }
    at::Tensor keyPart(const at::Tensor &x) const { return x.narrow(0, firstKey, keyCount); }

    at::Tensor scores(const at::Tensor &queries, const at::Tensor &keys, const AttentionOptions &options) const
    {
        const at::Tensor raw =
            at::einsum("qhgd,khd->hgqk", {queryPart(queries).to(at::kFloat), keyPart(keys).to(at::kFloat)});
        if (options.softCap > 0)
            return raw.mul_(options.scale / options.softCap).tanh_().mul_(options.softCap);
        return raw.mul_(options.scale);
    }

    at::Tensor probabilities(const at::Tensor &scores, const AttentionOptions &options) const
    {
        const at::Tensor visible = scores.masked_fill(hiddenKeys(options, scores.device()), minusInfinity);
        if (!options.sinks)
            return visible.softmax(-1);
        return visible.sub_(visible.logsumexp(-1, true).logaddexp(options.sinks->view({keyHeads, -1, 1, 1}))).exp_();
    }
};

std::vector<Block> blocksOf(const at::Tensor &queries, const at::Tensor &keys, const AttentionOptions &options)
{
    const int64_t earlier = keys.size(0) - queries.size(0);
    std::vector<Block> blocks;
    for (int64_t first = 0; first < queries.size(0); first += options.blockQueries) {
        const int64_t count = std::min(options.blockQueries, queries.size(0) - first);
        const int64_t firstKey = options.window > 0 ? std::max<int64_t>(0, earlier + first + 1 - options.window) : 0;
        const int64_t ownKey = earlier + first - firstKey;
        blocks.push_back(
            {first, count, firstKey, ownKey + count + options.aheadOf(first + count - 1), keys.size(1), ownKey});
    }
    return blocks;
}

/// For what ATen's flash attention cannot express: soft caps, sinks, windows, and queries that start after the
/// keys. The backward pass recomputes each block's scores.
struct BlockwiseAttention : torch::autograd::Function<BlockwiseAttention> {
    static at::Tensor forward(Context *context, const at::Tensor &queries, const at::Tensor &keys,
                              const at::Tensor &values, const std::optional<at::Tensor> & /*sinks*/,
                              const AttentionOptions &options)
    {
        context->save_for_backward({queries, keys, values});
        keep(context, options);
        const at::Tensor result = queries.new_empty(queries.sizes());
        for (const Block &block : blocksOf(queries, keys, options)) {
            const at::Tensor weights = block.probabilities(block.scores(queries, keys, options), options);
            block.queryPart(result).copy_(
                at::einsum("hgqk,khd->qhgd", {weights, block.keyPart(values).to(at::kFloat)}));
        }
        return result;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &options = kept<AttentionOptions>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor queries = saved[0].to(at::kFloat);
        const at::Tensor keys = saved[1].to(at::kFloat);
        const at::Tensor values = saved[2].to(at::kFloat);
        const at::Tensor dQueries = queries.new_empty(queries.sizes());
        const at::Tensor dKeys = keys.new_zeros(keys.sizes());
        const at::Tensor dValues = values.new_zeros(values.sizes());
        const at::Tensor dSinks = options.sinks ? queries.new_zeros({queries.size(1)}) : at::Tensor();

        for (const Block &block : blocksOf(queries, keys, options)) {
            const at::Tensor scores = block.scores(queries, keys, options);
            const at::Tensor weights = block.probabilities(scores, options);
            const at::Tensor dy = block.queryPart(upstream[0]).to(at::kFloat);
            block.keyPart(dValues).add_(at::einsum("hgqk,qhgd->khd", {weights, dy}));

            const at::Tensor dScores = at::einsum("qhgd,khd->hgqk", {dy, block.keyPart(values)});
            const at::Tensor along = (dScores * weights).sum(-1, true);
            if (options.sinks)
                dSinks.add_(weights.sum(-1, true).sub_(1).mul_(along).sum({2, 3}).flatten());
            dScores.sub_(along).mul_(weights).mul_(options.scale);
            if (options.softCap > 0)
                dScores.mul_(scores.div_(options.softCap).square_().neg_().add_(1));
            block.queryPart(dQueries).copy_(at::einsum("hgqk,khd->qhgd", {dScores, block.keyPart(keys)}));
            block.keyPart(dKeys).add_(at::einsum("hgqk,qhgd->khd", {dScores, block.queryPart(queries)}));
        }
        return {dQueries, dKeys, dValues, dSinks, {}};
    }
};

at::Tensor withHeadsOf(const at::Tensor &queries, const at::Tensor &x)
{
    const int64_t group = queries.size(1) / x.size(1);
    return group == 1 ? x : x.unsqueeze(2).expand({-1, -1, group, -1}).flatten(1, 2);
}

} // namespace

at::Tensor attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                  const AttentionOptions &options)
{
    const bool windowCuts = options.window > 0 && keys.size(0) > options.window;
    const bool seesAll = options.aheadOf(0) == queries.size(0) - 1;
    if (options.softCap > 0 || options.sinks || windowCuts
        || (!seesAll && (options.ahead || queries.size(0) != keys.size(0))))
        return BlockwiseAttention::apply(queries, keys, values, options.sinks, options);

    // On a GPU, the memory-efficient kernel cannot share key heads, and ATen would take a quadratic one instead.
    const bool canShareHeads = queries.is_cpu();
    const auto batched = [&](const at::Tensor &x) {
        return (canShareHeads ? x : withHeadsOf(queries, x)).transpose(0, 1).unsqueeze(0);
    };
    return at::scaled_dot_product_attention(batched(queries), batched(keys), batched(values), {}, 0, !seesAll,
                                            options.scale, canShareHeads && queries.size(1) != keys.size(1))
        .squeeze(0)
        .transpose(0, 1);
}

at::Tensor reference::attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                             const AttentionOptions &options)
{
    at::Tensor scores = at::einsum("qhd,khd->hqk", {queries, withHeadsOf(queries, keys)}) * options.scale;
    if (options.softCap > 0)
        scores = (scores / options.softCap).tanh() * options.softCap;
    const at::Tensor all = scores.new_ones({queries.size(0), keys.size(0)});
    const int64_t earlier = keys.size(0) - queries.size(0);
    const at::Tensor recent = options.window > 0 ? all.triu(earlier - options.window + 1) : all;
    const at::Tensor visible = recent.tril(earlier);
    for (int64_t query = 0; query < queries.size(0) && options.ahead; ++query)
        visible[query].narrow(0, earlier + query + 1, options.aheadOf(query)).fill_(1);
    scores = scores + visible.log();
    if (options.sinks)
        scores = at::cat({scores, options.sinks->view({-1, 1, 1}).expand({-1, queries.size(0), 1})}, -1);
    return at::einsum("hqk,khd->qhd", {scores.softmax(-1).narrow(-1, 0, keys.size(0)), withHeadsOf(queries, values)});
}

} // namespace luthier::ops
