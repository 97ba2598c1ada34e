#include "core/engine/train/updater.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/zeros.h>

namespace luthier {
namespace {

Schedule scheduleOf(const Recipe &recipe)
{
    const std::string shape = recipe[settings::schedule];
    return {shape == "cosine"   ? Schedule::Shape::Cosine
            : shape == "linear" ? Schedule::Shape::Linear
                                : Schedule::Shape::Constant,
            *recipe[settings::learningRate], recipe[settings::warmupSteps], *recipe[settings::steps]};
}

} // namespace

Updater::Updater(const TrainingParts &parts, StepMeter &meter, double &lossScale, std::function<void()> beforeUpdate)
    : m_model(parts.model)
    , m_optimizer(parts.optimizer)
    , m_team(parts.team)
    , m_meter(meter)
    , m_lossScale(lossScale)
    , m_beforeUpdate(std::move(beforeUpdate))
    , m_schedule(scheduleOf(parts.plan.recipe))
    , m_maxGradientNorm(parts.plan.recipe[settings::maxGradNorm])
{
}

at::Tensor Updater::accumulate(const StepWork &work, const StopCheck &stopRequested)
{
    Parallelism &parallelism = m_model.parallelism();
    at::Tensor total = at::zeros({}, at::kDouble);
    for (size_t first = 0; first < work.parts.size(); first += m_team.size()) {
        throwIfStopped(stopRequested);
        parallelism.beginRound(first + m_team.size() >= work.parts.size());
        if (const size_t own = first + m_team.rank(); own < work.parts.size()) {
            const at::Tensor share = work.parts[own]();
            if (share.requires_grad()) {
                m_meter.lap("forward_s");
                share.mul(lossScale()).backward();
                m_meter.lap("backward_s");
            }
            total = share.detach().add(total);
        }
        parallelism.endRound();
    }
    if (m_team.size() == 1)
        return total;
    if (at::GradMode::is_enabled()) {
        parallelism.endPass();
        m_meter.lap("exchange_s");
    }
    return at::scalar_tensor(m_team.sum({total.item<double>()})[0], at::kDouble);
}

Updater::Outcome Updater::learn(const StepWork &work, int64_t step, const StopCheck &stopRequested)
{
    Outcome first{};
    for (int64_t pass = 0; pass < work.passes; ++pass) {
        m_optimizer.zeroGradients();
        m_meter.lap("optimizer_s");
        // Once the weights have moved, the step can no longer be dropped.
        const at::Tensor loss = accumulate(work, pass == 0 ? stopRequested : StopCheck());
        if (lossScale() != 1)
            m_optimizer.scaleGradients(1 / lossScale());
        const at::Tensor gradientNorm = m_optimizer.clipGradients(
            m_maxGradientNorm, [this](const at::Tensor &norms) { return m_model.parallelism().wholeNorms(norms); });
        const Outcome outcome{loss.item<double>(), gradientNorm.item<double>()};
        if (pass > 0 && backsOff(outcome)) // it is too late to start the step again
            continue;
        if (!outcome.isFinite())
            return outcome;
        m_beforeUpdate();
        m_isMidUpdate = true;
        m_optimizer.update((step - 1) * work.passes + pass + 1, m_schedule.rateAt(step));
        m_model.refresh();
        m_meter.lap("optimizer_s");
        first = pass == 0 ? outcome : first;
    }
    return first;
}

double Updater::lossScale() const
{
    return m_model.decoder().compute().type == at::kHalf ? m_lossScale : 1;
}

bool Updater::backsOff(const Outcome &outcome)
{
    if (outcome.isFinite() || !std::isfinite(outcome.loss) || lossScale() <= 1)
        return false;
    m_lossScale /= 2;
    return true;
}

void Updater::endStep(int64_t step)
{
    m_isMidUpdate = false;
    if (constexpr int64_t stepsPerDoubling = 500; step % stepsPerDoubling == 0)
        m_lossScale = std::min(2 * m_lossScale, 0x1p24);
}

} // namespace luthier
