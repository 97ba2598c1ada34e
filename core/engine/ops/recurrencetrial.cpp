#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/gputrials.h"
#include "core/engine/ops/recurrence.h"

#include <torch/csrc/autograd/autograd.h>

namespace luthier::ops {
namespace {

/// Two heads of 9 × 3, with one key head, from 28 columns.
RecurrenceInputs trialRecurrence(const at::Tensor &x)
{
    const auto parts = x.split_with_sizes({9, 9, 6, 2, 2}, 1);
    return {parts[0].unsqueeze(1),
            parts[1].unsqueeze(1),
            parts[2].unflatten(1, {2, 3}),
            parts[3].to(at::kFloat).sub(1).div(8),
            parts[4].to(at::kFloat).sigmoid(),
            parts[2][0].slice(0, 0, 2).to(at::kFloat)};
}

bool chunksAgree(const at::TensorOptions &options, RecurrenceRule rule)
{
    const at::AutoGradMode withGraph(true);
    const StateSegments segments{{{0, 65}, {65, 2, 0}}};
    const at::Tensor x = trialValues({67, 28}, options);
    const at::Tensor upstream = trialValues({67, 2, 3}, options, 2);
    const auto through = [&](decltype(&recur) form, const at::TensorOptions &place) {
        const at::Tensor input = x.to(place).clone().requires_grad_();
        const at::Tensor y = form(trialRecurrence(input), segments, rule);
        return std::array{y.cpu(), torch::autograd::grad({y}, {input}, {upstream.to(place)})[0].cpu()};
    };
    // The twin's many small steps are quicker on the CPU.
    return std::ranges::equal(through(recur, options),
                              through(reference::recur, at::dtype(at::kFloat).device(at::kCPU)), agrees);
}

bool stepsAgree(const at::TensorOptions &options, RecurrenceRule rule)
{
    const at::NoGradGuard noGradients;
    const at::Tensor x = trialValues({1, 28}, options);
    const at::Tensor stack = trialValues({2, 2, 9, 3}, options.dtype(at::kFloat), 2);
    const at::Tensor plainStack = stack.clone();
    const at::Tensor expected =
        reference::recur(trialRecurrence(x.to(at::kFloat)), {{{0, 1, {}, plainStack[1]}}}, rule);
    const StateSegments table{.table = cacheTable(std::array{AttentionSegment{.cache = stack}}, 1, options.device()),
                              .slot = 1};
    return agrees(recur(trialRecurrence(x), table, rule), expected) && agrees(stack, plainStack);
}

} // namespace

bool recurrenceAgrees(const at::TensorOptions &activations)
{
    return std::ranges::all_of(std::array{RecurrenceRule::Delta, RecurrenceRule::StateSpace}, [&](RecurrenceRule rule) {
        return chunksAgree(activations, rule) && stepsAgree(activations, rule);
    });
}

} // namespace luthier::ops
