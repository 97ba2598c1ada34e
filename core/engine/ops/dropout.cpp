#include "core/engine/ops/dropout.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/arange.h>

namespace luthier::ops {
namespace {

struct CpuDropout : torch::autograd::Function<CpuDropout> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const Dropout &dropout, uint64_t salt)
    {
        keep(context, std::pair(dropout, salt));
        return dropout.onCpu(x, salt);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &[dropout, salt] = kept<std::pair<Dropout, uint64_t>>(context);
        return {dropout.onCpu(withDenseRows(upstream[0]), salt), {}, {}};
    }
};

} // namespace

at::Tensor Dropout::onCpu(const at::Tensor &x, uint64_t salt, const at::Tensor &sum) const
{
    at::Tensor result = sum.defined() ? sum : emptyLike(x, x.sizes());
    forRows(x, [&](RowRange rows) {
        const cpu::DropMask mask{rowKeys.const_data_ptr<int64_t>() + rows.first, static_cast<uint32_t>(salt),
                                 static_cast<uint32_t>(probability * 0x1p32)};
        cpu::kernels().drop(rows.of(x), mask, static_cast<float>(1 / (1 - probability)), sum.defined(),
                            rows.of(result));
    });
    return result;
}

at::Tensor keyedDropout(const at::Tensor &x, const Dropout &dropout, uint64_t salt)
{
    return suitsCpuKernels(x) ? CpuDropout::apply(withDenseRows(x), dropout, salt)
                              : reference::keyedDropout(x, dropout, salt);
}

at::Tensor reference::keyedDropout(const at::Tensor &x, const Dropout &dropout, uint64_t salt)
{
    const auto &[rowKeys, probability] = dropout;
    // A 32-bit multiply-and-shift hash, held in int64 so that nothing overflows.
    constexpr int64_t mask = UINT32_MAX;
    const auto mix = [](const at::Tensor &bits) {
        for (int round = 0; round < 2; ++round)
            bits.bitwise_xor_(bits.bitwise_right_shift(16)).mul_(0x45D9F3B).bitwise_and_(mask);
        return bits;
    };
    const at::Tensor rows = mix(rowKeys.bitwise_xor(static_cast<int64_t>(salt & mask)).bitwise_and_(mask));
    const at::Tensor columns = mix(at::arange(x.size(1), rowKeys.options()));
    const at::Tensor dropped =
        mix(rows.unsqueeze(1).bitwise_xor(columns)).lt(static_cast<int64_t>(probability * 0x1p32));
    return x.masked_fill(dropped, 0) / (1 - probability);
}

} // namespace luthier::ops
