#include "core/engine/ops/gating.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/mul.h>
#include <ATen/ops/silu.h>
#include <ATen/ops/silu_backward.h>

namespace luthier::ops {
namespace {

using cpu::GateShape;

const char *geluForm(Activation activation)
{
    return activation == Activation::GeluTanh ? "tanh" : "none";
}

const cpu::RowKernels *kernelsFor(const at::Tensor &x, Activation activation)
{
    return activation == Activation::Silu || activation == Activation::GeluTanh ? rowKernelsFor(x) : nullptr;
}

at::Tensor activateBack(const at::Tensor &x, Activation activation, const at::Tensor &upstream)
{
    if (activation == Activation::ReluSquared)
        return x.relu().mul_(2).mul_(upstream);
    return activation == Activation::Silu ? at::silu_backward(upstream, x)
                                          : at::gelu_backward(upstream, x, geluForm(activation));
}

at::Tensor activatedOnCpu(const at::Tensor &x, Activation activation)
{
    at::Tensor y = emptyLike(x, x.sizes());
    forRows(x, [&](RowRange rows) { cpu::kernels().activate(rows.of(x), GateShape::of(activation), rows.of(y)); });
    return y;
}

at::Tensor gated(const at::Tensor &gateAndUp, Activation activation, GateClamp clamp)
{
    if (const cpu::RowKernels *kernels = kernelsFor(gateAndUp, activation)) {
        at::Tensor y = emptyLike(gateAndUp, {gateAndUp.size(0), gateAndUp.size(1) / 2});
        const GateShape shape = GateShape::of(activation, clamp);
        forRows(gateAndUp, [&](RowRange rows) { kernels->gate(rows.of(gateAndUp), shape, rows.of(y)); });
        return y;
    }
    return reference::gate(gateAndUp, activation, clamp);
}

at::Tensor gatedBack(const at::Tensor &input, Activation activation, GateClamp clamp, const at::Tensor &upstream)
{
    at::Tensor result = emptyLike(input, input.sizes());
    if (const cpu::RowKernels *kernels = kernelsFor(input, activation)) {
        const at::Tensor dy = withDenseRows(upstream);
        const GateShape shape = GateShape::of(activation, clamp);
        forRows(input, [&](RowRange rows) { kernels->gateBack(rows.of(input), shape, rows.of(dy), rows.of(result)); });
        return result;
    }
    const auto halves = input.chunk(2, 1);
    auto gradients = result.chunk(2, 1);
    if (clamp.isOn()) {
        const at::Tensor inner = halves[0].clamp_max(clamp.limit).mul_(clamp.sharpness);
        const at::Tensor passed = halves[1].clamp(-clamp.limit, clamp.limit).add_(1).mul_(upstream);
        at::mul_out(gradients[0], at::silu_backward(passed, inner), halves[0].le(clamp.limit));
        at::mul_out(gradients[1], at::silu(inner).div_(clamp.sharpness).mul_(upstream),
                    halves[1].abs().le(clamp.limit));
        return result;
    }
    at::Tensor scratch = activate(halves[0], activation);
    at::mul_out(gradients[1], upstream, scratch);
    at::mul_out(scratch, upstream, halves[1]);
    gradients[0].copy_(activateBack(halves[0], activation, scratch));
    return result;
}

at::Tensor resultOf(const at::Tensor &input, const Nonlinearity &form)
{
    return form.gated ? gated(input, form.activation, form.clamp) : activatedOnCpu(input, form.activation);
}

struct Gate : torch::autograd::Function<Gate> {
    static at::Tensor forward(Context *context, const at::Tensor &gateAndUp, const Nonlinearity &form)
    {
        context->save_for_backward({gateAndUp});
        keep(context, form);
        return resultOf(gateAndUp, form);
    }

    static at::Tensor again(Context *context)
    {
        return resultOf(context->get_saved_variables()[0], kept<Nonlinearity>(context));
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        return {kept<Nonlinearity>(context).back(context->get_saved_variables()[0].detach(), upstream[0]), {}};
    }
};

} // namespace

at::Tensor activate(const at::Tensor &x, Activation activation)
{
    if (!x.is_cpu() || !kernelsFor(x, activation))
        return reference::activate(x, activation);
    const at::Tensor dense = withDenseRows(x);
    return at::GradMode::is_enabled() ? Gate::apply(dense, Nonlinearity{activation, false})
                                      : activatedOnCpu(dense, activation);
}

at::Tensor reference::activate(const at::Tensor &x, Activation activation)
{
    if (activation == Activation::ReluSquared)
        return x.relu().square();
    return activation == Activation::Silu ? at::silu(x) : at::gelu(x, geluForm(activation));
}

at::Tensor gate(const at::Tensor &gateAndUp, Activation activation, GateClamp clamp)
{
    const at::Tensor dense = withDenseRows(gateAndUp);
    return at::GradMode::is_enabled() ? Gate::apply(dense, Nonlinearity{activation, true, clamp})
                                      : gated(dense, activation, clamp);
}

std::function<at::Tensor()> remakeOfGate(const at::Tensor &y)
{
    return remakeBy<Gate>(y);
}

at::Tensor Nonlinearity::back(const at::Tensor &x, const at::Tensor &upstream) const
{
    return gated ? gatedBack(x, activation, clamp, upstream) : activateBack(x, activation, upstream);
}

at::Tensor reference::gate(const at::Tensor &gateAndUp, Activation activation, GateClamp clamp)
{
    const auto halves = gateAndUp.chunk(2, 1);
    if (!clamp.isOn())
        return activate(halves[0], activation) * halves[1];
    const at::Tensor opening = halves[0].clamp_max(clamp.limit);
    return (halves[1].clamp(-clamp.limit, clamp.limit) + 1) * opening * (opening * clamp.sharpness).sigmoid();
}

} // namespace luthier::ops
