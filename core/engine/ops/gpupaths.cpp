#include "core/engine/ops/gpupaths.h"

#include "core/base/message.h"
#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/gating.h"
#include "core/engine/ops/nf4.h"
#include "core/engine/ops/rmsnorm.h"
#include "core/engine/ops/rotary.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

GpuPaths paths;
at::DeviceType triedOn = at::kCUDA;

using Form = std::function<at::Tensor(const at::Tensor &)>;

/// Irregular values that touch no random generator.
at::Tensor sample(at::IntArrayRef shape, const at::TensorOptions &options, double seed = 1)
{
    return at::arange(c10::multiply_integers(shape), at::kDouble).add(seed).square().sin().view(shape).to(options);
}

bool formsAgree(const Form &fast, const Form &plain, const at::Tensor &x)
{
    const at::AutoGradMode withGraph(true);
    const at::Tensor narrow = x.clone().requires_grad_();
    const at::Tensor wide = x.to(at::kFloat).clone().requires_grad_();
    const at::Tensor actual = fast(narrow);
    const at::Tensor expected = plain(wide);
    const at::Tensor upstream = sample(actual.sizes(), x.options(), 2);
    return agrees(actual, expected)
           && agrees(torch::autograd::grad({actual}, {narrow}, {upstream})[0],
                     torch::autograd::grad({expected}, {wide}, {upstream.to(at::kFloat)})[0]);
}

bool rowKernelsAgree(const at::TensorOptions &options)
{
    const at::Tensor x = sample({5, 3, 300}, options);
    const at::Tensor weight = sample({100}, options.dtype(at::kFloat), 3);
    const Rotation rotation{sample({5, 1, 70}, options, 4), sample({5, 1, 70}, options, 5)};
    const Nf4Blocks blocks = reference::quantizeNf4(sample({67, 320}, weight.options()));
    const auto gateAgrees = [&](Activation activation) {
        return formsAgree([&](const at::Tensor &in) { return gate(in, activation); },
                          [&](const at::Tensor &in) { return reference::gate(in, activation); }, x.flatten(1) * 3);
    };
    return formsAgree([&](const at::Tensor &in) { return rmsNorm(in, weight, 0.1); },
                      [&](const at::Tensor &in) { return reference::rmsNorm(in, weight, 0.1); }, x)
           && formsAgree([&](const at::Tensor &in) { return rotate(in, rotation); },
                         [&](const at::Tensor &in) { return reference::rotate(in, rotation); }, x)
           && gateAgrees(Activation::Silu) && gateAgrees(Activation::GeluTanh)
           && agrees(expandNf4(blocks, 64, 3, 320, x.scalar_type()),
                     reference::dequantizeNf4(blocks).view({67, 320}).narrow(0, 64, 3));
}

bool decodingAgrees(const at::TensorOptions &options)
{
    const at::NoGradGuard noGradients;
    const AttentionOptions attention{0.3, 7, 2};
    const at::Tensor queries = sample({2, 4, 80}, options);
    const at::Tensor keys = sample({2, 2, 80}, options, 2);
    const at::Tensor values = sample({2, 2, 80}, options, 3);
    const at::Tensor caches = sample({2, 2, 2, 12, 80}, options, 4);
    const at::Tensor wide = caches.to(at::kFloat).clone();
    const auto segmentsIn = [](const at::Tensor &all) {
        return std::vector<AttentionSegment>{{0, 1, {}, all[0], 3}, {1, 1, {}, all[1], 10}};
    };
    const at::Tensor expected = reference::attendBatch(queries.to(at::kFloat), keys.to(at::kFloat),
                                                       values.to(at::kFloat), segmentsIn(wide), attention);
    return agrees(attendFromTable(queries, keys, values, cacheTable(segmentsIn(caches)), attention), expected)
           && agrees(caches, wide);
}

bool flashAttentionAgrees(const at::TensorOptions &options)
{
    const std::vector<AttentionSegment> segments{{0, 37}, {37, 1}, {38, 150, 0}};
    return std::ranges::all_of(
        std::array{AttentionOptions{0.3}, AttentionOptions{0.3, 9}}, [&](const AttentionOptions &attention) {
            const auto through = [&](auto *attendAll) {
                return [=](const at::Tensor &x) {
                    const auto parts = x.split_with_sizes({4, 2, 2}, 1);
                    return attendAll(parts[0], parts[1], parts[2], segments, attention);
                };
            };
            return formsAgree(through(attendBatch), through(reference::attendBatch), sample({188, 8, 64}, options));
        });
}

} // namespace

const GpuPaths &gpuPathsFor(const at::Tensor &x)
{
    static const GpuPaths none;
    return x.device().type() == triedOn ? paths : none;
}

void tryGpuPaths(const at::TensorOptions &activations, const gpu::Module *module)
{
    triedOn = activations.device().type();
    paths = {module, triedOn == at::kCUDA && activations.dtype() != at::kFloat};
    if (module && !gpu::passesTrial(tr("Luthier's own kernels"), [&] {
            return rowKernelsAgree(activations) && decodingAgrees(activations);
        }))
        paths.module = nullptr;
    if (paths.flashAttention)
        paths.flashAttention =
            gpu::passesTrial(tr("flash attention"), [&] { return flashAttentionAgrees(activations); });
}

bool agrees(const at::Tensor &actual, const at::Tensor &expected)
{
    const double tolerance = actual.scalar_type() == at::kFloat ? 1e-4 : 3e-2;
    return actual.sizes() == expected.sizes()
           && actual.to(at::kFloat).sub(expected).abs().max().item<double>()
                  <= tolerance * expected.abs().max().item<double>();
}

} // namespace luthier::ops
