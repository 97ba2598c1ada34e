#include "core/engine/ops/rotary.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/mul.h>

namespace luthier::ops {
namespace {

/// The two halves of the pairs, and the rest.
std::vector<at::Tensor> partsOf(const at::Tensor &x, const Rotation &rotation)
{
    const int64_t pairs = rotation.cos.size(-1);
    return x.split_with_sizes({pairs, pairs, x.size(-1) - 2 * pairs}, -1);
}

at::Tensor turned(const at::Tensor &x, const Rotation &rotation, int direction)
{
    at::Tensor result = emptyLike(x, x.sizes());
    if (const cpu::RowKernels *kernels = rowKernelsFor(x)) {
        const at::Tensor dense = withDenseRows(x);
        forRows(dense, [&](RowRange rows) {
            kernels->rotate(rows.of(dense), x.size(2), rows.of(rotation.cos), rows.of(rotation.sin),
                            static_cast<float>(direction), rows.of(result));
        });
        return result;
    }
    const auto from = partsOf(x.detach(), rotation);
    auto to = partsOf(result, rotation);
    at::mul_out(to[0], from[0], rotation.cos).addcmul_(from[1], rotation.sin, -direction);
    at::mul_out(to[1], from[1], rotation.cos).addcmul_(from[0], rotation.sin, direction);
    to[2].copy_(from[2]);
    return result;
}

/// The gradient of a rotation is the rotation back, so nothing of x is kept.
struct Rotate : torch::autograd::Function<Rotate> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const Rotation &rotation)
    {
        keep(context, rotation);
        return turned(x, rotation, 1);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        return {turned(upstream[0], kept<Rotation>(context), -1), {}};
    }
};

} // namespace

at::Tensor rotate(const at::Tensor &x, const Rotation &rotation)
{
    return at::GradMode::is_enabled() ? Rotate::apply(x, rotation) : turned(x, rotation, 1);
}

at::Tensor reference::rotate(const at::Tensor &x, const Rotation &rotation)
{
    const auto &[cos, sin] = rotation;
    const auto parts = partsOf(x, rotation);
    return at::cat({parts[0] * cos - parts[1] * sin, parts[1] * cos + parts[0] * sin, parts[2]}, -1);
}

} // namespace luthier::ops
