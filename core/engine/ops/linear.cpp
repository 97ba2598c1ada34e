#include "core/engine/ops/linear.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/scratch.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/ops/autograd.h"
#include "core/engine/ops/gating.h"
#include "core/engine/ops/gpulora.h"
#include "core/engine/ops/rmsnorm.h"
#include "core/engine/ops/views.h"

namespace luthier::ops {
namespace {

using cpu::RowsAre;

struct LinearOperands {
    WeightPointer weight;
    at::Tensor bias;
    std::vector<LoraTerm> terms;
    Dropout dropout; ///< only on the builtin route
    bool inputNeedsGradient = false;
    bool biasNeedsGradient = false;
    bool termsNeedGradient = false;
    std::function<at::Tensor()> remakeInput; ///< in place of keeping it
};

struct Output {
    at::Tensor y;
    at::Tensor low; ///< x Aᵀ of each term, side by side; from the builtin route, times its scale
};

struct TermGradients {
    at::Tensor dx;
    Gradients matrices; ///< of each A and B
};

/// Calls visit(term, its first column among all ranks).
template <typename Visit>
void forEachTerm(const std::vector<LoraTerm> &terms, const Visit &visit)
{
    int64_t column = 0;
    for (const LoraTerm &term : terms)
        visit(term, std::exchange(column, column + term.a.size(0)));
}

RowRange rowsOf(const LoraTerm &term, const at::Tensor &x)
{
    return term.rows.value_or(RowRange{0, x.size(0)});
}

/// Every term's A, stacked, so that x is read once for all of them.
at::Tensor stackedA(const std::vector<LoraTerm> &terms, at::ScalarType type)
{
    std::vector<at::Tensor> matrices;
    matrices.reserve(terms.size());
    for (const LoraTerm &term : terms)
        matrices.push_back(term.a);
    return (matrices.size() == 1 ? matrices[0] : at::cat(matrices)).to(type);
}

Output forwardByLibrary(const at::Tensor &x, const LinearOperands &operands)
{
    const at::ScalarType type = x.scalar_type();
    Output output{operands.weight->multiply(x)};
    if (operands.bias.defined())
        output.y.add_(operands.bias.to(type));
    if (!operands.terms.empty())
        output.low = at::mm(x, stackedA(operands.terms, type).t());
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        const auto [first, count] = rowsOf(term, x);
        output.y.narrow(0, first, count)
            .narrow(1, term.offset, term.b.size(0))
            .addmm_(output.low.narrow(0, first, count).narrow(1, column, term.a.size(0)), term.b.to(type).t(), 1,
                    term.scale);
    });
    return output;
}

TermGradients backByLibrary(const at::Tensor &x, const at::Tensor &low, const at::Tensor &dy,
                            const LinearOperands &operands)
{
    TermGradients result{operands.inputNeedsGradient ? operands.weight->multiply(dy, Direction::Back) : at::Tensor()};
    if (operands.terms.empty())
        return result;
    const at::ScalarType type = dy.scalar_type();
    const at::Tensor dLow = low.new_empty(low.sizes());
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        dLow.narrow(1, column, term.a.size(0))
            .addmm_(dy.narrow(1, term.offset, term.b.size(0)), term.b.to(type), 0, term.scale);
    });
    if (operands.inputNeedsGradient)
        result.dx.addmm_(dLow, stackedA(operands.terms, type));
    if (!operands.termsNeedGradient)
        return result;
    const at::Tensor dA = at::mm(dLow.t(), x);
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        result.matrices.push_back(dA.narrow(0, column, term.a.size(0)));
        result.matrices.push_back(
            at::mm(dy.narrow(1, term.offset, term.b.size(0)).t(), low.narrow(1, column, term.a.size(0)))
                .mul_(term.scale));
    });
    return result;
}

cpu::Matrix slopesOf(const LoraTerm &term, const at::Tensor &dy)
{
    return matrixOf(dy).someColumns(term.offset, term.b.size(0));
}

at::Tensor inputOf(const LoraTerm &term, const at::Tensor &x, const Dropout &dropout)
{
    return dropout.isOn() ? dropout.onCpu(x, term.salt) : x;
}

