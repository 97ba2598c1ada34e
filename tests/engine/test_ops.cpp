// Each fused op against its plain twin, in values and gradients, on awkward shapes.
#include "core/engine/ops/attention.h"
#include "core/engine/ops/dropout.h"
#include "core/engine/ops/gating.h"
#include "core/engine/ops/head.h"
#include "core/engine/ops/linear.h"
#include "core/engine/ops/rmsnorm.h"
#include "core/engine/ops/rotary.h"
#include "tests/engine/check.h"

#include <torch/csrc/autograd/autograd.h>

using namespace luthier;
using namespace luthier::ops;

namespace {

using Form = std::function<at::Tensor(const at::Tensor &)>;

at::Tensor noise(at::IntArrayRef shape, bool trainable = true)
{
    return at::randn(shape, at::TensorOptions(check::device())).requires_grad_(trainable);
}

/// The first input is the activation. In bf16, which keeps 8 bits, a few roundings add up to some percent.
void compare(const std::string &name, const Form &fast, const Form &plain, std::vector<at::Tensor> inputs)
{
    std::erase_if(inputs, [](const at::Tensor &input) { return !input.requires_grad(); });
    const at::Tensor expected = plain(inputs[0]);
    const at::Tensor upstream = at::randn_like(expected);
    const auto gradients = torch::autograd::grad({expected}, inputs, {upstream});
    for (const auto &[type, tolerance] : {std::pair{at::kFloat, 2e-5}, {at::kBFloat16, 4e-2}}) {
        const at::Tensor actual = fast(inputs[0].to(type));
        check::close(actual, expected, name, tolerance);
        const auto actualGradients = torch::autograd::grad({actual}, inputs, {upstream.to(actual.scalar_type())});
        for (size_t i = 0; i < inputs.size(); ++i)
            check::close(actualGradients[i], gradients[i], tr("%1, gradient %2", name, i), tolerance);
    }
}

void linearMatches()
{
    for (const MatrixRoute route : {MatrixRoute::Blas, at::hasMKLDNN() ? MatrixRoute::OneDnn : MatrixRoute::Blas}) {
        for (const bool trained : {false, true}) {
            const at::Tensor weight = noise({29, 13}, trained);
            const at::Tensor bias = noise({29}, trained);
            const std::vector<LoraTerm> terms{{noise({3, 13}), noise({11, 3}), 0, 2},
                                              {noise({5, 13}), noise({7, 5}), 22, 0.5}};
            compare(
                "linear",
                [&](const at::Tensor &x) {
                    return linear(x, std::make_shared<PlainWeight>(weight, route), bias, terms);
                },
                [&](const at::Tensor &x) { return reference::linear(x, weight, bias, terms); },
                {noise({37, 13}), weight, bias, terms[0].a, terms[0].b, terms[1].a, terms[1].b});
        }
    }
}

void headMatches()
{
    const at::Tensor targets = at::randint(101, {37}, at::TensorOptions(check::device()).dtype(at::kLong));
    for (const HeadOptions options : {HeadOptions{1, 0, 16}, {0.5, 3, 5}}) {
        for (const bool trained : {false, true}) {
            const at::Tensor head = noise({101, 8}, trained);
            const auto weight = std::make_shared<PlainWeight>(head, MatrixRoute::Blas);
            compare(
                "head", [&](const at::Tensor &x) { return targetLogProbabilities(x, weight, targets, options); },
                [&](const at::Tensor &x) { return reference::targetLogProbabilities(x, head, targets, options); },
                {noise({37, 8}), head});
            const at::Tensor extreme = noise({37, 8}, false) * 500; // most targets' probabilities underflow
            check::close(targetLogProbabilities(extreme, weight, targets, options),
                         reference::targetLogProbabilities(extreme, head, targets, options), "extreme logits");
        }
    }
}

void elementwiseOpsMatch()
{
    const at::Tensor weight = noise({19});
    compare(
        "norm", [&](const at::Tensor &x) { return rmsNorm(x, weight, 0.1); },
        [&](const at::Tensor &x) { return reference::rmsNorm(x, weight, 0.1); }, {noise({7, 3, 19}), weight});
    const Rotation rotation{noise({7, 1, 4}, false), noise({7, 1, 4}, false)};
    for (const int64_t size : {8, 11}) {
        compare(
            "rotation",
            [&](const at::Tensor &x) { return rotate(x, {rotation.cos.to(x.dtype()), rotation.sin.to(x.dtype())}); },
            [&](const at::Tensor &x) { return reference::rotate(x, rotation); }, {noise({7, 3, size})});
    }
    for (const Activation activation : {Activation::Silu, Activation::Gelu, Activation::GeluTanh}) {
        compare(
            "gate", [&](const at::Tensor &x) { return gate(x, activation); },
            [&](const at::Tensor &x) { return reference::gate(x, activation); }, {noise({7, 38})});
    }
}

void attentionMatches()
{
    for (const AttentionOptions options :
         {AttentionOptions{0.3, 0, 0, 8}, {0.3, 5, 0, 8}, {0.3, 0, 1.5, 8}, {0.3, 9, 1.5, 4}}) {
        for (const int64_t queries : {1, 10, 23}) {
            const at::Tensor keys = noise({23, 2, 8});
            const at::Tensor values = noise({23, 2, 8});
            compare(
                tr("attention of %1, window %2, cap %3", queries, options.window, options.softCap),
                [&](const at::Tensor &x) { return attend(x, keys.to(x.dtype()), values.to(x.dtype()), options); },
                [&](const at::Tensor &x) { return reference::attend(x, keys, values, options); },
                {noise({queries, 6, 8}), keys, values});
        }
    }
}

void dropoutFollowsItsKeys()
{
    const at::Tensor ones = at::ones({400, 250}, at::TensorOptions(check::device()));
    const at::Tensor keys = at::arange(400, at::TensorOptions(check::device()));
    const at::Tensor result = keyedDropout(ones, keys, 1, 0.25);
    check::that(std::abs(result.eq(0).sum().item<double>() / 1e5 - 0.25) < 0.01, "a quarter is dropped");
    check::close(result.max(), at::ones({}, ones.options()) / 0.75, "the rest is scaled up");
    check::that(keyedDropout(ones.slice(0, 7, 9), keys.slice(0, 7, 9), 1, 0.25).equal(result.slice(0, 7, 9)),
                "a row's mask is its own");
    check::that(!keyedDropout(ones, keys, 2, 0.25).equal(result), "the salt matters");
}

} // namespace

int main()
{
    return check::run({linearMatches, headMatches, elementwiseOpsMatch, attentionMatches, dropoutFollowsItsKeys});
}
