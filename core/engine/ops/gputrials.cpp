#include "core/engine/ops/gputrials.h"

#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/compactweight.h"
#include "core/engine/ops/convolution.h"
#include "core/engine/ops/gatednorm.h"
#include "core/engine/ops/gating.h"
#include "core/engine/ops/head.h"
#include "core/engine/ops/linear.h"
#include "core/engine/ops/mixture.h"
#include "core/engine/ops/quantizedmatrix.h"
#include "core/engine/ops/rescale.h"
#include "core/engine/ops/rmsnorm.h"
#include "core/engine/ops/rotary.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

using Form = std::function<at::Tensor(const at::Tensor &)>;

bool agreesWithin(at::ScalarType type, const at::Tensor &actual, const at::Tensor &expected)
{
    const double tolerance = type == at::kFloat ? 1e-4 : 3e-2;
    return actual.sizes() == expected.sizes()
           && actual.to(at::kFloat).sub(expected).abs().max().item<double>()
                  <= tolerance * expected.abs().max().item<double>();
}

/// In their values, and in the gradients of x and of the fp32 `weights` that they read.
bool formsAgree(const Form &fast, const Form &plain, const at::Tensor &x, const std::vector<at::Tensor> &weights = {})
{
    const at::AutoGradMode withGraph(true);
    const auto through = [&](const Form &form, at::ScalarType type) {
        std::vector inputs = weights;
        const at::Tensor y = form(inputs.emplace_back(x.to(type).clone().requires_grad_()));
        const at::Tensor upstream = trialValues(y.sizes(), x.options(), 2).to(y.scalar_type());
        std::vector results = torch::autograd::grad({y}, inputs, {upstream});
        results.push_back(y);
        return results;
    };
    return std::ranges::equal(through(fast, x.scalar_type()), through(plain, at::kFloat),
                              [&](const at::Tensor &actual, const at::Tensor &expected) {
                                  return agreesWithin(x.scalar_type(), actual, expected);
                              });
}

at::Tensor trialWeight(at::IntArrayRef shape, const at::TensorOptions &options, double seed)
{
    return trialValues(shape, options.dtype(at::kFloat), seed).requires_grad_();
}

bool rowKernelsAgree(const at::TensorOptions &options)
{
    const at::Tensor x = trialValues({5, 2, 300}, options);
    const Rotation rotation{trialValues({5, 1, 70}, options, 4), trialValues({5, 1, 70}, options, 5)};
    const auto normAgrees = [&](const at::Tensor &weight) {
        return formsAgree([&](const at::Tensor &in) { return rmsNorm(in, weight, 0.1); },
                          [&](const at::Tensor &in) { return reference::rmsNorm(in, weight, 0.1); }, x, {weight});
    };
    const auto gateAgrees = [&](Activation activation, GateClamp clamp = {}) {
        return formsAgree([&](const at::Tensor &in) { return gate(in, activation, clamp); },
                          [&](const at::Tensor &in) { return reference::gate(in, activation, clamp); },
                          x.flatten(1) * 3);
    };
    return normAgrees(trialWeight({100}, options, 3)) && normAgrees(trialWeight({300}, options, 3))
           && formsAgree([&](const at::Tensor &in) { return rotate(in, rotation); },
                         [&](const at::Tensor &in) { return reference::rotate(in, rotation); }, x)
           && gateAgrees(Activation::Silu) && gateAgrees(Activation::GeluTanh)
           && gateAgrees(Activation::Silu, {2, 1.7F});
}

bool expansionsAgree(const at::TensorOptions &options)
{
    const at::Tensor matrix = trialValues({67, 44}, options.dtype(at::kFloat));
    const QuantizedMatrix nf4 = QuantizedMatrix::of(matrix, Quantization::Nf4);
    const QuantizedMatrix int8 = QuantizedMatrix::of(matrix, Quantization::Int8);
    // Any bytes are codes, but for FP8's NaN.
    const QuantizedMatrix fp8{{cpu::Format::Fp8, 6}, 67, 44, int8.codes.bitwise_and(0xFE), int8.scales};
    const QuantizedMatrix mxfp4{{cpu::Format::Mxfp4}, 67, 32, int8.codes, int8.codes.bitwise_and(3).add(125)};
    return std::ranges::all_of(std::array{nf4, int8, fp8, mxfp4}, [&](const QuantizedMatrix &codes) {
        return agrees(codes.expand(63, 4, options.dtype().toScalarType()), reference::expand(codes, 63, 4));
    });
}

