#include "core/engine/ops/rmsnorm.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

at::Tensor inRuns(const at::Tensor &x, const at::Tensor &weight)
{
    return x.to(at::kFloat).unflatten(-1, {-1, weight.size(0)});
}

at::Tensor inverseRoots(const at::Tensor &runs, double epsilon)
{
    return (runs * runs).mean(-1, true).add_(epsilon).rsqrt_();
}

at::Tensor normalised(const at::Tensor &x, const at::Tensor &weight, double epsilon)
{
    if (const cpu::RowKernels *kernels = rowKernelsFor(x)) {
        at::Tensor y = emptyLike(x, x.sizes());
        forRows(x, [&](RowRange rows) {
            kernels->rmsNorm(rows.of(x), weight.const_data_ptr<float>(), weight.size(0), static_cast<float>(epsilon),
                             rows.of(y));
        });
        return y;
    }
    const at::Tensor runs = inRuns(x, weight);
    return (runs * inverseRoots(runs, epsilon)).mul_(weight).flatten(-2).to(x.scalar_type());
}

/// Keeps only x, where ordinary autograd keeps three tensors of its size.
struct RmsNorm : torch::autograd::Function<RmsNorm> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const at::Tensor &weight, double epsilon)
    {
        context->save_for_backward({x, weight});
        keep(context, epsilon);
        return normalised(x, weight, epsilon);
    }

    static at::Tensor again(Context *context)
    {
        const Gradients saved = context->get_saved_variables();
        return normalised(saved[0], saved[1], kept<double>(context));
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &x = saved[0];
        const at::Tensor &weight = saved[1];
        const double epsilon = kept<double>(context);
        const at::Tensor dy = withDenseRows(upstream[0]);
        const cpu::RowKernels *kernels = rowKernelsFor(x);

        at::Tensor dx;
        at::Tensor weightShares; // a row for each task or run
        if (kernels) {
            const int64_t taskRows = cpu::rowsPerTask(matrixOf(x).columns);
            if (context->needs_input_grad(1) && x.is_cpu())
                weightShares = weight.new_zeros({x.size(0) / taskRows + 1, weight.size(0)});
            dx = emptyLike(x, x.sizes());
            forRows(x, [&](RowRange rows) {
                kernels->rmsNormBack(rows.of(x), weight.const_data_ptr<float>(), weight.size(0),
                                     static_cast<float>(epsilon), rows.of(dy), rows.of(dx),
                                     weightShares.defined() ? matrixOf(weightShares).row<float>(rows.first / taskRows)
                                                            : nullptr);
            });
            if (context->needs_input_grad(1) && !x.is_cpu()) {
                weightShares = emptyShares(x, weight.size(0));
                gpuKernelsFor(x)->normWeightShares(matrixOf(x), matrixOf(dy), static_cast<float>(epsilon),
                                                   matrixOf(weightShares));
            }
        } else {
            const at::Tensor runs = inRuns(x, weight);
            const at::Tensor slopes = inRuns(dy, weight);
            const at::Tensor inverse = inverseRoots(runs, epsilon);
            if (context->needs_input_grad(1))
                weightShares = (slopes * runs).mul_(inverse).flatten(0, -2);
            dx = slopes * weight;
            const at::Tensor along = (dx * runs).mean(-1, true).mul_(inverse).mul_(inverse);
            dx = dx.addcmul_(runs, along, -1).mul_(inverse).flatten(-2);
        }
        return {dx, weightShares.defined() ? weightShares.sum(0) : at::Tensor(), {}};
    }
};

} // namespace

at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon)
{
    const at::Tensor dense = withDenseRows(x);
    return at::GradMode::is_enabled() ? RmsNorm::apply(dense, weight, epsilon) : normalised(dense, weight, epsilon);
}

std::function<at::Tensor()> remakeOfNorm(const at::Tensor &y)
{
    return remakeBy<RmsNorm>(y);
}

at::Tensor reference::rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon)
{
    const at::Tensor runs = inRuns(x, weight);
    return (runs * (runs.square().mean(-1, true) + epsilon).rsqrt() * weight).flatten(-2).to(x.scalar_type());
}

} // namespace luthier::ops
