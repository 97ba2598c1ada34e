#include "core/engine/ops/dropout.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/arange.h>

namespace luthier::ops {

at::Tensor keyedDropout(const at::Tensor &x, const at::Tensor &rowKeys, uint64_t salt, double probability)
{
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
