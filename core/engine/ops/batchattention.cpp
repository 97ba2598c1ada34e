#include "core/engine/ops/batchattention.h"

#include "core/engine/cpu/attention.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/bandedattention.h"
#include "core/engine/ops/flashattention.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

#include <bit>
#include <numeric>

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
                options.window,
                options.sinkValues(),
                options.ahead ? options.ahead->data() : nullptr};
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
                              const at::Tensor &values, const std::optional<at::Tensor> & /*sinks*/,
                              const Layout &layout)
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
        const auto &layout = kept<Layout>(context);
        const at::Tensor dSinks = layout.options.sinks ? dy.new_zeros({dy.size(1)}, at::kFloat) : at::Tensor();
        layout.over(saved[0], saved[1], saved[2])
            .backward(matrixOf(dy), {matrixOf(result[0]), matrixOf(result[1]), matrixOf(result[2])},
                      dSinks.defined() ? dSinks.data_ptr<float>() : nullptr);
        result.insert(result.end(), {dSinks, {}});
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
    return at::GradMode::is_enabled() ? CpuAttention::apply(queries, keys, values, options.sinks, layout)
                                      : layout.attend(queries, keys, values);
}

std::vector<at::Tensor> splitUp(const at::Tensor &x, std::span<const AttentionSegment> segments)
{
    std::vector<int64_t> lengths;
    std::ranges::transform(segments, std::back_inserter(lengths), &AttentionSegment::length);
    return x.split_with_sizes(lengths);
}

/// All the keys that each segment sees, or with `part` 1 the values. It stores the new ones in the caches.
std::vector<at::Tensor> seenBy(std::span<const AttentionSegment> segments, const at::Tensor &fresh, int64_t part)
{
    std::vector<at::Tensor> seen = splitUp(fresh, segments);
    for (size_t i = 0; i < segments.size(); ++i) {
        const auto &[start, length, prefix, cache, cached] = segments[i];
        if (prefix)
            seen[i] = at::cat({seen[*prefix], seen[i]});
        if (cache.defined()) {
            const at::Tensor all = cache[part].narrow(1, 0, cached + length).transpose(0, 1);
            all.narrow(0, cached, length).copy_(seen[i]);
            seen[i] = all;
        }
    }
    return seen;
}

at::Tensor oneByOne(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                    std::span<const AttentionSegment> segments, const AttentionOptions &options,
                    decltype(&attend) attendOne)
{
    std::vector<at::Tensor> results = splitUp(queries, segments);
    const auto seenKeys = seenBy(segments, keys, 0);
    const auto seenValues = seenBy(segments, values, 1);
    for (size_t i = 0; i < results.size(); ++i) {
        AttentionOptions own = options;
        if (options.ahead) {
            const auto first = options.ahead->begin() + segments[i].start;
            own.ahead = std::make_shared<const std::vector<int32_t>>(first, first + segments[i].length);
        }
        results[i] = attendOne(results[i], seenKeys[i], seenValues[i], own);
    }
    return results.size() == 1 ? results[0] : at::cat(results);
}

/// seenBy() end to end, for the keys and for the values, in as few launches as there can be.
std::array<at::Tensor, 2> allSeenBy(std::span<const AttentionSegment> segments, const at::Tensor &keys,
                                    const at::Tensor &values)
{
    if (std::ranges::any_of(segments, [](const AttentionSegment &one) { return one.cache.defined(); }))
        return {at::cat(seenBy(segments, keys, 0)), at::cat(seenBy(segments, values, 1))};
    if (std::ranges::none_of(segments, [](const AttentionSegment &one) { return one.prefix.has_value(); }))
        return {keys, values};
    std::vector<int64_t> rows;
    const auto addRowsOf = [&](const auto &self, const AttentionSegment &segment) -> void {
        if (segment.prefix)
            self(self, segments[*segment.prefix]);
        rows.resize(rows.size() + segment.length);
        std::iota(rows.end() - segment.length, rows.end(), segment.start);
    };
    for (const AttentionSegment &segment : segments)
        addRowsOf(addRowsOf, segment);
    const at::Tensor sent = sendTo(keys.device(), at::tensor(rows));
    return {keys.index_select(0, sent), values.index_select(0, sent)};
}