bool adapterKernelsAgree(const at::TensorOptions &options)
{
    const at::Tensor x = trialValues({9, 20}, options);
    const at::Tensor matrix = trialValues({28, 20}, options, 2);
    const auto weight = std::make_shared<PlainWeight>(matrix, MatrixRoute::Blas);
    const std::vector<LoraTerm> terms{{trialWeight({3, 20}, options, 3), trialWeight({11, 3}, options, 4), 0, 2, 5},
                                      {trialWeight({2, 20}, options, 5), trialWeight({7, 2}, options, 6), 21, 0.5, 6}};
    const auto loraAgrees = [&](const Dropout &dropout) {
        return formsAgree(
            [&](const at::Tensor &in) { return linear(in, weight, {}, terms, dropout); },
            [&](const at::Tensor &in) { return reference::linear(in, matrix.to(at::kFloat), {}, terms, dropout); }, x,
            {terms[0].a, terms[0].b, terms[1].a, terms[1].b});
    };
    const at::Tensor factors = trialWeight({20}, options, 7);
    const at::Tensor bias = trialValues({20}, factors.options(), 8);
    return loraAgrees({}) && loraAgrees({at::arange(9, options.dtype(at::kLong)), 0.3})
           && formsAgree([&](const at::Tensor &in) { return rescale(in, factors, bias); },
                         [&](const at::Tensor &in) { return reference::rescale(in, factors, bias); }, x, {factors});
}

bool headAgrees(const at::TensorOptions &options)
{
    const at::Tensor matrix = trialValues({1203, 4}, options, 2);
    const auto weight = std::make_shared<PlainWeight>(matrix, MatrixRoute::Blas);
    const at::Tensor targets = at::arange(3, options.dtype(at::kLong)) * 601;
    const HeadOptions head{0.5, 3, 8, 0.8};
    return formsAgree([&](const at::Tensor &in) { return targetLogProbabilities(in, weight, targets, head); },
                      [&](const at::Tensor &in) {
                          return reference::targetLogProbabilities(in, matrix.to(at::kFloat), targets, head);
                      },
                      trialValues({3, 4}, options));
}

bool decodingAgrees(const at::TensorOptions &options)
{
    const at::NoGradGuard noGradients;
    const AttentionOptions attention{
        .scale = 0.3, .window = 7, .softCap = 2, .sinks = trialValues({4}, options.dtype(at::kFloat), 5)};
    const at::Tensor queries = trialValues({2, 4, 20}, options);
    const at::Tensor keys = trialValues({2, 2, 20}, options, 2);
    const at::Tensor values = trialValues({2, 2, 20}, options, 3);
    const at::Tensor caches = trialValues({2, 2, 2, 12, 20}, options, 4);
    const at::Tensor wide = caches.to(at::kFloat).clone();
    const auto segmentsIn = [](const at::Tensor &all) {
        return std::vector<AttentionSegment>{{0, 1, {}, all[0], 3}, {1, 1, {}, all[1], 10}};
    };
    const at::Tensor expected = reference::attendBatch(queries.to(at::kFloat), keys.to(at::kFloat),
                                                       values.to(at::kFloat), segmentsIn(wide), attention);
    const at::Tensor table = cacheTable(segmentsIn(caches), 2, options.device());
    return agrees(attendFromTable(queries, keys, values, table, 0, attention), expected) && agrees(caches, wide);
}

} // namespace

bool kernelsAgree(const at::TensorOptions &activations)
{
    return rowKernelsAgree(activations) && expansionsAgree(activations) && adapterKernelsAgree(activations)
           && headAgrees(activations) && decodingAgrees(activations);
}

bool attentionAgrees(const at::TensorOptions &activations, int64_t headSize, double softCap, bool hasSinks)
{
    const std::vector<AttentionSegment> segments{{0, 21}, {21, 1}, {22, softCap > 0 ? 14 : 114, 0}};
    const at::Tensor all = trialValues({22 + segments[2].length, 8, headSize}, activations);
    return std::ranges::all_of(std::array{0, 9}, [&](int64_t window) {
        AttentionOptions attention{2 / std::sqrt(headSize), window, softCap};
        std::vector<at::Tensor> weights;
        if (hasSinks)
            attention.sinks = weights.emplace_back(trialWeight({4}, activations, 3));
        const auto through = [&](auto *attendAll) {
            return [=](const at::Tensor &x) {
                const auto parts = x.split_with_sizes({4, 2, 2}, 1);
                return attendAll(parts[0], parts[1], parts[2], segments, attention);
            };
        };
        return formsAgree(through(attendBatch), through(reference::attendBatch), all, weights);
    });
}

