#include "core/engine/optim/adamupdates.h"

#include "core/base/message.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/gputrials.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/_fused_adamw.h>
#include <cmath>

namespace luthier {
namespace {

constexpr double meanBeta = 0.9;
constexpr double squareBeta = 0.999;
constexpr double adamEpsilon = 1e-8;

/// The values after two steps: of a run with fp32 moments, and of one with bytes.
at::Tensor afterTrialSteps(at::Device device, bool byTable)
{
    constexpr int64_t count = 700;
    const at::TensorOptions options(device);
    const auto zeros = [&](at::IntArrayRef shape, at::ScalarType type) {
        return at::zeros(shape, options.dtype(type));
    };
    const at::Tensor values = ops::trialValues({2, count}, options);
    const at::Tensor gradients = at::empty_like(values);
    const std::vector<AdamRun> runs{{0.1, values[0], gradients[0], zeros({2, count}, at::kFloat)},
                                    {0, values[1], gradients[1], {}, ByteMoments::zeros(count, zeros)}};
    for (const int64_t step : {1, 2}) {
        gradients.copy_(ops::trialValues({2, count}, options, static_cast<double>(step) / 3).add(2));
        if (byTable)
            AdamRunTable(runs).update(step, 1);
        else
            std::ranges::for_each(runs, [&](const AdamRun &run) { run.update(step, 1); });
    }
    return values;
}

} // namespace

void AdamGroup::update(int64_t step, double learningRate) const
{
    const std::vector steps(values.size(), values[0].new_full({}, step));
    at::_fused_adamw_(values, gradients, means, squares, {}, steps, learningRate, meanBeta, squareBeta, weightDecay,
                      adamEpsilon, false, false);
}

void AdamRun::update(int64_t step, double learningRate) const
{
    constexpr int64_t size = int64_t{1} << 20;
    for (int64_t first = 0; first < values.numel(); first += size) {
        const auto cut = [&](const at::Tensor &tensor) { return tensor.slice(-1, first, first + size); };
        const ByteMoments someBytes = moments.defined()
                                          ? ByteMoments()
                                          : bytes.blocks(first / ByteMoments::blockSize, size / ByteMoments::blockSize);
        const at::Tensor near =
            moments.defined() ? cut(moments).to(values.options(), false, true) : someBytes.expand(values.device());
        const at::Tensor used = near.slice(1, 0, cut(values).numel());
        AdamGroup{weightDecay, {cut(values)}, {cut(gradients)}, {used[0]}, {used[1]}}.update(step, learningRate);
        if (moments.defined())
            cut(moments).copy_(near);
        else
            someBytes.store(near, step);
    }
}

bool AdamRunTable::worksOn(at::Device device)
{
    return ops::gpuPathsOn(device).module && gpu::passesTrial(tr("Luthier's own kernels"), [&] {
               const at::Tensor actual = afterTrialSteps(device, true);
               const at::Tensor expected = afterTrialSteps(device, false);
               // A moment that falls just between two bytes may take either.
               return ops::agrees(actual[0], expected[0]) && ops::agrees(actual[1].to(at::kHalf), expected[1]);
           });
}

AdamRunTable::AdamRunTable(const std::vector<AdamRun> &runs)
{
    const at::Tensor table = at::empty({std::ssize(runs), sizeof(gpu::MomentRun)}, at::kByte);
    std::ranges::transform(runs, static_cast<gpu::MomentRun *>(table.data_ptr()), [this](const AdamRun &run) {
        const bool isBytes = !run.moments.defined();
        const at::Tensor &moments = isBytes ? run.bytes.codes : run.moments;
        const int64_t blocks = (run.values.numel() + ByteMoments::blockSize - 1) / ByteMoments::blockSize;
        return gpu::MomentRun{run.values.data_ptr<float>(),
                              run.gradients.const_data_ptr<float>(),
                              moments[0].data_ptr(),
                              moments[1].data_ptr(),
                              isBytes ? run.bytes.scales[0].data_ptr<float>() : nullptr,
                              isBytes ? run.bytes.scales[1].data_ptr<float>() : nullptr,
                              run.values.numel(),
                              std::exchange(m_blocks, m_blocks + blocks),
                              run.weightDecay};
    });
    m_table = ops::sendTo(runs[0].values.device(), table);
}

void AdamRunTable::update(int64_t step, double learningRate) const
{
    const auto rest = [](double beta, int64_t power) { return static_cast<float>(1 - std::pow(beta, power)); };
    ops::gpuKernelsFor(m_table)->adamW({static_cast<const gpu::MomentRun *>(m_table.const_data_ptr()), m_table.size(0),
                                        m_blocks, static_cast<float>(learningRate), rest(meanBeta, 1),
                                        rest(squareBeta, 1), static_cast<float>(adamEpsilon), rest(meanBeta, step),
                                        rest(squareBeta, step), static_cast<float>(ByteMoments::roundingPhase(step))});
}

} // namespace luthier
