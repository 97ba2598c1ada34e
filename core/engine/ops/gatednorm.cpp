#include "core/engine/ops/gatednorm.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

cpu::GatedNorm gatedNormOver(const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                             const GatedNormOptions &options)
{
    return {matrixOf(x),       matrixOf(gate), weights.const_data_ptr<float>(),
            weights.size(0),   options.size,   static_cast<float>(options.epsilon),
            options.gatesFirst};
}

struct NormWithGate : torch::autograd::Function<NormWithGate> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                              const GatedNormOptions &options)
    {
        context->save_for_backward({x, gate, weights});
        keep(context, options);
        const cpu::GatedNorm norm = gatedNormOver(x, gate, weights, options);
        at::Tensor y = emptyLike(x, x.sizes());
        forRows(x, [&](RowRange rows) { mixerKernelsFor(x)->gatedNorm(norm, rows.of(y)); });
        return y;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &x = saved[0];
        const cpu::GatedNorm norm = gatedNormOver(x, saved[1], saved[2], kept<GatedNormOptions>(context));
        const at::Tensor dy = withDenseRows(upstream[0]);
        const at::Tensor dx = emptyLike(x, x.sizes());
        const at::Tensor dGate = emptyLike(x, x.sizes());
        const at::Tensor shares = context->needs_input_grad(2) ? emptyLike(x, x.sizes(), at::kFloat) : at::Tensor();
        forRows(x, [&](RowRange rows) {
            mixerKernelsFor(x)->gatedNormBack(norm, matrixOf(dy), shares.defined() ? matrixOf(shares) : cpu::Matrix(),
                                              matrixOf(dGate), rows.of(dx));
        });
        return {dx, dGate, shares.defined() ? shares.view({-1, norm.weightCount}).sum(0) : at::Tensor(), {}};
    }
};

} // namespace

at::Tensor gatedNorm(const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                     const GatedNormOptions &options)
{
    return mixerKernelsFor(x) ? NormWithGate::apply(withDenseRows(x), withDenseRows(gate), weights, options)
                              : reference::gatedNorm(x, gate, weights, options);
}

at::Tensor reference::gatedNorm(const at::Tensor &x, const at::Tensor &gate, const at::Tensor &weights,
                                const GatedNormOptions &options)
{
    const at::Tensor factors = at::silu(gate.to(at::kFloat));
    const at::Tensor runs = (options.gatesFirst ? x * factors : x.to(at::kFloat)).unflatten(1, {-1, options.size});
    const at::Tensor normal = (runs * (runs.square().mean(-1, true) + options.epsilon).rsqrt()).flatten(1);
    const at::Tensor y = (normal.unflatten(1, {-1, weights.size(0)}) * weights).flatten(1);
    return (options.gatesFirst ? y : y * factors).to(x.scalar_type());
}

} // namespace luthier::ops
