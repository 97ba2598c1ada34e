#include "core/engine/ops/recompute.h"

#include "core/engine/ops/autograd.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

struct RecomputeOperands {
    Stage stage;
    at::TensorOptions place;
    bool onHost = false;
};

struct Recomputed : torch::autograd::Function<Recomputed> {
    static Gradients forward(Context *context, const at::Tensor &x, const RecomputeOperands &operands)
    {
        context->save_for_backward({operands.onHost ? x.cpu() : x});
        context->set_materialize_grads(false);
        keep(context, operands);
        return operands.stage(x);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<RecomputeOperands>(context);
        const at::Tensor x = context->get_saved_variables()[0].detach().to(operands.place).requires_grad_();
        const at::AutoGradMode withGraph(true);
        const Gradients all = operands.stage(x);
        Gradients outputs;
        Gradients seeds;
        for (size_t i = 0; i < all.size(); ++i) {
            if (upstream[i].defined() && all[i].requires_grad()) {
                outputs.push_back(all[i]);
                seeds.push_back(upstream[i]);
            }
        }
        torch::autograd::backward(outputs, seeds);
        return {x.grad(), {}};
    }
};

} // namespace

std::vector<at::Tensor> recomputed(const Stage &stage, const at::Tensor &x, bool onHost)
{
    // Autograd sees no weight among the inputs, so without this it would skip the first stage after frozen embeddings.
    return Recomputed::apply(x.requires_grad() ? x : x.detach().requires_grad_(),
                             RecomputeOperands{stage, x.options(), onHost});
}

} // namespace luthier::ops
