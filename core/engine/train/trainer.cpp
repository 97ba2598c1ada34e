#include "core/engine/train/trainer.h"

#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/train/hardware.h"
#include "core/runs/checkpoints.h"

#include <ATen/core/grad_mode.h>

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

Trainer::Trainer(const Parts &parts, TrainerState state, StopCheck stopRequested)
    : m_plan(parts.plan)
    , m_trainee(parts.trainee)
    , m_optimizer(parts.optimizer)
    , m_objective(parts.objective)
    , m_run(parts.run)
    , m_state(std::move(state))
    , m_stopRequested(std::move(stopRequested))
    , m_schedule(scheduleOf(m_plan.recipe))
    , m_sampler(makeSampler(m_plan))
    , m_savedStep(m_state.step)
{
}

void Trainer::train()
{
    const std::vector<Json> written = m_run.rewindTo(m_state.step);
    bool evaluated = std::ranges::any_of(written, [](const Json &line) { return line["kind"] == "eval"; });
    m_run.update([this](RunStatus &status) {
        status.state = RunState::Running;
        status.totalSteps = m_schedule.totalSteps;
    });
    try {
        for (;; takeStep()) {
            // Saving comes first, so that a long evaluation never puts a step at risk.
            if (m_run.takeSaveRequest() || isDue(m_plan.recipe[settings::saveEvery]))
                save();
            if (!std::exchange(evaluated, false) && !m_plan.data.evalRows.empty()
                && isDue(m_plan.recipe[settings::evalEvery]))
                evaluate();
            if (m_state.step >= m_schedule.totalSteps)
                return;
        }
    } catch (const Cancelled &) {
        save();
        throw;
    }
}

bool Trainer::isDue(int64_t interval) const
{
    return m_state.step == 0 || m_state.step == m_schedule.totalSteps || (interval > 0 && m_state.step % interval == 0);
}

std::vector<Example> Trainer::examplesOf(std::span<const RowRef> rows) const
{
    std::vector<Example> examples;
    for (const RowRef row : rows) {
        examples.push_back(m_plan.data.example(row));
        if (hashOf(examples.back()) != m_plan.data.datasets[row.dataset].rows[row.row].hash)
            throw failure(tr("This row has changed since the run began."), m_plan.data.place(row),
                          tr("Restore the file, then resume the run."));
    }
    return examples;
}

at::Tensor Trainer::accumulate(const StepWork &work) const
{
    at::Tensor total;
    for (const auto &part : work.parts) {
        throwIfStopped(m_stopRequested);
        const at::Tensor share = part();
        if (share.requires_grad())
            share.backward();
        total = total.defined() ? total.add(share.detach()) : share.detach().to(at::kDouble);
    }
    return total;
}

void Trainer::takeStep()
{
    const Recipe &recipe = m_plan.recipe;
    const double start = steadySeconds();
    const int64_t step = m_state.step + 1;
    m_run.update([](RunStatus &status) { status.activity.clear(); });

    const std::vector<RowRef> rows = m_sampler.batchAt(m_state.examplesSeen, recipe[settings::batchSize]);
    const StepWork work =
        m_objective.split(examplesOf(rows), Random(recipe[settings::seed]).derive("step").derive(step));
    m_optimizer.zeroGradients();
    const at::Tensor total = accumulate(work);
    const auto gradientNorm = m_optimizer.clipGradients(recipe[settings::maxGradNorm]).item<double>();
    const auto loss = total.item<double>();
    const bool isFinite = std::isfinite(loss) && std::isfinite(gradientNorm);
    if (isFinite)
        m_optimizer.update(step, m_schedule.rateAt(step));

    const double seconds = steadySeconds() - start;
    const double tokensPerSecond = static_cast<double>(work.tokens) / seconds;
    Json figures{{"loss", jsonNumber(loss)},
                 {"tokens", work.tokens},
                 {"tokens_per_s", jsonNumber(tokensPerSecond)},
                 {"grad_norm", jsonNumber(gradientNorm)},
                 {"learning_rate", m_schedule.rateAt(step)}};
    if (const auto memory = peakMemoryBytes(m_trainee.decoder().compute().device))
        figures["memory_bytes"] = *memory;
    m_run.addMetrics("train", step, figures);
    if (!isFinite)
        refuseNonFinite(rows);

    m_state.step = step;
    m_state.examplesSeen += std::ssize(rows);
    m_stepSeconds += (seconds - m_stepSeconds) / static_cast<double>(std::min<int64_t>(++m_timedSteps, 20));
    m_run.log(tr("Step %1 of %2: loss %3, %4 tokens/s", step, m_schedule.totalSteps, formatFixed(loss, 4),
                 formatFixed(tokensPerSecond, 0)));
    m_run.update([&](RunStatus &status) {
        status.step = step;
        status.loss = loss;
        status.secondsLeft = secondsLeft();
    });
}

void Trainer::refuseNonFinite(const std::vector<RowRef> &rows) const
{
    std::vector<std::string> places;
    for (const RowRef row : std::span(rows).first(std::min<size_t>(rows.size(), 16)))
        places.push_back(m_plan.data.place(row));
    throw failure(tr("The loss or its gradient is not finite. The batch began with: %1.", join(places, "; ")),
                  tr("Step %1", m_state.step + 1),
                  tr("Earlier checkpoints are intact. Start again with a lower train.learning_rate."));
}

void Trainer::evaluate()
{
    m_run.update([](RunStatus &status) { status.activity = tr("Evaluating"); });
    const at::NoGradGuard noGradients;
    const double start = steadySeconds();
    const StepWork work = m_objective.split(examplesOf(m_plan.data.evalRows), std::nullopt);
    const auto loss = accumulate(work).item<double>();
    m_evalSeconds = steadySeconds() - start;

    m_run.addMetrics("eval", m_state.step, {{"loss", jsonNumber(loss)}, {"rows", m_plan.data.evalRows.size()}});
    m_run.log(tr("Evaluation at step %1: loss %2", m_state.step, formatFixed(loss, 4)));
    m_run.update([&](RunStatus &status) { status.evalLoss = loss; });
    if (!std::isfinite(loss))
        throw failure(tr("The evaluation loss is not finite."), tr("Step %1", m_state.step),
                      tr("Start again with a lower train.learning_rate."));
}

void Trainer::save()
{
    if (m_state.step == m_savedStep)
        return;
    m_run.update([](RunStatus &status) { status.activity = tr("Saving a checkpoint"); });
    m_run.syncMetrics();
    writeCheckpoint(m_run.folder(), m_state.step, [this](const fs::path &folder) {
        m_trainee.save(folder);
        saveTensors(folder / optimizerFile, m_optimizer.state());
        m_state.save(folder);
    });
    m_savedStep = m_state.step;
    m_run.log(tr("Saved the checkpoint %1", m_run.folder().checkpoint(m_state.step).filename()));
}

double Trainer::secondsLeft() const
{
    const int64_t total = m_schedule.totalSteps;
    const int64_t interval = m_plan.data.evalRows.empty() ? 0 : m_plan.recipe[settings::evalEvery];
    const int64_t evaluations = 1 + (interval > 0 ? (total - 1) / interval - (m_state.step - 1) / interval : 0);
    return static_cast<double>(total - m_state.step) * m_stepSeconds + static_cast<double>(evaluations) * m_evalSeconds;
}

} // namespace luthier