bool expertsAgree(const at::TensorOptions &activations, bool isAwkward)
{
    constexpr int64_t experts = 3;
    constexpr int64_t tokens = 19;
    const int64_t width = isAwkward ? 37 : 24;
    const int64_t size = isAwkward ? 35 : 16;
    const at::Tensor first = (trialWeight({experts * 2 * size, width}, activations, 2).detach() / 4).requires_grad_();
    const at::Tensor second = trialWeight({experts * width, size}, activations, 3);
    Mixture mixture{.experts = experts};
    mixture.input.weight = std::make_shared<PlainWeight>(first, MatrixRoute::Blas);
    mixture.output = {std::make_shared<PlainWeight>(second, MatrixRoute::Blas),
                      trialWeight({experts * width}, activations, 4)};
    const at::Tensor weights = trialWeight({tokens, 2}, activations, 5);
    std::vector trained{first, weights, mixture.output.bias};
    if (isAwkward) {
        mixture.output.weight = std::make_shared<CompactWeight>(
            std::vector{compact(second.detach(), Quantization::Nf4)}, MatrixRoute::Blas, second.numel());
        mixture.output.a = trained.emplace_back(trialWeight({experts * 2, size}, activations, 6));
        mixture.output.b = trained.emplace_back(trialWeight({experts * width, 2}, activations, 7));
    } else {
        trained.push_back(second);
    }
    // The middle expert gets no token.
    const at::Tensor choices = at::tensor({2, 0}, activations.dtype(at::kLong)).repeat({tokens, 1});
    return formsAgree([&](const at::Tensor &in) { return mix(in, choices, weights, mixture); },
                      [&](const at::Tensor &in) { return reference::mix(in, choices, weights, mixture); },
                      trialValues({tokens, width}, activations), trained);
}

bool convolutionsAgree(const at::TensorOptions &activations)
{
    const at::Tensor x = trialValues({9, 36}, activations);
    const at::Tensor taps = trialWeight({12, 4}, activations, 2);
    const at::Tensor vector = trialWeight({12}, activations, 3);
    const auto convolving = [&](auto *form, const StateSegments &segments) {
        return [=](const at::Tensor &in) { return form(in, taps, vector, segments, {true, true}); };
    };
    const auto normAgrees = [&](bool gatesFirst) {
        const auto through = [&](auto *form) {
            return [=](const at::Tensor &in) {
                return form(in.slice(1, 0, 12), in.slice(1, 24), vector, {6, 0.1, gatesFirst});
            };
        };
        return formsAgree(through(gatedNorm), through(reference::gatedNorm), x, {vector});
    };
    const StateSegments shared{{{0, 2}, {2, 5, 0}, {7, 2, 0}}};
    if (!formsAgree(convolving(convolve, shared), convolving(reference::convolve, shared), x, {taps, vector})
        || !normAgrees(false) || !normAgrees(true))
        return false;

    const at::NoGradGuard noGradients;
    const at::Tensor states = trialValues({2, 3, 12}, taps.options(), 4);
    const at::Tensor expected = states.clone();
    const at::Tensor table = cacheTable(std::array{AttentionSegment{.cache = states}}, 1, activations.device());
    const at::Tensor token = x.slice(0, 0, 1);
    return agrees(convolving(convolve, {{}, table, 1})(token),
                  convolving(reference::convolve, {{{0, 1, {}, expected[1]}}})(token.to(at::kFloat)))
           && agrees(states, expected);
}

at::Tensor trialValues(at::IntArrayRef shape, const at::TensorOptions &options, double seed)
{
    return at::arange(c10::multiply_integers(shape), at::kDouble)
        .add(seed)
        .square()
        .sin()
        .view(shape)
        .to(options.device(), options.dtype().toScalarType());
}

bool agrees(const at::Tensor &actual, const at::Tensor &expected)
{
    return agreesWithin(actual.scalar_type(), actual, expected);
}

} // namespace luthier::ops
