#include "core/engine/train/checkpointer.h"

#include "core/base/system.h"
#include "core/recipe/cadence.h"
#include "core/runs/checkpoints.h"
#include "core/runs/retention.h"

namespace luthier {

Checkpointer::Checkpointer(const TrainingParts &parts, const TrainerState &state)
    : m_recipe(parts.plan.recipe)
    , m_model(parts.model)
    , m_optimizer(parts.optimizer)
    , m_run(parts.run)
    , m_team(parts.team)
    , m_state(state)
    , m_begunStep(state.step)
    , m_savedStep(state.step)
    , m_savedAt(steadySeconds())
{
}

void Checkpointer::write(const TrainerState &state, bool isRequested, std::promise<void> written) const
{
    const double start = steadySeconds();
    m_run.syncMetrics();
    const auto saveTensorsTo = [this](const fs::path &folder) {
        m_model.save(folder);
        m_model.parallelism().save(folder / optimizerFile, m_optimizer.state());
    };
    if (m_team.leads()) {
        writeCheckpoint(m_run.folder(), state.step, [&](const fs::path &folder) {
            saveTensorsTo(folder);
            written.set_value();
            state.save(folder);
        });
    } else {
        saveTensorsTo({});
    }
    if (m_team.size() > 1)
        m_team.gather({}); // no member ends before the checkpoint is safe
    Json figures{{"seconds", steadySeconds() - start}};
    if (isRequested)
        figures["requested"] = true;
    m_run.addMetrics("save", state.step, figures);
    m_run.log(tr("Saved the checkpoint %1", m_run.folder().checkpoint(state.step).filename()));
}

void Checkpointer::begin(bool isRequested)
{
    if (m_state.step == m_begunStep)
        return;
    m_run.update([](RunStatus &status) { status.activity = tr("Saving a checkpoint"); });
    if (m_saving.valid()) {
        finish();
        prune();
    }
    m_begunStep = m_state.step;
    m_savedAt = steadySeconds();
    std::promise<void> written;
    m_written = written.get_future();
    // A team's exchanges have to keep their order.
    m_saving = std::async(m_team.size() > 1 ? std::launch::deferred : std::launch::async, &Checkpointer::write, this,
                          m_state, isRequested, std::move(written));
}

void Checkpointer::finish()
{
    if (!m_saving.valid())
        return;
    const double start = steadySeconds();
    m_saving.get();
    m_savedAt += steadySeconds() - start;
    m_savedStep = m_begunStep;
}

void Checkpointer::save(bool isRequested)
{
    begin(isRequested);
    finish();
}

void Checkpointer::saveInBackground()
{
    begin(false);
    if (m_team.size() > 1)
        finish();
    else if (!m_model.decoder().compute().device.is_cpu()) // copies from a GPU would break the recording of a graph
        awaitWriting();
}

void Checkpointer::awaitWriting()
{
    if (!m_saving.valid())
        return;
    const double start = steadySeconds();
    m_written.wait();
    m_savedAt += steadySeconds() - start;
}

void Checkpointer::prune()
{
    if (m_saving.valid() && m_saving.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        finish();
    const auto interval = keptInterval(m_recipe);
    const auto last = m_recipe[settings::keepLast];
    if ((!interval && !last) || std::exchange(m_prunedStep, m_savedStep) == m_savedStep)
        return;
    const RunFolder &folder = m_run.folder();
    for (const int64_t step : interval ? thinCheckpoints(folder, *interval) : pruneCheckpoints(folder, *last))
        m_run.log(tr("Deleted the checkpoint %1, as train.keep_last is %2.", folder.checkpoint(step).filename(),
                     m_recipe.text(settings::keepLast)));
}

bool Checkpointer::isOverdue(double stepSeconds) const
{
    return !m_recipe[settings::saveEvery] && m_team.any(steadySeconds() - m_savedAt + stepSeconds >= maxUnsavedSeconds);
}

} // namespace luthier
