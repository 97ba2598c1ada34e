#include "core/engine/ops/rmsnorm.h"

#include "core/engine/ops/autograd.h"

namespace luthier::ops {
namespace {

/// Keeps only x and one number a row, where ordinary autograd keeps three tensors of x's size.
struct RmsNorm : torch::autograd::Function<RmsNorm> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const at::Tensor &weight, double epsilon)
    {
        const at::Tensor wide = x.to(at::kFloat);
        const at::Tensor inverse = (wide * wide).mean(-1, true).add_(epsilon).rsqrt_();
        context->save_for_backward({x, weight, inverse});
        return (wide * inverse).mul_(weight).to(x.scalar_type());
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &weight = saved[1];
        const at::Tensor &inverse = saved[2];
        const at::Tensor x = saved[0].to(at::kFloat);
        const at::Tensor dy = upstream[0].to(at::kFloat);

        const at::Tensor dx = dy * weight;
        const at::Tensor along = (dx * x).mean(-1, true).mul_(inverse).mul_(inverse);
        dx.addcmul_(x, along, -1).mul_(inverse);
        const at::Tensor dWeight =
            context->needs_input_grad(1) ? (dy * x).mul_(inverse).flatten(0, -2).sum(0) : at::Tensor();
        return {dx, dWeight, {}};
    }
};

} // namespace

at::Tensor rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon)
{
    return RmsNorm::apply(x, weight, epsilon);
}

at::Tensor reference::rmsNorm(const at::Tensor &x, const at::Tensor &weight, double epsilon)
{
    const at::Tensor wide = x.to(at::kFloat);
    return (wide * (wide.square().mean(-1, true) + epsilon).rsqrt() * weight).to(x.scalar_type());
}

} // namespace luthier::ops
