#include "core/engine/ops/rescale.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

gpu::Rescaling rescalingOf(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias)
{
    return {matrixOf(y), factors.const_data_ptr<float>(), bias.defined() ? bias.const_data_ptr<float>() : nullptr};
}

struct Rescale : torch::autograd::Function<Rescale> {
    static at::Tensor forward(Context *context, const at::Tensor &y, const at::Tensor &factors,
                              const std::optional<at::Tensor> &bias)
    {
        context->save_for_backward({y, factors, bias.value_or(at::Tensor())});
        at::Tensor result = emptyLike(y, y.sizes());
        gpuKernelsFor(y)->rescale(rescalingOf(y, factors, bias.value_or(at::Tensor())), matrixOf(result));
        return result;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor dResult = withDenseRows(upstream[0]);
        const at::Tensor dy = emptyLike(dResult, dResult.sizes());
        const at::Tensor shares = emptyShares(dy, dy.size(1));
        gpuKernelsFor(dy)->rescaleBack(rescalingOf(saved[0], saved[1], saved[2]), matrixOf(dResult), matrixOf(dy),
                                       matrixOf(shares));
        return {dy, shares.sum(0), {}};
    }
};

} // namespace

at::Tensor rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias)
{
    if (!gpuKernelsFor(y))
        return reference::rescale(y, factors, bias);
    return Rescale::apply(withDenseRows(y), factors, bias.defined() ? std::optional(bias) : std::nullopt);
}

at::Tensor reference::rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias)
{
    return (bias.defined() ? y.sub(bias).mul(factors).add(bias) : y.mul(factors)).to(y.scalar_type());
}

} // namespace luthier::ops
