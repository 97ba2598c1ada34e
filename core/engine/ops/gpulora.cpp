#include "core/engine/ops/gpulora.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

struct LoraOperands {
    WeightPointer weight;
    at::Tensor bias;
    std::vector<LoraTerm> terms;
    Dropout dropout;
    bool inputNeedsGradient = false;

    int64_t copies() const { return dropout.isOn() ? std::ssize(terms) : 1; }

    /// `own` has a matrix for each A and B in turn.
    std::pair<gpu::Mosaic, gpu::Mosaic> mosaics(const at::Tensor &allA, const at::Tensor &allB,
                                                at::TensorList own) const
    {
        gpu::Mosaic ofA{matrixOf(allA)};
        gpu::Mosaic ofB{matrixOf(allB)};
        for (int64_t i = 0, firstRank = 0; const LoraTerm &term : terms) {
            const int64_t rank = term.a.size(0);
            const int64_t inputs = term.a.size(1);
            ofA.tiles[i] = {own[2 * i].data_ptr<float>(), firstRank, rank, dropout.isOn() ? i * inputs : 0, inputs, 1};
            ofB.tiles[i] = {own[2 * i + 1].data_ptr<float>(), term.offset, term.b.size(0), firstRank, rank,
                            static_cast<float>(term.scale)};
            firstRank += rank;
            ++i;
        }
        return {ofA, ofB};
    }

    gpu::Dropping dropping() const
    {
        gpu::Dropping result{dropout.rowKeys.const_data_ptr<int64_t>(), {}, dropout.probability};
        std::ranges::transform(terms, result.salts,
                               [](const LoraTerm &term) { return static_cast<uint32_t>(term.salt); });
        return result;
    }

    /// What A multiplies.
    at::Tensor inputOf(const at::Tensor &x) const
    {
        if (!dropout.isOn())
            return x;
        at::Tensor all = emptyLike(x, {x.size(0), copies() * x.size(1)});
        gpuKernelsFor(x)->drop(dropping(), matrixOf(x), matrixOf(all));
        return all;
    }
};

/// The small products come first, and the weight's adds to them: it reads them while it is busy anyway.
struct GpuLora : torch::autograd::Function<GpuLora> {
    static at::Tensor forward(Context *context, const at::Tensor &x, at::TensorList matrices,
                              const LoraOperands &operands)
    {
        const int64_t ranks = (allRanks(operands.terms) + 7) / 8 * 8; // as tensor cores want it
        const at::Tensor allA = emptyLike(x, {ranks, operands.copies() * x.size(1)});
        const at::Tensor allB = emptyLike(x, {operands.weight->outputs(), ranks});
        std::apply(gpuKernelsFor(x)->layTiles, operands.mosaics(allA, allB, matrices));
        const at::Tensor low = at::mm(operands.inputOf(x), allA.t());
        at::Tensor y = operands.bias.defined() ? at::addmm(operands.bias.to(x.scalar_type()), low, allB.t())
                                               : at::mm(low, allB.t());
        operands.weight->addProduct(y, x, Direction::Forward);
        context->save_for_backward({x, low, allA, allB});
        keep(context, operands);
        return y;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<LoraOperands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &x = saved[0];
        const at::Tensor dy = upstream[0].contiguous();
        const gpu::Kernels &kernels = *gpuKernelsFor(dy);
        const at::Tensor dLow = at::mm(dy, saved[3]);
        Gradients result(2 + 2 * operands.terms.size());
        if (operands.inputNeedsGradient) {
            result[0] = at::mm(dLow, saved[2]);
            if (operands.dropout.isOn()) {
                const at::Tensor dCopies = std::exchange(result[0], emptyLike(x, x.sizes()));
                kernels.dropBack(operands.dropping(), matrixOf(dCopies), matrixOf(result[0]));
            }
            operands.weight->addProduct(result[0], dy, Direction::Back);
        }
        if (!operands.terms[0].a.requires_grad())
            return result;

        const std::vector<at::Tensor> matrices = matricesOf(operands.terms);
        std::vector<at::Tensor> sums;
        std::ranges::transform(matrices, std::back_inserter(sums), heldGradient);
        const at::Tensor dAllA = at::mm(dLow.t(), operands.inputOf(x));
        const at::Tensor dAllB = at::mm(dy.t(), saved[1]);
        std::apply(kernels.addToTiles, operands.mosaics(dAllA, dAllB, sums));
        std::ranges::transform(matrices, sums, result.begin() + 1, unheldGradient);
        return result;
    }
};

} // namespace

bool suitsGpuLora(const at::Tensor &x, const Weight &weight, const at::Tensor &bias, const std::vector<LoraTerm> &terms)
{
    return gpuKernelsFor(x) && !terms.empty() && terms.size() <= gpu::Mosaic::mostTiles && !weight.trainable().defined()
           && !(bias.defined() && bias.requires_grad())
           && std::ranges::none_of(terms, [](const LoraTerm &term) { return term.rows.has_value(); });
}

at::Tensor gpuLora(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                   const std::vector<LoraTerm> &terms, const Dropout &dropout)
{
    const std::vector<at::Tensor> matrices = matricesOf(terms);
    return GpuLora::apply(withDenseRows(x), at::TensorList(matrices),
                          LoraOperands{weight, bias, terms, dropout, x.requires_grad()});
}

} // namespace luthier::ops
