#include "core/engine/ops/recompute.h"

#include "core/engine/ops/autograd.h"

#include <algorithm>
#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

struct RecomputeOperands {
    Stage stage;
    std::vector<bool> wantsGradient; ///< for each input
    at::TensorOptions place;         ///< of the first, as is the shape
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
    static Gradients forward(Context *context, at::TensorList inputs, const RecomputeOperands &operands)
    {
        Gradients saved = inputs.slice(1).vec();
        std::ranges::move(operands.onHost ? sentToHost(inputs[0]) : Gradients{inputs[0]}, std::back_inserter(saved));
        context->save_for_backward(saved);
        context->set_materialize_grads(false);
        keep(context, operands);
        return operands.stage(inputs.vec());
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<RecomputeOperands>(context);
        const Gradients saved = context->get_saved_variables();
        const auto ofFirst = saved.begin() + std::ssize(operands.wantsGradient) - 1;
        Gradients inputs{operands.onHost ? fetched(Gradients(ofFirst, saved.end()), operands) : *ofFirst};
        inputs.insert(inputs.end(), saved.begin(), ofFirst);
        for (size_t i = 0; i < inputs.size(); ++i)
            inputs[i] = inputs[i].detach().requires_grad_(operands.wantsGradient[i]);
        const at::AutoGradMode withGraph(true);
        const Gradients all = operands.stage(inputs);
        Gradients outputs;
        Gradients seeds;
        for (size_t i = 0; i < all.size(); ++i) {
            if (upstream[i].defined() && all[i].requires_grad()) {
                outputs.push_back(all[i]);
                seeds.push_back(upstream[i]);
            }
        }
        torch::autograd::backward(outputs, seeds);
        Gradients gradients(inputs.size() + 1); // the operands have none
        std::ranges::transform(inputs, gradients.begin(), [](const at::Tensor &input) { return input.grad(); });
        return gradients;
    }
};

} // namespace

std::vector<at::Tensor> recomputed(const Stage &stage, std::vector<at::Tensor> inputs, bool onHost)
{
    // Autograd sees no weight among the inputs, so without this it would skip the first stage after frozen embeddings.
    at::Tensor &x = inputs[0];
    if (!x.requires_grad())
        x = x.detach().requires_grad_();
    RecomputeOperands operands{stage, {}, x.options(), x.sizes().vec(), onHost && x.is_cuda()};
    for (const at::Tensor &input : inputs)
        operands.wantsGradient.push_back(input.requires_grad());
    return Recomputed::apply(at::TensorList(inputs), operands);
}

} // namespace luthier::ops
