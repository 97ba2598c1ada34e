#include "core/engine/ops/batchattention.h"

#include "core/engine/cpu/attention.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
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
    for (size_t i = 0; i < results.size(); ++i)
        results[i] = attendOne(results[i], seenKeys[i], seenValues[i], options);
    return results.size() == 1 ? results[0] : at::cat(results);
}

/// Flash attention puts each segment's queries at the end of its keys, as a prefix needs.
at::Tensor attendByFlash(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                         std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    const at::Tensor bounds = at::zeros({2, std::ssize(segments) + 1}, at::kInt); // of the queries, and of the keys
    auto ends = bounds.accessor<int32_t, 2>();
    std::vector<int64_t> seen;
    int64_t longest = 0;
    for (int64_t i = 0; const auto &[start, length, prefix, cache, cached] : segments) {
        seen.push_back(length + (prefix ? seen[*prefix] : cached));
        longest = std::max(longest, length);
        ends[0][i + 1] = static_cast<int32_t>(start + length);
        ends[1][i + 1] = static_cast<int32_t>(ends[1][i] + seen.back());
        ++i;
    }
    const bool standAlone =
        std::ranges::none_of(segments, [](const auto &one) { return one.prefix || one.cache.defined(); });
    const auto gathered = [&](const at::Tensor &x, int64_t part) {
        return standAlone ? x.contiguous() : at::cat(seenBy(segments, x, part));
    };
    const at::Tensor sent = sendTo(queries.device(), bounds);
    const bool slides = options.window > 0;
    return std::get<0>(at::_flash_attention_forward(
        queries.contiguous(), gathered(keys, 0), gathered(values, 1), sent[0], sent[1], longest, std::ranges::max(seen),
        0, true, false, options.scale, slides ? std::optional(options.window - 1) : std::nullopt,
        slides ? std::optional<int64_t>(0) : std::nullopt));
}

} // namespace

at::Tensor attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                       std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    if (suitsCpuKernels(queries) && options.scale > 0)
        return attendOnCpu(withDenseRows(queries), withDenseRows(keys), withDenseRows(values), segments, options);
    // With larger heads, its backward pass is missing on some cards.
    const bool suitsFlash = queries.scalar_type() != at::kFloat && options.softCap == 0 && queries.size(2) % 8 == 0
                            && queries.size(2) <= 192;
    if (suitsFlash && gpuPathsFor(queries).flashAttention)
        return attendByFlash(queries, keys, values, segments, options);
    return oneByOne(queries, keys, values, segments, options, attend);
}

at::Tensor cacheTable(std::span<const AttentionSegment> segments)
{
    static_assert(sizeof(gpu::CacheEntry) == 3 * sizeof(int64_t));
    const at::Tensor table = at::empty({std::ssize(segments), 3}, at::kLong);
    std::ranges::transform(segments, static_cast<gpu::CacheEntry *>(table.data_ptr()),
                           [](const AttentionSegment &segment) {
                               return gpu::CacheEntry{segment.cache.data_ptr(), segment.cache.size(2), segment.cached};
                           });
    return sendTo(segments[0].cache.device(), table);
}

at::Tensor attendFromTable(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                           const at::Tensor &table, const AttentionOptions &options)
{
    const std::array inputs{withDenseRows(queries), withDenseRows(keys), withDenseRows(values)};
    at::Tensor result = emptyLike(queries, queries.sizes());
    gpuPathsFor(queries).module->kernels.decode(
        {matrixOf(inputs[0]), matrixOf(inputs[1]), matrixOf(inputs[2]), matrixOf(result),
         static_cast<const gpu::CacheEntry *>(table.const_data_ptr()), queries.size(2),
         static_cast<float>(options.scale), static_cast<float>(options.softCap), options.window});
    return result;
}

at::Tensor reference::attendBatch(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                  std::span<const AttentionSegment> segments, const AttentionOptions &options)
{
    return oneByOne(queries, keys, values, segments, options, reference::attend);
}

} // namespace luthier::ops
