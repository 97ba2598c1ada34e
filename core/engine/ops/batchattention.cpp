#include "core/engine/ops/batchattention.h"

#include "core/engine/cpu/attention.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

struct Layout {
    std::vector<cpu::AttentionSegment> segments;
    AttentionOptions options;

    cpu::Attention over(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values) const
    {
        return {{matrixOf(queries), matrixOf(keys), matrixOf(values)},
                segments,
                queries.size(2),
                static_cast<float>(options.scale),
                static_cast<float>(options.softCap),
                options.window};
    }

    at::Tensor attend(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values) const
    {
        at::Tensor result = emptyLike(queries, queries.sizes());
        over(queries, keys, values).forward(matrixOf(result));
        return result;
    }
};

struct CpuAttention : torch::autograd::Function<CpuAttention> {
    static at::Tensor forward(Context *context, const at::Tensor &queries, const at::Tensor &keys,
                              const at::Tensor &values, const Layout &layout)
    {
        context->save_for_backward({queries, keys, values});
        keep(context, layout);
        return layout.attend(queries, keys, values);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        Gradients result;
        for (const at::Tensor &input : saved)
            result.push_back(emptyLike(input, input.sizes()));
        const at::Tensor dy = withDenseRows(upstream[0]);
        kept<Layout>(context)
            .over(saved[0], saved[1], saved[2])
            .backward(matrixOf(dy), {matrixOf(result[0]), matrixOf(result[1]), matrixOf(result[2])});
        result.emplace_back();
        return result;
    }
};

at::Tensor attendOnCpu(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    Layout layout{{}, options};
    for (const auto &[start, length, prefix, cache, cached] : segments) {
        layout.segments.push_back({start, length, prefix, {}, cached});
        if (!cache.defined())
            continue;
        if (at::GradMode::is_enabled() && queries.requires_grad())
            throw std::logic_error("no gradient passes through a cache");
        layout.segments.back().cache = {cache.data_ptr(), matrixOf(keys).format, cache.numel() / cache.size(3),
                                        cache.size(3)};
    }
    return at::GradMode::is_enabled() ? CpuAttention::apply(queries, keys, values, layout)
                                      : layout.attend(queries, keys, values);
}

template <typename Attend>
at::Tensor oneByOne(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                    std::span<const AttentionSegment> segments, const Attend &attendOne)
{
    std::vector<int64_t> lengths;
    std::ranges::transform(segments, std::back_inserter(lengths), &AttentionSegment::length);
    const auto ownQueries = queries.split_with_sizes(lengths);
    std::array seen{keys.split_with_sizes(lengths), values.split_with_sizes(lengths)};
    std::vector<at::Tensor> results;
    for (size_t i = 0; i < segments.size(); ++i) {
        const auto &[start, length, prefix, cache, cached] = segments[i];
        for (int64_t part = 0; part < 2; ++part) {
            at::Tensor &own = seen[part][i];
            if (prefix)
                own = at::cat({seen[part][*prefix], own});
            if (cache.defined()) {
                const at::Tensor all = cache[part].narrow(1, 0, cached + length).transpose(0, 1);
                all.narrow(0, cached, length).copy_(own);
                own = all;
            }
        }
        results.push_back(attendOne(ownQueries[i], seen[0][i], seen[1][i]));
    }
    return results.size() == 1 ? results[0] : at::cat(results);
}

} // namespace

at::Tensor attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    if (suitsCpuKernels(queries) && options.scale > 0)
        return attendOnCpu(withDenseRows(queries), withDenseRows(keys), withDenseRows(values), segments, options);
    return oneByOne(queries, keys, values, segments, [&](const auto &...parts) { return attend(parts..., options); });
}

at::Tensor reference::attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                  std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    return oneByOne(queries, keys, values, segments,
                    [&](const auto &...parts) { return reference::attend(parts..., options); });
}

} // namespace luthier::ops