/// Each LoRA term is a few more steps of the weight's own product.
Output forwardBuiltin(const at::Tensor &x, const LinearOperands &operands, cpu::Product whole)
{
    Output output{resultFor(whole, x)};
    whole.bias = operands.bias.defined() ? operands.bias.const_data_ptr<float>() : nullptr;
    if (!operands.terms.empty())
        output.low = emptyLike(x, {x.size(0), allRanks(operands.terms)});
    if (std::ranges::any_of(operands.terms, [](const LoraTerm &term) { return term.rows.has_value(); }))
        output.low.zero_();
    std::vector<cpu::Product> narrowings;
    std::vector<at::Tensor> inputs;
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        const cpu::Matrix low = matrixOf(output.low).someColumns(column, term.a.size(0));
        const RowRange rows = rowsOf(term, x);
        narrowings.push_back(
            {low.someRows(rows.first, rows.count),
             {{rows.of(inputs.emplace_back(inputOf(term, x, operands.dropout))), matrixOf(term.a), RowsAre::Outputs}},
             nullptr,
             static_cast<float>(term.scale)});
        whole.terms.push_back({low, matrixOf(term.b), RowsAre::Outputs, term.offset});
    });
    cpu::compute(narrowings);
    inputs.clear();
    cpu::compute(whole);
    return output;
}

/// Those of each A and B, added to the ones that they hold. `dLow` is that of the rank-sized products.
Gradients matrixGradients(const at::Tensor &x, const at::Tensor &low, const at::Tensor &dy, const at::Tensor &dLow,
                          const LinearOperands &operands)
{
    const at::Tensor lowByRank = transposed(low);
    const at::Tensor dLowByRank = transposed(dLow);
    // Each has a row for each of its rank, so B's is transposed.
    const at::Tensor ofAllA = emptyLike(x, {low.size(1), x.size(1)}, at::kFloat);
    std::vector<cpu::Matrix> byRank;
    std::vector<cpu::Product> products;
    std::vector<at::Tensor> alive;
    const auto addProductOfA = [&](RowRange ranks, const at::Tensor &input) {
        products.push_back({ranks.of(ofAllA), {{ranks.of(dLowByRank), matrixOf(input), RowsAre::Inputs}}});
    };
    if (!operands.dropout.isOn()) // x is then read once for all terms
        addProductOfA({0, low.size(1)}, x);
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        const RowRange ranks{column, term.a.size(0)};
        if (operands.dropout.isOn())
            addProductOfA(ranks, alive.emplace_back(inputOf(term, x, operands.dropout)));
        products.push_back({.terms = {{ranks.of(lowByRank), slopesOf(term, dy), RowsAre::Inputs}}});
        alive.push_back(resultFor(products.back(), x, at::kFloat));
        byRank.insert(byRank.end(), {ranks.of(ofAllA), products.back().result});
    });
    cpu::compute(products);

    const std::vector<at::Tensor> matrices = matricesOf(operands.terms);
    Gradients sums;
    std::ranges::transform(matrices, std::back_inserter(sums), heldGradient);
    cpu::forEachTask(std::ssize(sums), [&](int64_t index) {
        thread_local cpu::Scratch space;
        cpu::Matrix own = byRank[index];
        if (index % 2 == 1) {
            own = space.matrix(own.columns, own.rows);
            cpu::kernels().transpose(byRank[index], own);
        }
        cpu::kernels().convert(own, 1, nullptr, true, matrixOf(sums[index]));
    });
    std::ranges::transform(matrices, sums, sums.begin(), unheldGradient);
    return sums;
}

TermGradients backBuiltin(const at::Tensor &x, const at::Tensor &low, const at::Tensor &dy,
                          const LinearOperands &operands, cpu::Product whole)
{
    TermGradients result;
    const at::Tensor dLow = low.defined() ? emptyLike(low, low.sizes()) : at::Tensor();
    std::vector<cpu::Product> narrowings;
    std::vector<cpu::Term> widenings;
    forEachTerm(operands.terms, [&](const LoraTerm &term, int64_t column) {
        const cpu::Matrix own = matrixOf(dLow).someColumns(column, term.a.size(0));
        narrowings.push_back(
            {own, {{slopesOf(term, dy), matrixOf(term.b), RowsAre::Inputs}}, nullptr, static_cast<float>(term.scale)});
        (operands.dropout.isOn() ? widenings : whole.terms).push_back({own, matrixOf(term.a), RowsAre::Inputs});
    });
    cpu::compute(narrowings);
    if (operands.termsNeedGradient) // while dy is still in the cache
        result.matrices = matrixGradients(x, low, dy, dLow, operands);
    if (!operands.inputNeedsGradient)
        return result;
    result.dx = resultFor(whole, dy);
    cpu::compute(whole);
    for (size_t index = 0; index < widenings.size(); ++index) {
        cpu::Product product{.terms = {widenings[index]}};
        const at::Tensor unmasked = resultFor(product, dy);
        cpu::compute(product);
        operands.dropout.onCpu(unmasked, operands.terms[index].salt, result.dx);
    }
    return result;
}

Output outputOf(const at::Tensor &x, const LinearOperands &operands)
{
    cpu::Product whole = operands.weight->builtinProduct(x, Direction::Forward);
    return whole.terms.empty() ? forwardByLibrary(x, operands) : forwardBuiltin(x, operands, std::move(whole));
}

