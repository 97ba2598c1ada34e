#include "core/engine/ops/convolution.h"

#include "core/engine/gpu/kernels.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

#include <numeric>

namespace luthier::ops {
namespace {

using Link = cpu::Convolution::Link;
using Reader = cpu::Convolution::Reader;

static_assert(sizeof(Link) == sizeof(gpu::CacheEntry) && offsetof(Link, state) == offsetof(gpu::CacheEntry, data));

/// A Link for each row, on the host.
at::Tensor linksOf(const std::vector<StateSegment> &segments, int64_t rows)
{
    at::Tensor table = at::empty({rows, sizeof(Link) / sizeof(int64_t)}, at::kLong);
    auto *links = static_cast<Link *>(table.data_ptr());
    std::vector<int64_t> lastRows;
    for (const auto &[start, length, prefix, state] : segments) {
        int64_t previous = prefix ? lastRows.at(*prefix) : -1;
        float *stored = state.defined() ? state.data_ptr<float>() : nullptr;
        for (int64_t row = start; row < start + length; ++row)
            links[row] = {stored, std::exchange(previous, row), row + 1 == start + length ? 1 : 0};
        lastRows.push_back(previous);
    }
    return table;
}

/// Where each row's readers begin, and the readers. With these, no two threads add to one gradient.
std::array<at::Tensor, 2> readersOf(const at::Tensor &table, int taps)
{
    const std::span links(static_cast<const Link *>(table.const_data_ptr()), table.size(0));
    const auto forEachReading = [&](const auto &visit) {
        for (int32_t row = 0; row < std::ssize(links); ++row) {
            int64_t source = row;
            for (int32_t lag = 0; lag < taps && source >= 0; ++lag, source = links[source].previous)
                visit(source, Reader{row, lag});
        }
    };
    std::vector<int32_t> next(links.size() + 1);
    forEachReading([&](int64_t source, Reader) { ++next[source + 1]; });
    std::partial_sum(next.begin(), next.end(), next.begin());
    const std::array result{at::tensor(next), at::empty({next.back(), 2}, at::kInt)};
    auto *readers = static_cast<Reader *>(result[1].data_ptr());
    forEachReading([&](int64_t source, Reader reader) { readers[next[source]++] = reader; });
    return result;
}

/// All of a convolution but its activations and weights.
struct ConvolutionLayout {
    ConvolutionOptions options;
    at::Tensor links;
    at::Tensor linksOnHost; ///< none if they are a table of states
    int64_t slot = 0;

    cpu::Convolution over(const at::Tensor &x, const at::Tensor &byTap, const at::Tensor &bias) const
    {
        return {matrixOf(x),
                byTap.size(1),
                static_cast<int>(byTap.size(0)),
                byTap.const_data_ptr<float>(),
                bias.defined() ? bias.const_data_ptr<float>() : nullptr,
                options.hasSilu,
                options.hasGates,
                static_cast<const Link *>(links.const_data_ptr()),
                !linksOnHost.defined(),
                slot * (byTap.size(0) - 1) * byTap.size(1)};
    }

