#include "core/engine/ops/gating.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/mul.h>
#include <ATen/ops/silu.h>
#include <ATen/ops/silu_backward.h>

namespace luthier::ops {
namespace {

const char *geluForm(Activation activation)
{
    return activation == Activation::GeluTanh ? "tanh" : "none";
}

const cpu::RowKernels *kernelsFor(const at::Tensor &x, Activation activation)
{
    return activation == Activation::Gelu ? nullptr : rowKernelsFor(x);
}

at::Tensor gated(const at::Tensor &gateAndUp, Activation activation)
{
    if (const cpu::RowKernels *kernels = kernelsFor(gateAndUp, activation)) {
        at::Tensor y = emptyLike(gateAndUp, {gateAndUp.size(0), gateAndUp.size(1) / 2});
        forRows(gateAndUp, [&](RowRange rows) { kernels->gate(rows.of(gateAndUp), activation, rows.of(y)); });
        return y;
    }
    const auto halves = gateAndUp.chunk(2, 1);
    return activate(halves[0], activation).mul_(halves[1]);
}

struct Gate : torch::autograd::Function<Gate> {
    static at::Tensor forward(Context *context, const at::Tensor &gateAndUp, Activation activation)
    {
        context->save_for_backward({gateAndUp});
        keep(context, activation);
        return gated(gateAndUp, activation);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const Activation activation = kept<Activation>(context);
        const at::Tensor input = context->get_saved_variables()[0].detach();
        const at::Tensor result = input.new_empty(input.sizes());
        if (const cpu::RowKernels *kernels = kernelsFor(input, activation)) {
            const at::Tensor dy = withDenseRows(upstream[0]);
            forRows(input, [&](RowRange rows) {
                kernels->gateBack(rows.of(input), activation, rows.of(dy), rows.of(result));
            });
            return {result, {}};
        }
        const auto halves = input.chunk(2, 1);
        auto gradients = result.chunk(2, 1);

        at::Tensor scratch = activate(halves[0], activation);
        at::mul_out(gradients[1], upstream[0], scratch);
        at::mul_out(scratch, upstream[0], halves[1]);
        if (activation == Activation::Silu)
            at::silu_backward_out(gradients[0], scratch, halves[0]);
        else // oneDNN's GELU wants a dense output
            gradients[0].copy_(at::gelu_backward(scratch, halves[0], geluForm(activation)));
        return {result, {}};
    }
};

} // namespace

at::Tensor activate(const at::Tensor &x, Activation activation)
{
    return activation == Activation::Silu ? at::silu(x) : at::gelu(x, geluForm(activation));
}

at::Tensor gate(const at::Tensor &gateAndUp, Activation activation)
{
    const at::Tensor dense = withDenseRows(gateAndUp);
    return at::GradMode::is_enabled() ? Gate::apply(dense, activation) : gated(dense, activation);
}

at::Tensor reference::gate(const at::Tensor &gateAndUp, Activation activation)
{
    const auto halves = gateAndUp.chunk(2, 1);
    return activate(halves[0], activation) * halves[1];
}

} // namespace luthier::ops
