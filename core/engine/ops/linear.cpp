#include "core/engine/ops/linear.h"

#include "core/engine/ops/autograd.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/mm.h>

namespace luthier::ops {
namespace {

struct Operands {
    WeightPointer weight;
    at::Tensor bias;
    std::vector<LoraTerm> terms;
    bool inputNeedsGradient = false;
    bool biasNeedsGradient = false;
    bool termsNeedGradient = false;
};

/// Every term's A, stacked, so that x is read once for all of them.
at::Tensor stackedA(const std::vector<LoraTerm> &terms, at::ScalarType type)
{
    std::vector<at::Tensor> matrices;
    matrices.reserve(terms.size());
    for (const LoraTerm &term : terms)
        matrices.push_back(term.a);
    return (matrices.size() == 1 ? matrices[0] : at::cat(matrices)).to(type);
}

/// The differentiable inputs after x are, where they need a gradient: the weight, the bias, then each A and B.
struct FusedLinear : torch::autograd::Function<FusedLinear> {
    static at::Tensor forward(Context *context, const at::Tensor &x, at::TensorList, const Operands &operands)
    {
        const at::ScalarType type = x.scalar_type();
        at::Tensor y = operands.weight->multiply(x);
        if (operands.bias.defined())
            y.add_(operands.bias.to(type));

        at::Tensor low; // [tokens, all ranks]
        if (!operands.terms.empty())
            low = at::mm(x, stackedA(operands.terms, type).t());
        int64_t column = 0;
        for (const auto &[a, b, offset, scale] : operands.terms) {
            y.narrow(1, offset, b.size(0)).addmm_(low.narrow(1, column, a.size(0)), b.to(type).t(), 1, scale);
            column += a.size(0);
        }

        const bool needsX = operands.termsNeedGradient || operands.weight->trainable().defined();
        context->save_for_backward({needsX ? x : at::Tensor(), low});
        keep(context, operands);
        return y;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<Operands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor &x = saved[0];
        const at::Tensor dy = upstream[0].contiguous();

        Gradients result{operands.inputNeedsGradient ? operands.weight->multiplyBack(dy) : at::Tensor()};
        if (operands.weight->trainable().defined())
            result.push_back(at::mm(dy.t(), x));
        if (operands.biasNeedsGradient)
            result.push_back(dy.sum(0, false, at::kFloat));
        if (!operands.terms.empty())
            addTermGradients(operands, x, saved[1], dy, result);
        result.emplace_back(); // for `operands`
        return result;
    }

    static void addTermGradients(const Operands &operands, const at::Tensor &x, const at::Tensor &low,
                                 const at::Tensor &dy, Gradients &result)
    {
        const at::ScalarType type = dy.scalar_type();
        const at::Tensor dLow = low.new_empty(low.sizes());
        int64_t column = 0;
        for (const auto &[a, b, offset, scale] : operands.terms) {
            dLow.narrow(1, column, a.size(0)).addmm_(dy.narrow(1, offset, b.size(0)), b.to(type), 0, scale);
            column += a.size(0);
        }
        if (operands.inputNeedsGradient)
            result[0].addmm_(dLow, stackedA(operands.terms, type));
        if (!operands.termsNeedGradient)
            return;

        const at::Tensor dA = at::mm(dLow.t(), x);
        column = 0;
        for (const auto &[a, b, offset, scale] : operands.terms) {
            result.push_back(dA.narrow(0, column, a.size(0)));
            result.push_back(at::mm(dy.narrow(1, offset, b.size(0)).t(), low.narrow(1, column, a.size(0))).mul_(scale));
            column += a.size(0);
        }
    }
};

} // namespace

at::Tensor linear(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms)
{
    const Operands operands{weight,
                            bias,
                            terms,
                            x.requires_grad(),
                            bias.defined() && bias.requires_grad(),
                            !terms.empty() && terms[0].a.requires_grad()};
    std::vector<at::Tensor> trained;
    if (weight->trainable().defined())
        trained.push_back(weight->trainable());
    if (operands.biasNeedsGradient)
        trained.push_back(bias);
    for (const LoraTerm &term : terms) {
        if (operands.termsNeedGradient)
            trained.insert(trained.end(), {term.a, term.b});
    }
    return FusedLinear::apply(x, at::TensorList(trained), operands);
}

at::Tensor loraUpdate(const at::Tensor &x, const LoraTerm &term)
{
    return at::linear(at::linear(x, term.a.to(x.scalar_type())), term.b.to(x.scalar_type())) * term.scale;
}

at::Tensor reference::linear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &bias,
                             const std::vector<LoraTerm> &terms)
{
    at::Tensor y = at::linear(x, weight, bias).clone();
    for (const LoraTerm &term : terms)
        y.narrow(1, term.offset, term.b.size(0)).add_(loraUpdate(x, term));
    return y;
}

} // namespace luthier::ops