    at::Tensor convolved(const at::Tensor &x, const at::Tensor &byTap, const at::Tensor &bias) const
    {
        const cpu::Convolution convolution = over(x, byTap, bias);
        const cpu::MixerKernels *kernels = mixerKernelsFor(x);
        at::Tensor y = emptyLike(x, {x.size(0), convolution.channels});
        forRows(y, [&](RowRange rows) { kernels->convolve(convolution, rows.of(y)); });
        return y;
    }
};

struct CausalConvolution : torch::autograd::Function<CausalConvolution> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const at::Tensor &byTap,
                              const std::optional<at::Tensor> &givenBias, const ConvolutionLayout &layout)
    {
        const at::Tensor bias = givenBias.value_or(at::Tensor());
        context->save_for_backward({x, byTap, bias});
        keep(context, layout);
        return layout.convolved(x, byTap, bias);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &x = saved[0];
        const bool hasBias = saved[2].defined();
        const auto &layout = kept<ConvolutionLayout>(context);
        const cpu::Convolution convolution = layout.over(x, saved[1], saved[2]);
        const cpu::MixerKernels *kernels = mixerKernelsFor(x);

        const at::Tensor dy = withDenseRows(upstream[0]);
        const at::Tensor dSums = emptyLike(x, dy.sizes());
        const at::Tensor dx = emptyLike(x, x.sizes());
        forRows(dSums, [&](RowRange rows) {
            kernels->convolveBackToSums(convolution, matrixOf(dy), matrixOf(dx), rows.of(dSums));
        });
        std::array readers = readersOf(layout.linksOnHost, convolution.taps);
        for (at::Tensor &table : readers)
            table = sendTo(x.device(), table);
        forRows(dx, [&](RowRange rows) {
            kernels->convolveBackToInputs(convolution, matrixOf(dSums), readers[0].const_data_ptr<int32_t>(),
                                          static_cast<const Reader *>(readers[1].const_data_ptr()), rows.of(dx));
        });
        if (!context->needs_input_grad(1) && !(hasBias && context->needs_input_grad(2)))
            return {dx, {}, {}, {}};

        constexpr int64_t rowsEach = 64;
        const at::Tensor shares = emptyLike(
            x, {(x.size(0) + rowsEach - 1) / rowsEach, convolution.taps + 1, convolution.channels}, at::kFloat);
        forRows(shares,
                [&](RowRange rows) { kernels->tapShares(convolution, matrixOf(dSums), rowsEach, rows.of(shares)); });
        const at::Tensor sums = shares.sum(0);
        return {dx, sums.slice(0, 0, -1), hasBias ? sums[-1] : at::Tensor(), {}};
    }
};

} // namespace

at::Tensor convolve(const at::Tensor &x, const at::Tensor &weights, const at::Tensor &bias,
                    const StateSegments &segments, const ConvolutionOptions &options)
{
    const cpu::MixerKernels *kernels = mixerKernelsFor(x);
    if (!kernels || weights.size(1) > cpu::Convolution::mostTaps)
        return reference::convolve(x, weights, bias, segments, options);
    const at::Tensor dense = withDenseRows(x);
    const at::Tensor byTap = weights.t().contiguous();
    ConvolutionLayout layout{options, segments.table, {}, segments.slot};
    if (!segments.table.defined()) {
        const at::Tensor links = linksOf(segments.list, x.size(0));
        layout = {options, sendTo(x.device(), links), links};
    }
    const bool hasStates = segments.table.defined() || std::ranges::any_of(segments.list, [](const StateSegment &one) {
                               return one.state.defined();
                           });
    if (!hasStates)
        return CausalConvolution::apply(dense, byTap, bias.defined() ? std::optional(bias) : std::nullopt, layout);
    if (at::GradMode::is_enabled() && (x.requires_grad() || weights.requires_grad()))
        throw std::logic_error("no gradient passes through a state");
    at::Tensor y = layout.convolved(dense, byTap, bias);
    const cpu::Convolution convolution = layout.over(dense, byTap, bias);
    forRows(dense, [&](RowRange rows) { kernels->storeInputs(convolution, rows.of(dense)); });
    return y;
}

at::Tensor reference::convolve(const at::Tensor &x, const at::Tensor &weights, const at::Tensor &bias,
                               const StateSegments &segments, const ConvolutionOptions &options)
{
    if (segments.table.defined())
        throw std::logic_error("only the CUDA module reads a table of states");
    const int64_t taps = weights.size(1);
    const auto parts = x.to(at::kFloat).chunk(options.hasGates ? 3 : 1, 1);
    const at::Tensor inputs = options.hasGates ? parts[0] * parts[2] : parts[0];
    std::vector<at::Tensor> endings;
    std::vector<at::Tensor> sums;
    for (const auto &[start, length, prefix, state] : segments.list) {
        const at::Tensor before = prefix            ? endings.at(*prefix)
                                  : state.defined() ? state
                                                    : inputs.new_zeros({taps - 1, inputs.size(1)});
        const at::Tensor all = at::cat({before, inputs.narrow(0, start, length)});
        sums.push_back(all.narrow(0, 0, length) * weights.select(1, 0));
        for (int64_t tap = 1; tap < taps; ++tap)
            sums.back() = sums.back().addcmul(all.narrow(0, tap, length), weights.select(1, tap));
        endings.push_back(all.narrow(0, length, taps - 1));
        if (state.defined())
            state.copy_(endings.back());
    }
    at::Tensor y = bias.defined() ? at::cat(sums) + bias : at::cat(sums);
    if (options.hasSilu)
        y = at::silu(y);
    return (options.hasGates ? y * parts[1] : y).to(x.scalar_type());
}

} // namespace luthier::ops
