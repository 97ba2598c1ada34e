#include "core/engine/ops/recompute.h"

#include "core/engine/ops/autograd.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

struct RecomputeOperands {
    Stage stage;
    at::TensorOptions place;
    std::vector<int64_t> shape;
    bool onHost = false;
};

/// In pinned memory, so that the host does not wait. That is handed out in powers of two, hence the pieces.
Gradients sentToHost(const at::Tensor &x)
{
    constexpr int64_t pieceValues = int64_t{1} << 25;
    Gradients pieces = x.detach().flatten().split(pieceValues);
    for (at::Tensor &piece : pieces)
        piece = at::empty(piece.sizes(), x.options().device(at::kCPU).pinned_memory(true)).copy_(piece, true);
    return pieces;
}

at::Tensor fetched(const Gradients &pieces, const RecomputeOperands &operands)
{
    at::Tensor x = at::empty(operands.shape, operands.place);
    for (int64_t first = 0; const at::Tensor &piece : pieces)
        x.flatten().narrow(0, std::exchange(first, first + piece.numel()), piece.numel()).copy_(piece, true);
    return x;
}

struct Recomputed : torch::autograd::Function<Recomputed> {
    static Gradients forward(Context *context, const at::Tensor &x, const RecomputeOperands &operands)
    {
        context->save_for_backward(operands.onHost ? sentToHost(x) : Gradients{x});
        context->set_materialize_grads(false);
        keep(context, operands);
        return operands.stage(x);
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<RecomputeOperands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor x = (operands.onHost ? fetched(saved, operands) : saved[0].detach()).requires_grad_();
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
                             RecomputeOperands{stage, x.options(), x.sizes().vec(), onHost && x.is_cuda()});
}

} // namespace luthier::ops
