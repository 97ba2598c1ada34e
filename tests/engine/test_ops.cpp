// Each fused op against its plain twin, in values and gradients, on awkward shapes.
#include "core/engine/cpu/instructions.h"
#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/compactweight.h"
#include "core/engine/ops/convolution.h"
#include "core/engine/ops/dropout.h"
#include "core/engine/ops/gatednorm.h"
#include "core/engine/ops/gating.h"
#include "core/engine/ops/head.h"
#include "core/engine/ops/linear.h"
#include "core/engine/ops/mixture.h"
#include "core/engine/ops/nf4.h"
#include "core/engine/ops/rescale.h"
#include "core/engine/ops/rmsnorm.h"
#include "core/engine/ops/rotary.h"
#include "tests/engine/check.h"

#include <ATen/Parallel.h>

#include <torch/csrc/autograd/autograd.h>

using namespace luthier;
using namespace luthier::ops;

namespace {

using Form = std::function<at::Tensor(const at::Tensor &)>;

at::Tensor noise(at::IntArrayRef shape, bool trainable = true)
{
    return check::noise(shape).requires_grad_(trainable);
}

/// With 8 bits, a few roundings add up to some percent.
constexpr double bf16Tolerance = 4e-2;

/// The first input is the activation.
void compare(const std::string &name, const Form &fast, const Form &plain, std::vector<at::Tensor> inputs,
             double fp32Tolerance = 2e-5)
{
    std::erase_if(inputs, [](const at::Tensor &input) { return !input.requires_grad(); });
    const at::Tensor expected = plain(inputs[0]);
    const at::Tensor upstream = check::noise(expected.sizes());
    const auto gradients = torch::autograd::grad({expected}, inputs, {upstream});
    for (const auto &[type, tolerance] : {std::pair{at::kFloat, fp32Tolerance}, {at::kBFloat16, bf16Tolerance}}) {
        const at::Tensor actual = fast(inputs[0].to(type));
        check::close(actual, expected, name, tolerance);
        const auto actualGradients = torch::autograd::grad({actual}, inputs, {upstream.to(actual.scalar_type())});
        for (size_t i = 0; i < inputs.size(); ++i)
            check::close(actualGradients[i], gradients[i], tr("%1, gradient %2", name, i), tolerance);
    }
}

struct Sizes {
    int64_t tokens;
    int64_t inputs;
    int64_t outputs;
};

/// Few rows and many, whole vectors and parts of one, and more rows or inputs than one pass takes.
constexpr std::array productSizes{Sizes{37, 13, 29},   Sizes{1, 64, 30},   Sizes{7, 192, 131},
                                  Sizes{13, 2499, 70}, Sizes{31, 128, 29}, Sizes{773, 33, 200}};

void linearMatches()
{
    for (const MatrixRoute route :
         {MatrixRoute::Builtin, MatrixRoute::Blas, at::hasMKLDNN() ? MatrixRoute::OneDnn : MatrixRoute::Blas}) {
        for (const auto &[tokens, inputs, outputs] : productSizes) {
            for (const bool trained : {false, true}) {
                const at::Tensor weight = noise({outputs, inputs}, trained);
                const at::Tensor bias = noise({outputs}, trained);
                const std::vector<LoraTerm> terms{{noise({3, inputs}), noise({11, 3}), 0, 2},
                                                  {noise({5, inputs}), noise({outputs - 22, 5}), 22, 0.5}};
                compare(
                    tr("linear of %1 by route %2", tokens, static_cast<int>(route)),
                    [&](const at::Tensor &x) {
                        return linear(x, std::make_shared<PlainWeight>(weight, route), bias, terms);
                    },
                    [&](const at::Tensor &x) { return reference::linear(x, weight, bias, terms); },
                    {noise({tokens, inputs}), weight, bias, terms[0].a, terms[0].b, terms[1].a, terms[1].b});
            }
        }
    }
}

void aCpuKeepsNoInputThatItCanRemake()
{
    const at::Tensor scales = noise({26});
    const std::vector<std::pair<Form, Form>> forms{
        {[&](const at::Tensor &x) { return rmsNorm(x, scales, 1e-5); },
         [&](const at::Tensor &x) { return reference::rmsNorm(x, scales, 1e-5); }},
        {[](const at::Tensor &x) { return gate(x, Activation::Silu); },
         [](const at::Tensor &x) { return reference::gate(x, Activation::Silu); }}};
    for (const auto &[fast, plain] : forms) {
        const int64_t inputs = plain(noise({1, 26})).size(1);
        const at::Tensor matrix = noise({29, inputs});
        const std::vector<LoraTerm> terms{{noise({3, inputs}), noise({29, 3}), 0, 2}};
        const auto weight = std::make_shared<PlainWeight>(matrix, MatrixRoute::Builtin);
        const Form twice = [&](const at::Tensor &x) {
            const at::Tensor input = fast(x);
            at::Tensor y = linear(input, weight, {}, terms) + linear(input, weight, {}, {});
            check::that(!x.is_cpu() || input.use_count() == 1, "nothing keeps a product's input");
            return y;
        };
        compare("a remade input", twice,
                [&](const at::Tensor &x) {
                    return reference::linear(plain(x), matrix, {}, terms) + reference::linear(plain(x), matrix, {}, {});
                },
                {noise({37, 26}), matrix, terms[0].a, terms[0].b});
    }
}

void adaptersMatch()
{
    for (const auto &[tokens, inputs, outputs] : {productSizes[0], productSizes[2]}) {
        const at::Tensor matrix = noise({outputs, inputs}, false);
        const at::Tensor bias = noise({outputs}, false);
        const CompactMatrix compacted = compact(matrix, Quantization::None);
        const std::vector<LoraTerm> terms{{noise({3, inputs}), noise({11, 3}), 0, 2, 1},
                                          {noise({8, inputs}), noise({4, 8}), 11, 1, 2},
                                          {noise({5, inputs}), noise({outputs - 22, 5}), 22, 0.5, 3}};
        const Dropout dropout{(noise({tokens}, false) * 1e12).to(at::kLong), 0.3};
        std::vector<at::Tensor> all = matricesOf(terms);
        all.insert(all.begin(), noise({tokens, inputs}));
        for (const WeightPointer &weight :
             {WeightPointer(std::make_shared<PlainWeight>(matrix, MatrixRoute::Builtin)),
              WeightPointer(std::make_shared<CompactWeight>(std::vector{compacted}, MatrixRoute::Blas, 4096))}) {
            compare(
                "dropout", [&](const at::Tensor &x) { return linear(x, weight, bias, terms, dropout); },
                [&](const at::Tensor &x) { return reference::linear(x, matrix, bias, terms, dropout); }, all);
        }
        const at::Tensor factors = noise({outputs});
        for (const at::Tensor &offset : {bias, at::Tensor()}) {
            compare(
                "DoRA's factors", [&](const at::Tensor &y) { return rescale(y, factors, offset); },
                [&](const at::Tensor &y) { return reference::rescale(y, factors, offset); },
                {noise({tokens, outputs}), factors});
        }
    }
}

struct MixtureSizes {
    int64_t tokens;
    int64_t experts;
    int64_t choices;
    int64_t width;
    int64_t size;
};

/// `weightOf` makes a weight of so many rows and columns. The second expert gets no token.
void compareMixtures(const std::string &name, const MixtureSizes &sizes, Nonlinearity between, bool isAdapted,
                     const std::function<WeightPointer(int64_t, int64_t)> &weightOf)
{
    const auto &[tokens, experts, each, width, size] = sizes;
    const at::Tensor scores = noise({tokens, experts}, false);
    scores.select(1, 1).fill_(-100);
    const at::Tensor choices = std::get<1>(scores.topk(each, 1));
    std::vector inputs{noise({tokens, width}), noise({tokens, each})};
    const auto stackOf = [&](int64_t outputs, int64_t columns) {
        StackedLinear stack{weightOf(experts * outputs, columns)};
        const bool isTrained = stack.weight->trainable().defined();
        if (isTrained)
            inputs.push_back(stack.weight->trainable());
        if (between.gated)
            stack.bias = inputs.emplace_back(noise({experts * outputs}, isTrained));
        if (isAdapted) {
            stack.a = inputs.emplace_back(noise({experts * 3, columns}));
            stack.b = inputs.emplace_back(noise({experts * outputs, 3}));
            stack.scale = 0.05;
        }
        return stack;
    };
    const Mixture mixture{experts, stackOf((between.gated ? 2 : 1) * size, width), between, stackOf(width, size)};
    const at::Tensor &weights = inputs[1];
    compare(
        tr("%1 experts for %2", name, tokens), [&](const at::Tensor &x) { return mix(x, choices, weights, mixture); },
        [&](const at::Tensor &x) { return reference::mix(x, choices, weights, mixture); }, inputs);
    check::that(!gpuPathsOn(check::device()).module || !mixture.waitsForGpu(), name + " experts wait for no GPU");
}

void mixturesMatch()
{
    // Fewer rows than experts; sizes that ATen's grouped product takes; and more than a run, or a tile, holds.
    for (const MixtureSizes &sizes :
         {MixtureSizes{2, 7, 2, 64, 64}, {29, 5, 3, 24, 16}, {301, 4, 2, 11, 13}, {5, 3, 2, 133, 70}}) {
        for (const MatrixRoute route : {MatrixRoute::Builtin, MatrixRoute::Blas}) {
            if (route == MatrixRoute::Blas && !check::device().is_cpu())
                continue;
            const auto plain = [route](bool isTrained) {
                return [=](int64_t rows, int64_t columns) {
                    const at::Tensor values = noise({rows, columns}, false) / std::sqrt(columns);
                    return std::make_shared<PlainWeight>(values.requires_grad_(isTrained), route);
                };
            };
            compareMixtures("trained", sizes, {}, false, plain(true));
            compareMixtures("adapted", sizes, {Activation::GeluTanh}, true, plain(false));
            compareMixtures("ungated", sizes, {Activation::ReluSquared, false}, true, plain(true));
        }
    }
}

void quantizedMixturesMatch()
{
    using enum cpu::Format;
    for (const cpu::Format format : {Int8, Nf4, Fp8, Mxfp4}) {
        const auto weightOf = [format](int64_t rows, int64_t columns) {
            const auto matrix = QuantizedMatrix::empty({format, format == Fp8 ? 4 : 0}, rows, columns, check::device());
            matrix.codes.copy_(at::randint(256, matrix.codes.sizes()).bitwise_and_(format == Fp8 ? 0xBF : 0xFF));
            if (format == Mxfp4)
                matrix.scales.copy_(at::randint(121, 124, matrix.scales.sizes()));
            else
                matrix.scales.copy_(at::rand(matrix.scales.sizes()) / (format == Int8 ? 300 : 3));
            return std::make_shared<CompactWeight>(std::vector{compact(matrix)}, MatrixRoute::Builtin, 4096);
        };
        for (const MixtureSizes &sizes : {MixtureSizes{1, 4, 2, 64, 64}, {23, 3, 2, 96, 32}})
            compareMixtures(tr("format %1", static_cast<int>(format)), sizes, {}, sizes.tokens > 1, weightOf);
    }
}

void compactWeightsMatch()
{
    const std::array<std::pair<Quantization, at::ScalarType>, 4> forms{{{Quantization::None, at::kHalf},
                                                                        {Quantization::None, at::kBFloat16},
                                                                        {Quantization::Int8, at::kFloat},
                                                                        {Quantization::Nf4, at::kFloat}}};
    for (const auto &[tokens, inputs, outputs] : productSizes) {
        for (const auto &[quantization, type] : forms) {
            std::vector<CompactMatrix> parts;
            std::vector<at::Tensor> expanded;
            for (const int64_t rows : {outputs, int64_t{9}}) {
                const at::Tensor values = noise({rows, inputs}, false).to(type);
                parts.push_back(compact(values, quantization));
                expanded.push_back(parts.back().expand(0, rows, at::kFloat));
                if (quantization == Quantization::Nf4)
                    check::close(
                        expanded.back().flatten(),
                        reference::dequantizeNf4(reference::quantizeNf4(values)).flatten().narrow(0, 0, values.numel()),
                        "NF4", 0);
            }
            const auto through = [&](MatrixRoute route) {
                return [weight = std::make_shared<CompactWeight>(parts, route, 4096)](const at::Tensor &x) {
                    return linear(x, weight, {}, {});
                };
            };
            const auto plain = [&](const at::Tensor &x) { return reference::linear(x, at::cat(expanded), {}, {}); };
            const std::string name = tr("%1 weights for %2", nameOf(quantization), tokens);
            compare(name, through(MatrixRoute::Builtin), plain, {noise({tokens, inputs})});
            compare(name, through(MatrixRoute::Blas), plain, {noise({tokens, inputs})});
            compare(name + " in integers", through(MatrixRoute::Integers), plain, {noise({tokens, inputs})},
                    check::device().is_cpu() && cpu::kernels().integerBytes == 1 ? bf16Tolerance : 1e-4);
            check::that(through(MatrixRoute::Integers)(noise({tokens, inputs}) * NAN).isnan().all().item<bool>(),
                        name + " hide no NaN");
        }
    }
}

void productsDoNotDependOnThreads()
{
    const PlainWeight weight(noise({200, 70}, false), MatrixRoute::Builtin);
    const at::Tensor x = noise({300, 70}, false);
    const int threads = at::get_num_threads();
    const at::Tensor expected = weight.multiply(x);
    for (const int count : {1, 3, threads}) {
        at::set_num_threads(count);
        check::that(!cpu::kernelsAreOn() || weight.multiply(x).equal(expected), tr("%1 threads", count));
    }
}

void divergencesMatch()
{
    for (const auto &[options, beta, size] :
         {std::tuple{HeadOptions{1, 0, 80}, 0.0, 101}, {{0.5, 3, 25, 2}, 0.3, 97}, {{1, 0, 35, 0.8}, 1.0, 110}}) {
        const at::Tensor theirs = noise({37, size}, false);
        const Teacher teacher{[&](int64_t first, int64_t count) { return theirs.narrow(0, first, count).clone(); },
                              beta};
        for (const bool trained : {false, true}) {
            const at::Tensor head = noise({101, 8}, trained);
            const auto weight = std::make_shared<PlainWeight>(head, MatrixRoute::Builtin);
            compare(
                "divergence", [&](const at::Tensor &x) { return divergences(x, weight, teacher, options); },
                [&](const at::Tensor &x) { return reference::divergences(x, head, teacher, options); },
                {noise({37, 8}), head});
        }
    }
}

void headMatches()
{
    const at::Tensor targets = at::randint(101, {37}, at::kLong).to(check::device());
    for (const HeadOptions options : {HeadOptions{1, 0, 16}, {0.5, 3, 5, 1.3, 24}, {2, 0, 9, 1, 50}, {1, 0, 7, 0.8}}) {
        for (const bool trained : {false, true}) {
            const at::Tensor head = noise({101, 8}, trained);
            const auto weight = std::make_shared<PlainWeight>(head, options.chunkTokens == 7 ? MatrixRoute::Blas
                                                                                             : MatrixRoute::Builtin);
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

/// Rows that take a whole block of a GPU's threads, several times over.
void wideRowsMatch()
{
    const at::Tensor weight = noise({4104});
    compare(
        "wide norm", [&](const at::Tensor &x) { return rmsNorm(x, weight, 0.1); },
        [&](const at::Tensor &x) { return reference::rmsNorm(x, weight, 0.1); }, {noise({3, 4104}), weight});
    for (const int64_t vocabulary : {20000, 9001}) {
        const at::Tensor head = noise({vocabulary, 8}, false);
        const at::Tensor targets = at::tensor({int64_t{0}, int64_t{4097}, vocabulary - 1}).to(check::device());
        const auto frozen = std::make_shared<PlainWeight>(head, MatrixRoute::Builtin);
        compare(
            "wide head", [&](const at::Tensor &x) { return targetLogProbabilities(x, frozen, targets, {}); },
            [&](const at::Tensor &x) { return reference::targetLogProbabilities(x, head, targets, {}); },
            {noise({3, 8})});
    }
}

void elementwiseOpsMatch()
{
    const at::Tensor weight = noise({19});
    compare(
        "norm", [&](const at::Tensor &x) { return rmsNorm(x, weight, 0.1); },
        [&](const at::Tensor &x) { return reference::rmsNorm(x, weight, 0.1); }, {noise({700, 3, 38}), weight});
    const Rotation rotation{noise({7, 1, 4}, false), noise({7, 1, 4}, false)};
    for (const int64_t size : {8, 11}) {
        compare(
            "rotation",
            [&](const at::Tensor &x) { return rotate(x, {rotation.cos.to(x.dtype()), rotation.sin.to(x.dtype())}); },
            [&](const at::Tensor &x) { return reference::rotate(x, rotation); }, {noise({7, 3, size})});
    }
    for (const Activation activation :
         {Activation::Silu, Activation::Gelu, Activation::GeluTanh, Activation::ReluSquared}) {
        compare(
            "gate", [&](const at::Tensor &x) { return gate(x, activation); },
            [&](const at::Tensor &x) { return reference::gate(x, activation); }, {noise({7, 38})});
    }
    // In quarters, which bf16 holds exactly, so that some lie on the limit and none crosses it by rounding.
    const GateClamp clamp{0.75, 1.702};
    compare(
        "clamped gate", [&](const at::Tensor &x) { return gate(x, Activation::Silu, clamp); },
        [&](const at::Tensor &x) { return reference::gate(x, Activation::Silu, clamp); },
        {(noise({7, 38}, false) * 4).round().div(4).requires_grad_()});
}

void attentionMatches()
{
    for (const AttentionOptions &options :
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

/// For four heads. They range from one that takes next to nothing to one that takes everything.
AttentionOptions withSinks(AttentionOptions options)
{
    options.sinks = at::tensor({-9.0F, 1.0F, 4.0F, 120.0F}).to(check::device()).requires_grad_();
    return options;
}

void batchedAttentionMatches()
{
    const std::vector<AttentionSegment> segments{{0, 53}, {53, 1}, {54, 7, 0}, {61, 1, 2}, {62, 401, 0}};
    for (const AttentionOptions &options :
         {AttentionOptions{0.1}, {0.3, 21, 1.5}, withSinks({0.1}), withSinks({0.3, 21, 1.5})}) {
        for (const int64_t size : {10, 64}) {
            const at::Tensor queries = noise({463, 4, size});
            const at::Tensor keys = noise({463, 2, size});
            const at::Tensor values = noise({463, 2, size});
            compare(
                tr("batched attention, size %1, window %2, sinks %3", size, options.window, options.sinks ? 4 : 0),
                [&](const at::Tensor &x) {
                    return attendBatch(x, keys.to(x.dtype()), values.to(x.dtype()), segments, options);
                },
                [&](const at::Tensor &x) { return reference::attendBatch(x, keys, values, segments, options); },
                {queries, keys, values, options.sinks.value_or(at::Tensor())});

            const at::NoGradGuard noGradients;
            const at::Tensor cache = keys.new_full({2, 2, 80, size}, NAN);
            std::vector<at::Tensor> parts;
            for (int64_t cached = 0; const int64_t length : {50, 1, 9, 1}) {
                const auto next = [&](const at::Tensor &x) { return x.narrow(0, cached, length); };
                parts.push_back(
                    attendBatch(next(queries), next(keys), next(values), {{{0, length, {}, cache, cached}}}, options));
                cached += length;
            }
            check::close(at::cat(parts), reference::attend(queries, keys, values, options).narrow(0, 0, 61),
                         "through a cache");
        }
    }
}

void attentionOverSeveralBandsMatches()
{
    const std::vector<AttentionSegment> segments{{0, 700}, {700, 331}, {1031, 9, 1}};
    const AttentionOptions options = withSinks({0.3, 400, 1.5});
    const at::Tensor keys = noise({1040, 1, 8});
    const at::Tensor values = noise({1040, 1, 8});
    compare(
        "long attention",
        [&](const at::Tensor &x) {
            return attendBatch(x, keys.to(x.dtype()), values.to(x.dtype()), segments, options);
        },
        [&](const at::Tensor &x) { return reference::attendBatch(x, keys, values, segments, options); },
        {noise({1040, 4, 8}), keys, values, *options.sinks});
}

void decodingMatches()
{
    if (!gpuPathsOn(check::device()).module)
        return;
    const at::NoGradGuard noGradients;
    for (const AttentionOptions &options : {AttentionOptions{0.1}, withSinks({0.3, 150, 1.5})}) {
        for (const int64_t size : {10, 128, 256, 576}) {
            for (const auto &[type, tolerance] : {std::pair{at::kFloat, 2e-5}, {at::kBFloat16, bf16Tolerance}}) {
                const auto rounded = [&](at::IntArrayRef shape) { return noise(shape, false).to(type); };
                const std::array inputs{rounded({4, 4, size}), rounded({4, 2, size}), rounded({4, 2, size})};
                const auto exact = [&](size_t input) { return inputs[input].slice(0, 0, 3).to(at::kFloat); };
                const at::Tensor caches = rounded({3, 2, 2, 2, 310, size}); // the fourth row only fills up
                const at::Tensor expected = caches.to(at::kFloat).clone();
                std::vector<AttentionSegment> ofAllLayers;
                std::vector<AttentionSegment> ofSecondLayer;
                for (int64_t row = 0; const int64_t cached : {0, 37, 309}) {
                    ofAllLayers.push_back({row, 1, {}, caches[row], cached});
                    ofSecondLayer.push_back({row, 1, {}, expected[row][1], cached});
                    ++row;
                }
                const at::Tensor table = cacheTable(ofAllLayers, 4, check::device());
                const at::Tensor actual = attendFromTable(inputs[0], inputs[1], inputs[2], table, 1, options);
                check::close(actual.slice(0, 0, 3),
                             reference::attendBatch(exact(0), exact(1), exact(2), ofSecondLayer, options),
                             tr("decoding with heads of %1", size), tolerance);
                check::close(caches, expected, "the caches after decoding", 0);
                check::that(actual.isfinite().all().item<bool>(), "a filling row stays finite");
            }
        }
    }
}

void convolutionsMatch()
{
    // Sequences shorter than the taps, one with no rows, and prefixes that are shared and chained.
    const StateSegments segments{
        {{0, 70}, {70, 1}, {71, 1, 1}, {72, 0, 2}, {72, 5, 3}, {77, 2, 0}, {79, 9, 0}, {88, 2}, {90, 4, 5}}};
    for (const auto &[channels, taps] : {std::pair{37, 4}, {16, 3}, {5, 1}, {check::device().is_cpu() ? 700 : 9, 8}}) {
        for (const ConvolutionOptions options : {ConvolutionOptions{true, false}, {false, true}, {true, true}}) {
            const at::Tensor weights = noise({channels, taps}, !options.hasSilu || !options.hasGates);
            const at::Tensor bias = taps == 3 ? at::Tensor() : noise({channels});
            const auto through = [&](auto *form) {
                return [&, form](const at::Tensor &x) { return form(x.slice(1, 3), weights, bias, segments, options); };
            };
            compare(tr("convolution of %1 taps", taps), through(convolve), through(reference::convolve),
                    {noise({94, 3 + channels * (options.hasGates ? 3 : 1)}), weights, bias});
        }
    }
}

void aConvolutionGoesOnFromItsState()
{
    const at::NoGradGuard noGradients;
    const at::Tensor weights = noise({21, 4});
    const at::Tensor x = noise({2, 12, 63});
    const ConvolutionOptions options{.hasGates = true};
    const at::Tensor expected =
        reference::convolve(x.flatten(0, 1), weights, {}, {{{0, 12}, {12, 12}}}, options).view({2, 12, 21});
    const at::Tensor states = x.new_zeros({2, 2, 3, 21}); // of two layers each
    for (int64_t read = 0; const int64_t length : {2, 1, 5, 1, 1, 2}) {
        StateSegments segments{{{0, length, {}, states[0][1]}, {length, length, {}, states[1][1]}}};
        if (length == 1 && gpuPathsOn(check::device()).convolutions) {
            const std::vector<AttentionSegment> stacks{{.cache = states[0]}, {.cache = states[1]}};
            segments = {{}, cacheTable(stacks, 2, check::device()), 1};
        }
        check::close(convolve(x.narrow(1, read, length).flatten(0, 1), weights, {}, segments, options),
                     expected.narrow(1, read, length).flatten(0, 1), tr("after %1 tokens", read));
        read += length;
    }
    check::that(!states.select(1, 0).any().item<bool>(), "the other layer's states are left alone");
}

void gatedNormsMatch()
{
    for (const int64_t size : {5, 64, 301}) {
        for (const bool gatesFirst : {false, true}) {
            const at::Tensor weights = noise({gatesFirst ? 3 * size : size}, size != 64);
            const auto through = [&](auto *form) {
                return [&, form](const at::Tensor &x) {
                    const auto halves = x.chunk(2, 1);
                    return form(halves[0], halves[1], weights, {size, 0.1, gatesFirst});
                };
            };
            compare(tr("gated norm of %1", size), through(gatedNorm), through(reference::gatedNorm),
                    {noise({check::device().is_cpu() ? 83 : 3, 6 * size}), weights});
        }
    }
}

void dropoutFollowsItsKeys()
{
    const at::Tensor ones = at::ones({400, 250}, at::TensorOptions(check::device()));
    const at::Tensor keys = at::arange(400, at::TensorOptions(check::device()));
    const at::Tensor result = keyedDropout(ones, {keys, 0.25}, 1);
    check::that(std::abs(result.eq(0).sum().item<double>() / 1e5 - 0.25) < 0.01, "a quarter is dropped");
    check::close(result.max(), at::ones({}, ones.options()) / 0.75, "the rest is scaled up");
    check::that(keyedDropout(ones.slice(0, 7, 9), {keys.slice(0, 7, 9), 0.25}, 1).equal(result.slice(0, 7, 9)),
                "a row's mask is its own");
    check::that(!keyedDropout(ones, {keys, 0.25}, 2).equal(result), "the salt matters");
    const at::Tensor wide = at::ones({3, 4099}, ones.options());
    const Dropout dropout{keys.slice(0, 0, 3).mul(0x123456789), 0.1};
    check::close(keyedDropout(wide, dropout, 5), reference::keyedDropout(wide, dropout, 5), "the plain twin's mask");
}

} // namespace

int main()
{
    return check::run({linearMatches, aCpuKeepsNoInputThatItCanRemake, adaptersMatch, mixturesMatch,
                       quantizedMixturesMatch, compactWeightsMatch, productsDoNotDependOnThreads, headMatches,
                       divergencesMatch, wideRowsMatch, elementwiseOpsMatch, attentionMatches, batchedAttentionMatches,
                       attentionOverSeveralBandsMatches, decodingMatches, convolutionsMatch,
                       aConvolutionGoesOnFromItsState, gatedNormsMatch, dropoutFollowsItsKeys});
}
