#include "core/engine/ops/rescale.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

cpu::Rescaling rescalingOf(const cpu::Matrix &y, const at::Tensor &factors, const at::Tensor &bias)
{
    return {y, factors.const_data_ptr<float>(), bias.defined() ? bias.const_data_ptr<float>() : nullptr};
}

struct Rescale : torch::autograd::Function<Rescale> {
    static at::Tensor forward(Context *context, const at::Tensor &y, const at::Tensor &factors,
                              const std::optional<at::Tensor> &bias)
    {
        context->save_for_backward({y, factors, bias.value_or(at::Tensor())});
        at::Tensor result = emptyLike(y, y.sizes());
        const auto kernel = y.is_cpu() ? cpu::kernels().rescale : gpuKernelsFor(y)->rescale;
        forRows(y, [&](RowRange rows) {
            kernel(rescalingOf(rows.of(y), factors, bias.value_or(at::Tensor())), rows.of(result));
        });
        return result;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor dResult = withDenseRows(upstream[0]);
        const at::Tensor dy = emptyLike(dResult, dResult.sizes());
        const at::Tensor &y = saved[0];
        const int64_t taskRows = cpu::rowsPerTask(dy.size(1));
        const at::Tensor shares = dy.is_cpu() ? dy.new_zeros({dy.size(0) / taskRows + 1, dy.size(1)}, at::kFloat)
                                              : emptyShares(dy, dy.size(1));
        forRows(dy, [&](RowRange rows) {
            const cpu::Rescaling rescaling = rescalingOf(rows.of(y), saved[1], saved[2]);
            if (dy.is_cpu())
                cpu::kernels().rescaleBack(rescaling, rows.of(dResult), rows.of(dy),
                                           matrixOf(shares).row<float>(rows.first / taskRows));
            else
                gpuKernelsFor(dy)->rescaleBack(rescaling, rows.of(dResult), rows.of(dy), matrixOf(shares));
        });
        return {dy, shares.sum(0), {}};
    }
};

} // namespace

at::Tensor rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias)
{
    if (!rowKernelsFor(y))
        return reference::rescale(y, factors, bias);
    return Rescale::apply(withDenseRows(y), factors, bias.defined() ? std::optional(bias) : std::nullopt);
}

at::Tensor reference::rescale(const at::Tensor &y, const at::Tensor &factors, const at::Tensor &bias)
{
    return (bias.defined() ? y.sub(bias).mul(factors).add(bias) : y.mul(factors)).to(y.scalar_type());
}

} // namespace luthier::ops
