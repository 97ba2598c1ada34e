#include "core/engine/ops/mixture.h"

#include "core/engine/ops/autograd.h"
#include "core/engine/ops/dispatch.h"

namespace luthier::ops {
namespace {

/// Its weight, bias, A and B, each undefined unless it is trained.
std::array<at::Tensor, 4> trainedOf(const StackedLinear &linear)
{
    std::array all{linear.weight->trainable(), linear.bias, linear.a, linear.b};
    for (at::Tensor &tensor : all) {
        if (tensor.defined() && !tensor.requires_grad())
            tensor.reset();
    }
    return all;
}

bool learns(const StackedLinear &linear)
{
    return std::ranges::any_of(trainedOf(linear), &at::Tensor::defined);
}

/// A StackedLinear during one pass.
class StackPass
{
public:
    struct Result {
        at::Tensor whole;
        at::Tensor low; ///< LoRA's product of the rank's width, times its scale
    };

    StackPass(const StackedLinear &linear, const at::Tensor &like)
        : m_linear(linear)
        , m_isBuiltin(!linear.weight->builtinProduct(like, Direction::Forward, {0, 1}).terms.empty())
    {
        const MatrixRoute route = m_isBuiltin ? MatrixRoute::Builtin : MatrixRoute::Blas;
        if (linear.a.defined()) {
            m_a.emplace(linear.a, route);
            m_b.emplace(linear.b, route);
        }
    }

    Result multiply(const Groups &groups, const at::Tensor &x, Direction direction) const
    {
        const bool isBack = direction == Direction::Back;
        Result result;
        std::vector<GroupedTerm> terms{{x, m_linear.weight.get()}};
        if (m_a) {
            result.low = multiplyGroups(groups, {{x, isBack ? &*m_b : &*m_a}}, direction, {}, m_linear.scale);
            terms.push_back({result.low, isBack ? &*m_a : &*m_b});
        }
        result.whole = multiplyGroups(groups, terms, direction, isBack ? at::Tensor() : m_linear.bias);
        return result;
    }

    /// What each of the trained tensors read in the forward pass, and the gradient of what it gave.
    void learn(const Groups &groups, const Result &read, const at::Tensor &readByBias, const Result &slopes)
    {
        const std::array trained = trainedOf(m_linear);
        const std::array inputs{read.whole, readByBias, read.whole, read.low};
        const std::array outputs{slopes.whole, slopes.whole, slopes.low, slopes.whole};
        for (size_t i = 0; i < trained.size(); ++i) {
            if (!trained[i].defined())
                continue;
            if (!m_sums[i].defined())
                m_sums[i] = heldGradient(trained[i]);
            addGroupGradients(groups, outputs[i], inputs[i], m_isBuiltin, m_sums[i].view({m_sums[i].size(0), -1}));
        }
    }

    void appendGradients(Gradients &all) const
    {
        const std::array trained = trainedOf(m_linear);
        for (size_t i = 0; i < trained.size(); ++i) {
            if (trained[i].defined())
                all.push_back(unheldGradient(trained[i], m_sums[i]));
        }
    }

private:
    const StackedLinear &m_linear;
    bool m_isBuiltin;
    std::optional<PlainWeight> m_a;
    std::optional<PlainWeight> m_b;
    std::array<at::Tensor, 4> m_sums;
};

struct MixOperands {
    Mixture mixture;
    Dispatch dispatch;
};

/// Appends to `saved`, if given, each run's first product and its two products of LoRA.
at::Tensor mixed(const at::Tensor &x, const at::Tensor &weights, const MixOperands &operands, Gradients *saved)
{
    const auto &[mixture, dispatch] = operands;
    const StackPass input(mixture.input, x);
    const StackPass output(mixture.output, x);
    at::Tensor y;
    for (const Dispatch::Run &run : dispatch.runs()) {
        const auto inner = input.multiply(run.groups, x.index_select(0, run.tokens), Direction::Forward);
        const auto outer = output.multiply(run.groups, mixture.between.of(inner.whole), Direction::Forward);
        dispatch.collect(run, outer.whole, weights, y);
        if (saved)
            saved->insert(saved->end(), {inner.whole, inner.low, outer.low});
    }
    return y.to(x.scalar_type());
}

/// The differentiable inputs after the weights are the trainedOf() both products.
struct Mix : torch::autograd::Function<Mix> {
    static at::Tensor forward(Context *context, const at::Tensor &x, const at::Tensor &weights, at::TensorList,
                              const at::Tensor &choices, const MixOperands &operands)
    {
        Gradients saved{learns(operands.mixture.input) ? x : at::Tensor(), weights, choices};
        at::Tensor y = mixed(x, weights, operands, &saved);
        context->save_for_backward(saved);
        keep(context, operands);
        return y;
    }