bool needsInput(const LinearOperands &operands)
{
    return operands.termsNeedGradient || operands.weight->trainable().defined();
}

/// A CPU computes these about as fast as it would fetch them from main memory.
std::function<at::Tensor()> remakeOf(const at::Tensor &x)
{
    if (!x.is_cpu())
        return {};
    const auto ofNorm = remakeOfNorm(x);
    return ofNorm ? ofNorm : remakeOfGate(x);
}

/// The differentiable inputs after x are, where they need a gradient: the weight, the bias, then each A and B.
struct FusedLinear : torch::autograd::Function<FusedLinear> {
    static at::Tensor forward(Context *context, const at::Tensor &x, at::TensorList, const LinearOperands &operands)
    {
        const auto [y, low] = outputOf(x, operands);
        context->save_for_backward({needsInput(operands) && !operands.remakeInput ? x : at::Tensor(), low});
        keep(context, operands);
        return y;
    }

    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &operands = kept<LinearOperands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor x = operands.remakeInput ? operands.remakeInput() : saved[0];
        const at::Tensor dy = upstream[0].contiguous();
        cpu::Product whole = operands.weight->builtinProduct(dy, Direction::Back);
        const bool builtin = !whole.terms.empty();
        const auto [dx, ofTerms] = builtin ? backBuiltin(x, saved[1], dy, operands, std::move(whole))
                                           : backByLibrary(x, saved[1], dy, operands);
        Gradients result{dx};
        if (const at::Tensor weight = operands.weight->trainable(); weight.defined()) {
            const at::Tensor sum = heldGradient(weight);
            addWeightGradient(dy, x, builtin, sum);
            result.push_back(unheldGradient(weight, sum));
        }
        if (operands.biasNeedsGradient)
            result.push_back(dy.sum(0, false, at::kFloat));
        result.insert(result.end(), ofTerms.begin(), ofTerms.end());
        result.emplace_back(); // for `operands`
        return result;
    }
};

/// Through ordinary autograd.
at::Tensor withUpdates(at::Tensor y, const at::Tensor &x, const std::vector<LoraTerm> &terms, const Dropout &dropout,
                       decltype(&keyedDropout) drop)
{
    const at::ScalarType type = x.scalar_type();
    for (const LoraTerm &term : terms) {
        const at::Tensor input = dropout.isOn() ? drop(x, dropout, term.salt) : x;
        const at::Tensor update = at::linear(at::linear(input, term.a.to(type)), term.b.to(type)) * term.scale;
        y = y.add(at::constant_pad_nd(update, {term.offset, y.size(1) - term.offset - term.b.size(0)}));
    }
    return y;
}

} // namespace

int64_t allRanks(const std::vector<LoraTerm> &terms)
{
    int64_t ranks = 0;
    for (const LoraTerm &term : terms)
        ranks += term.a.size(0);
    return ranks;
}

std::vector<at::Tensor> matricesOf(const std::vector<LoraTerm> &terms)
{
    std::vector<at::Tensor> matrices;
    for (const LoraTerm &term : terms)
        matrices.insert(matrices.end(), {term.a, term.b});
    return matrices;
}

at::Tensor linear(const at::Tensor &x, const WeightPointer &weight, const at::Tensor &bias,
                  const std::vector<LoraTerm> &terms, const Dropout &dropout)
{
    if (suitsGpuLora(x, *weight, bias, terms))
        return gpuLora(x, weight, bias, terms, dropout);
    if (dropout.isOn() && weight->builtinProduct(withDenseRows(x), Direction::Forward).terms.empty())
        return withUpdates(linear(x, weight, bias, {}), x, terms, dropout, keyedDropout);
    LinearOperands operands{weight,
                            bias,
                            terms,
                            dropout,
                            x.requires_grad(),
                            bias.defined() && bias.requires_grad(),
                            !terms.empty() && terms[0].a.requires_grad()};
    if (!at::GradMode::is_enabled())
        return outputOf(withDenseRows(x), operands).y;
    std::vector<at::Tensor> trained;
    if (weight->trainable().defined())
        trained.push_back(weight->trainable());
    if (operands.biasNeedsGradient)
        trained.push_back(bias);
    if (operands.termsNeedGradient)
        std::ranges::move(matricesOf(terms), std::back_inserter(trained));
    const at::Tensor dense = withDenseRows(x);
    if (needsInput(operands))
        operands.remakeInput = remakeOf(dense);
    return FusedLinear::apply(dense, at::TensorList(trained), operands);
}

at::Tensor reference::linear(const at::Tensor &x, const at::Tensor &weight, const at::Tensor &bias,
                             const std::vector<LoraTerm> &terms, const Dropout &dropout)
{
    return withUpdates(at::linear(x, weight, bias), x, terms, dropout, reference::keyedDropout);
}

} // namespace luthier::ops