/// Both ways put each segment's queries at the end of its keys, as a prefix needs.
at::Tensor attendOnGpu(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options, bool byFlash)
{
    std::vector<int32_t> queryEnds{0};
    std::vector<int32_t> keyEnds{0};
    std::vector<int64_t> seen;
    for (const auto &[start, length, prefix, cache, cached] : segments) {
        seen.push_back(length + (prefix ? seen[*prefix] : cached));
        queryEnds.push_back(static_cast<int32_t>(start + length));
        keyEnds.push_back(static_cast<int32_t>(keyEnds.back() + seen.back()));
    }
    const auto [allKeys, allValues] = allSeenBy(segments, keys, values);
    return (byFlash ? attendByFlash : attendInBands)(queries, allKeys, allValues, queryEnds, keyEnds, options);
}

} // namespace

at::Tensor attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    if (suitsCpuKernels(queries) && options.scale > 0)
        return attendOnCpu(withDenseRows(queries), withDenseRows(keys), withDenseRows(values), segments, options);
    const GpuPaths &gpuPaths = gpuPathsOn(queries.device());
    const auto seesAll = [&](const AttentionSegment &one) { return options.aheadOf(one.start) == one.length - 1; };
    const bool isFlashSight = !options.ahead || (options.window == 0 && std::ranges::all_of(segments, seesAll));
    const bool byFlash = isFlashSight && options.softCap == 0 && gpuPaths.flashTakes(queries)
                         && (!options.sinks || gpuPaths.flashWithSinks);
    if (byFlash || gpuPaths.bandedAttention)
        return attendOnGpu(queries, keys, values, segments, options, byFlash);
    return oneByOne(queries, keys, values, segments, options, attend);
}

at::Tensor cacheTable(std::span<const AttentionSegment> segments, int64_t rows, at::Device device)
{
    static_assert(sizeof(gpu::CacheEntry) == 3 * sizeof(int64_t));
    const at::Tensor table = at::zeros({rows, 3}, at::kLong);
    std::ranges::transform(segments, static_cast<gpu::CacheEntry *>(table.data_ptr()),
                           [](const AttentionSegment &segment) {
                               return gpu::CacheEntry{segment.cache.data_ptr(), segment.cache.size(-2), segment.cached};
                           });
    return sendTo(device, table);
}

at::Tensor attendFromTable(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                           const at::Tensor &table, int64_t layer, const AttentionOptions &options)
{
    constexpr uint64_t enoughToFillAGpu = 16384;
    const int64_t heads = queries.size(0) * queries.size(1);
    const auto splits = static_cast<int64_t>(std::bit_floor(std::clamp<uint64_t>(enoughToFillAGpu / heads, 1, 32)));
    const std::array inputs{withDenseRows(queries), withDenseRows(keys), withDenseRows(values)};
    const at::Tensor partialValues = emptyLike(queries, {heads * splits, queries.size(2)}, at::kFloat);
    const at::Tensor partialTotals = emptyLike(queries, {heads * splits, 2}, at::kFloat);
    at::Tensor result = emptyLike(queries, queries.sizes());
    gpuKernelsFor(queries)->decode({matrixOf(inputs[0]), matrixOf(inputs[1]), matrixOf(inputs[2]), matrixOf(result),
                                    matrixOf(partialValues), matrixOf(partialTotals), splits,
                                    static_cast<const gpu::CacheEntry *>(table.const_data_ptr()), layer,
                                    queries.size(2), static_cast<float>(options.scale),
                                    static_cast<float>(options.softCap), options.window, options.sinkValues()});
    return result;
}

at::Tensor reference::attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                  std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    return oneByOne(queries, keys, values, segments, options, reference::attend);
}

} // namespace luthier::ops