    // A weight's gradient is dy · (W h + bias) = (dy W) · h + dy · bias, so the experts' results need not be kept.
    static Gradients backward(Context *context, const Gradients &upstream)
    {
        const auto &[mixture, dispatch] = kept<MixOperands>(context);
        const Gradients saved = context->get_saved_variables();
        const at::Tensor dy = upstream[0].contiguous();
        const at::Tensor factors = dispatch.sorted(saved[1].detach()).to(dy.scalar_type()).unsqueeze(1);
        StackPass input(mixture.input, dy);
        StackPass output(mixture.output, dy);
        at::Tensor dx;
        std::vector<at::Tensor> dFactors;
        for (auto own = saved.begin() + 3; const Dispatch::Run &run : dispatch.runs()) {
            const at::Tensor &inner = *own++;
            const at::Tensor &innerLow = *own++;
            const at::Tensor &outerLow = *own++;
            const at::Tensor factor = factors.narrow(0, run.rows.first, run.rows.count);
            at::Tensor dInner;
            {
                const at::Tensor dOuter = dy.index_select(0, run.tokens);
                const at::Tensor hidden = mixture.between.of(inner);
                const auto [dHidden, dLow] = output.multiply(run.groups, dOuter, Direction::Back);
                dFactors.push_back(dHidden.mul(hidden).sum(1, false, at::kFloat));
                if (learns(mixture.output))
                    output.learn(run.groups, {hidden.mul_(factor), outerLow.defined() ? outerLow * factor : outerLow},
                                 factor, {dOuter, dLow});
                dInner = mixture.between.back(inner, dHidden.mul_(factor));
            }
            const auto [dRows, dLow] = input.multiply(run.groups, dInner, Direction::Back);
            dispatch.collect(run, dRows, {}, dx);
            if (learns(mixture.input))
                input.learn(run.groups, {saved[0].index_select(0, run.tokens), innerLow}, at::ones_like(factor),
                            {dInner, dLow});
        }
        const at::Tensor dWeights = dispatch.unsorted(dFactors.size() == 1 ? dFactors[0] : at::cat(dFactors));
        if (const at::Tensor &bias = mixture.output.bias; bias.defined())
            dWeights.add_(dy.to(at::kFloat).mm(bias.view({mixture.experts, -1}).t()).gather(1, saved[2]));
        Gradients result{dx.to(dy.scalar_type()), dWeights};
        input.appendGradients(result);
        output.appendGradients(result);
        result.resize(result.size() + 2);
        return result;
    }
};

/// Of every expert for every row: [experts, rows, outputs].
at::Tensor plainProducts(const at::Tensor &x, const StackedLinear &linear, int64_t experts)
{
    const auto turned = [&](const at::Tensor &stack) { return stack.unflatten(0, {experts, -1}).mT(); };
    const Weight &weight = *linear.weight;
    at::Tensor y = x.matmul(
        turned(weight.trainable().defined() ? weight.trainable() : weight.rows(0, weight.outputs(), at::kFloat)));
    if (linear.a.defined())
        y = y + x.matmul(turned(linear.a)).matmul(turned(linear.b)) * linear.scale;
    return linear.bias.defined() ? y + linear.bias.view({experts, 1, -1}) : y;
}

} // namespace

bool Mixture::waitsForGpu() const
{
    return !groupsOnGpu(*input.weight) || !groupsOnGpu(*output.weight);
}

at::Tensor mix(const at::Tensor &x, const at::Tensor &choices, const at::Tensor &weights, const Mixture &mixture)
{
    const MixOperands operands{
        mixture, Dispatch(choices, mixture.experts, x.is_cuda() && !mixture.waitsForGpu(), suitsCpuKernels(x))};
    if (!at::GradMode::is_enabled())
        return mixed(withDenseRows(x), weights.contiguous(), operands, nullptr);
    std::vector<at::Tensor> trained;
    for (const StackedLinear *linear : {&mixture.input, &mixture.output})
        std::ranges::copy_if(trainedOf(*linear), std::back_inserter(trained), &at::Tensor::defined);
    return Mix::apply(withDenseRows(x), weights.contiguous(), at::TensorList(trained), choices, operands);
}

at::Tensor reference::mix(const at::Tensor &x, const at::Tensor &choices, const at::Tensor &weights,
                          const Mixture &mixture)
{
    const auto &[activation, gated, clamp] = mixture.between;
    const at::Tensor inner = plainProducts(x, mixture.input, mixture.experts).flatten(0, 1);
    const at::Tensor hidden = gated ? reference::gate(inner, activation, clamp) : activate(inner, activation);
    const at::Tensor results =
        plainProducts(hidden.unflatten(0, {mixture.experts, -1}), mixture.output, mixture.experts);
    const at::Tensor shares = weights.new_zeros({x.size(0), mixture.experts}).scatter(1, choices, weights);
    return (results * shares.t().unsqueeze(2)).sum(0);
}

} // namespace luthier::ops
