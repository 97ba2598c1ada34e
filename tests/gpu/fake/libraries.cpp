// CPU kernels for the ops that only CUDA has, with the conditions that CUDA's set.

#include "tests/gpu/fake/activity.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <torch/library.h>

#include <random>

namespace luthier::fake {
namespace {

using MaybeTensor = const std::optional<at::Tensor> &;
using MaybeSize = std::optional<int64_t>;

/// One sequence of a flash attention, in fp32 and as [heads, tokens, size].
struct FlashSequence {
    int64_t firstQuery;
    int64_t queryEnd;
    int64_t firstKey;
    int64_t keyEnd;
    int64_t heads;

    at::Tensor ofQueries(const at::Tensor &x) const { return x.slice(0, firstQuery, queryEnd).transpose(0, 1); }
    at::Tensor ofKeys(const at::Tensor &x) const { return x.slice(0, firstKey, keyEnd).transpose(0, 1); }
    at::Tensor spread(const at::Tensor &x) const
    {
        return ofKeys(x).to(at::kFloat).repeat_interleave(heads / x.size(1), 0);
    }
    at::Tensor scores(const at::Tensor &queries, const at::Tensor &keys, double scale, bool isCausal,
                      MaybeSize left) const
    {
        const int64_t earlier = keyEnd - firstKey - (queryEnd - firstQuery);
        const at::Tensor all = at::ones({queryEnd - firstQuery, keyEnd - firstKey});
        const at::Tensor causal = isCausal ? all.tril(earlier) : all;
        const at::Tensor seen = left ? causal.triu(earlier - *left) : causal;
        return ofQueries(queries).to(at::kFloat).bmm(spread(keys).mT()) * scale + seen.log();
    }
};

std::vector<FlashSequence> sequencesOf(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &queryEnds,
                                       const at::Tensor &keyEnds, int64_t mostQueries, int64_t mostKeys)
{
    TORCH_CHECK(capability() >= 80, "FlashAttention only supports Ampere GPUs or newer.");
    TORCH_CHECK(queries.scalar_type() != at::kFloat && keys.scalar_type() == queries.scalar_type()
                    && queries.size(2) % 8 == 0 && queries.size(2) <= 256 && queries.stride(2) == 1
                    && keys.stride(2) == 1 && queryEnds.is_contiguous() && keyEnds.is_contiguous(),
                "fake GPU: flash attention refuses these tensors");
    const auto ofQueries = queryEnds.accessor<int32_t, 1>();
    const auto ofKeys = keyEnds.accessor<int32_t, 1>();
    std::vector<FlashSequence> all;
    for (int64_t i = 1; i < queryEnds.size(0); ++i) {
        all.push_back({ofQueries[i - 1], ofQueries[i], ofKeys[i - 1], ofKeys[i], queries.size(1)});
        TORCH_CHECK(ofQueries[i] - ofQueries[i - 1] <= mostQueries && ofKeys[i] - ofKeys[i - 1] <= mostKeys);
    }
    TORCH_CHECK(all.back().queryEnd == queries.size(0) && all.back().keyEnd == keys.size(0));
    return all;
}

std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>
flash(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values, MaybeTensor queryEnds,
      MaybeTensor keyEnds, int64_t mostQueries, int64_t mostKeys, double dropout, bool isCausal, bool,
      std::optional<double> scale, MaybeSize left, MaybeSize, MaybeTensor, MaybeTensor)
{
    TORCH_CHECK((isCausal || !left) && dropout == 0,
                "fake GPU: its flash attention has no dropout, and only causal windows");
    const at::Tensor result = at::empty_like(queries);
    const at::Tensor logSums = at::empty({queries.size(1), queries.size(0)});
    for (const FlashSequence &one : sequencesOf(queries, keys, *queryEnds, *keyEnds, mostQueries, mostKeys)) {
        const at::Tensor scores = one.scores(queries, keys, *scale, isCausal, left);
        one.ofQueries(result).copy_(scores.softmax(-1).bmm(one.spread(values)));
        one.ofQueries(logSums.t()).copy_(scores.logsumexp(-1));
    }
    return {result, logSums, at::zeros({1}), at::zeros({1}), at::zeros({1})};
}

std::tuple<at::Tensor, at::Tensor, at::Tensor>
flashBack(const at::Tensor &upstream, const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
          const at::Tensor &result, const at::Tensor &logSums, const at::Tensor &queryEnds, const at::Tensor &keyEnds,
          int64_t mostQueries, int64_t mostKeys, double, bool isCausal, const at::Tensor &, const at::Tensor &,
          std::optional<double> scale, MaybeSize left, MaybeSize)
{
    TORCH_CHECK(queries.size(2) <= 192 || queries.size(2) > 224 || capability() == 80 || capability() == 90,
                "FlashAttention backward for head dim > 192 requires A100/A800 or H100/H800");
    const at::Tensor dQueries = at::empty(queries.sizes());
    const at::Tensor dKeys = at::empty_like(keys);
    const at::Tensor dValues = at::empty_like(values);
    const auto folded = [&](const at::Tensor &x) { return x.unflatten(0, {keys.size(1), -1}).sum(1); };
    for (const FlashSequence &one : sequencesOf(queries, keys, queryEnds, keyEnds, mostQueries, mostKeys)) {
        // Like the real one, it trusts the result and the log-sum-exp that it is given.
        const at::Tensor weights =
            (one.scores(queries, keys, *scale, isCausal, left) - one.ofQueries(logSums.t()).unsqueeze(2)).exp();
        const at::Tensor dy = one.ofQueries(upstream).to(at::kFloat);
        const at::Tensor dWeights = dy.bmm(one.spread(values).mT());
        const at::Tensor dScores = (dWeights - (dy * one.ofQueries(result)).sum(-1, true)) * weights * *scale;
        one.ofQueries(dQueries).copy_(dScores.bmm(one.spread(keys)));
        one.ofKeys(dKeys).copy_(folded(dScores.mT().bmm(one.ofQueries(queries).to(at::kFloat))));
        one.ofKeys(dValues).copy_(folded(weights.mT().bmm(dy)));
    }
    if (!at::globalContext().deterministicAlgorithms()) // the real one adds atomically, in an order that varies
        dQueries.mul_(
            at::empty_like(dQueries).normal_(1, 1e-4, at::detail::createCPUGenerator(std::random_device()())));
    return {dQueries.to(queries.scalar_type()), dKeys, dValues};
}

at::Tensor widenedProducts(const at::Tensor &left, const at::Tensor &right, at::ScalarType type)
{
    TORCH_CHECK(type == at::kFloat && left.scalar_type() == right.scalar_type() && left.scalar_type() != at::kFloat);
    return left.to(type).bmm(right.to(type));
}

TORCH_LIBRARY_IMPL(aten, CPU, library)
{
    library.impl("_flash_attention_forward", flash);
    library.impl("_flash_attention_backward", flashBack);
    library.impl("bmm.dtype", widenedProducts);
}

} // namespace
} // namespace luthier::fake
