#include "core/engine/train/trainer.h"

#include "core/base/system.h"
#include "core/base/units.h"
#include "core/engine/gpu/module.h"
#include "core/engine/gpu/outofmemory.h"
#include "core/engine/train/device/hardware.h"
#include "core/engine/train/heldoutscore.h"
#include "core/engine/train/sampleprompts.h"
#include "core/recipe/cadence.h"
#include "core/recipe/method.h"
#include "core/recipe/recipefile.h"
#include "core/runs/history.h"
#include "core/runs/retention.h"

#include <ATen/core/grad_mode.h>

namespace luthier {
namespace {

Message describeOutcome(const Recipe &recipe, double loss, const MetricValues &figures)
{
    Message text = tr("loss %1", formatFixed(loss, 4));
    for (const MethodMetric &metric : methodOf(recipe).metrics) {
        const auto figure = figures.find(std::string(metric.key));
        if (metric.isLogged && figure != figures.end() && std::isfinite(figure->second))
            text += tr(", %1 %2", metric.key, formatFixed(figure->second, 4));
    }
    return text;
}

} // namespace

Trainer::Trainer(const TrainingParts &parts, TrainerState state, StopCheck stopRequested)
    : m_parts(parts)
    , m_plan(parts.plan)
    , m_model(parts.model)
    , m_run(parts.run)
    , m_team(parts.team)
    , m_state(std::move(state))
    , m_teamAsked(std::move(stopRequested))
    , m_stopRequested(m_team.size() > 1 ? StopCheck() : m_teamAsked)
    , m_sampler(makeSampler(m_plan))
    , m_totalSteps(*m_plan.recipe[settings::steps])
    , m_saveInterval(saveInterval(m_plan.recipe))
    , m_evalInterval(evalInterval(m_plan.recipe, m_plan.data.evalRows.size()))
    , m_partTokens(*m_plan.recipe[settings::microBatchTokens])
    , m_meter(parts.meters, m_model.decoder().compute())
    , m_updater(parts, m_meter, m_state.lossScale, [this] { m_checkpointer.awaitWriting(); })
    , m_checkpointer(parts, m_state)
{
}

void Trainer::train()
{
    const std::vector<std::string> own = m_run.rewindTo(m_state.step);
    const std::vector<std::string> kinds = m_team.gather(own)[0];
    const auto has = [&](const char *kind) { return std::ranges::count(kinds, std::string(kind)) > 0; };
    Written written{has("eval"), has("sample")};
    restoreTotals();
    m_run.update([this](RunStatus &status) {
        status.state = RunState::Running;
        status.totalSteps = m_totalSteps;
    });
    try {
        for (;; takeProfiledStep()) {
            review(std::exchange(written, {}));
            if (m_state.step >= m_totalSteps || stopsEarly())
                break;
        }
    } catch (const Cancelled &) {
        m_checkpointer.save();
        throw;
    } catch (...) {
        const bool hasSoundWeights = isOutOfMemory() || currentError().kind() == Error::Kind::BadInput;
        if (hasSoundWeights && !m_updater.isMidUpdate() && m_team.size() == 1)
            m_checkpointer.save();
        throw;
    }
    m_checkpointer.save();
    m_checkpointer.prune();
    if (m_state.step < m_totalSteps && m_team.leads())
        m_run.log(tr("Finishing early: the last %1 evaluations were no better than the best.", evaluationsSinceBest()));
}

void Trainer::restoreTotals()
{
    const RunHistory history = RunHistory::read(m_run.folder(), "energy_j");
    const Series::Summary energy = history.train["energy_j"].summarise();
    m_run.update([&](RunStatus &status) {
        status.trainSeconds =
            history.train.size() > 0 ? std::optional(history.train.along(Axis::Seconds).back()) : std::nullopt;
        status.energyJoules = energy.count > 0 ? std::optional(energy.sum) : std::nullopt;
        status.peakBytes.reset();
    });
}

void Trainer::withinMemory(void (Trainer::*work)())
{
    constexpr int64_t fewestTokens = 32;
    const int64_t before = m_partTokens;
    for (;;) {
        try {
            (this->*work)();
            break;
        } catch (...) {
            if (!isOutOfMemory() || m_updater.isMidUpdate() || m_team.size() > 1) // the others would not know
                throw;
            if (m_partTokens / 2 < fewestTokens)
                throw;
        }
        m_partTokens /= 2;
        m_run.log(
            tr("Memory ran out. Trying %1 tokens at a time, which changes the result only by rounding.", m_partTokens));
    }
    if (m_partTokens != before) { // so that a resume keeps it
        Recipe recipe = m_plan.recipe;
        recipe.set(settings::microBatchTokens, std::to_string(m_partTokens));
        writeFileAtomically(m_run.folder().recipeFile(), recipeYaml(recipe));
    }
}

void Trainer::takeProfiledStep()
{
    const RunFolder &folder = m_run.folder();
    if (const auto steps = m_profiler ? std::nullopt : requestedProfileSteps(folder))
        m_profiler.emplace(m_model.decoder().compute().device, m_state.step + 1,
                           std::min(m_state.step + *steps, m_totalSteps));
    withinMemory(&Trainer::takeStep);
    if (!m_profiler || m_state.step < m_profiler->lastStep())
        return;
    try {
        m_profiler->save(folder, m_state.step);
    } catch (...) {
        m_run.log(tr("The profile could not be saved: %1", currentError().what()));
    }
    m_profiler.reset();
    fs::remove(folder.profileRequestFile());
}

void Trainer::review(Written written)
{
    const Recipe &recipe = m_plan.recipe;
    // Saving comes first, so that a long evaluation never puts a step at risk.
    const bool isAsked = m_team.any(m_run.isSaveRequested()) && m_state.step > 0;
    if (isAsked) {
        m_checkpointer.save(true);
        m_run.endSaveRequest();
    } else if (isDue(m_saveInterval) || m_checkpointer.isOverdue(m_stepSeconds)) {
        m_checkpointer.saveInBackground();
    }
    if (isDue(m_evalInterval)) {
        if (!m_plan.data.evalRows.empty() && !written.evaluation) {
            withinMemory(&Trainer::evaluate);
            if (recipe[settings::keepBest] && m_team.follow([this] { return evaluationsSinceBest(); }) == 0)
                m_checkpointer.saveInBackground();
        }
        if (!recipe[settings::samplePrompts].empty() && !written.samples)
            m_model.parallelism().withWholeModel(
                [this] { answerSamplePrompts(m_parts, m_state.step, m_stopRequested); });
    }
    m_checkpointer.prune(); // last, when it is known which checkpoint is the best
}

int64_t Trainer::evaluationsSinceBest() const
{
    const std::map<int64_t, EvalMark> marks = readEvalMarks(m_run.folder());
    const auto best = std::ranges::min_element(marks, {}, [](const auto &entry) { return entry.second.rank(); });
    return std::distance(best, marks.end()) - 1;
}

bool Trainer::stopsEarly() const
{
    const auto patience = m_plan.recipe[settings::earlyStopping];
    return patience && isDue(m_evalInterval) && m_team.follow([this] { return evaluationsSinceBest(); }) >= *patience;
}

bool Trainer::isDue(int64_t interval) const
{
    return m_state.step == 0 || m_state.step == m_totalSteps || (interval > 0 && m_state.step % interval == 0);
}

std::vector<Example> Trainer::examplesOf(std::span<const RowRef> rows) const
{
    std::vector<Example> examples;
    examples.reserve(rows.size());
    for (const RowRef row : rows)
        examples.push_back(m_plan.data.example(row));
    return examples;
}

Trainer::Fetched Trainer::fetch(int64_t position)
{
    if (std::optional<Fetched> ready = std::exchange(m_next, {}); ready && ready->position == position)
        return std::move(*ready);
    std::vector<Example> examples = examplesOf(m_sampler.batchAt(position, m_plan.recipe[settings::batchSize]));
    ImagePrefetch images(m_model.policy(), examples);
    return {position, std::move(examples), std::move(images)};
}

StepWork Trainer::split(std::vector<Example> examples, std::optional<Random> random)
{
    StepWork work;
    const auto prepare = [&] { work = m_parts.objective.split(std::move(examples), random, m_partTokens); };
    settings::drawsReplies(m_plan.recipe) || needsOf(m_plan.recipe).looksAhead
        ? m_model.parallelism().withWholeModel(prepare)
        : prepare();
    return work;
}

void Trainer::takeStep()
{
    const Recipe &recipe = m_plan.recipe;
    const int64_t step = m_state.step + 1;
    if (m_team.any(m_teamAsked && m_teamAsked()))
        throw Cancelled();
    const double flopsBefore = m_model.flopsDone();
    m_meter.begin(step);
    m_run.update([](RunStatus &status) { status.activity.clear(); });

    const std::vector<RowRef> rows = m_sampler.batchAt(m_state.examplesSeen, recipe[settings::batchSize]);
    StepWork work;
    Updater::Outcome outcome{};
    do {
        Fetched own = fetch(m_state.examplesSeen);
        if (m_hasImages && step < m_totalSteps)
            m_next = fetch(m_state.examplesSeen + std::ssize(rows));
        m_meter.lap("data_s");
        work = split(std::move(own.examples), Random(recipe[settings::seed]).derive("step").derive(step));
        m_meter.lap(settings::drawsReplies(recipe) ? "generate_s" : "data_s");
        outcome = m_updater.learn(work, step, m_stopRequested);
    } while (!m_updater.isMidUpdate() && m_updater.backsOff(outcome));
    for (const Message &notice : gpu::takeNotices())
        m_run.warn(notice);

    const Measured measured = measure(work, m_model.flopsDone() - flopsBefore);
    writeMetrics(step, work, outcome, measured);
    if (!outcome.isFinite())
        refuseNonFinite(rows);
    m_updater.endStep(step);
    m_state.step = step;
    m_state.examplesSeen += std::ssize(rows);
    showProgress(outcome.loss, measured);
}

Trainer::Measured Trainer::measure(const StepWork &work, double flops)
{
    Measured measured{.seconds = m_meter.seconds(), .memoryBytes = peakMemoryBytes(m_model.decoder().compute().device)};
    measured.tokensPerSecond = static_cast<double>(work.tokens) / measured.seconds;
    measured.figures = work.figures();
    for (const auto &[key, value] : m_meter.figures(work.tokens, flops)) {
        // One worker's counters do not speak for the run.
        if (m_team.size() == 1 || (key != "energy_j" && key != "power_w" && key != "tokens_per_j"))
            measured.figures[key] = value;
    }
    return measured;
}

void Trainer::writeMetrics(int64_t step, const StepWork &work, const Updater::Outcome &outcome,
                           const Measured &measured)
{
    Json line{{"loss", jsonNumber(outcome.loss)},
              {"tokens", work.tokens},
              {"tokens_per_s", jsonNumber(measured.tokensPerSecond)},
              {"grad_norm", jsonNumber(outcome.gradientNorm)},
              {"learning_rate", m_updater.schedule().rateAt(step)}};
    if (measured.memoryBytes)
        line["memory_bytes"] = *measured.memoryBytes;
    if (!work.completions.empty() && m_team.leads())
        writeCompletions(m_run.folder(), step, work.completions);
    m_run.addMetrics("train", step, withMetrics(line, measured.figures));
    if (!work.warning.empty())
        m_run.warn(work.warning);
}

void Trainer::showProgress(double loss, const Measured &measured)
{
    m_stepSeconds += (measured.seconds - m_stepSeconds) / static_cast<double>(std::min<int64_t>(++m_timedSteps, 20));
    m_run.log(tr("Step %1 of %2: %3, %4 tokens/s", m_state.step, m_totalSteps,
                 describeOutcome(m_plan.recipe, loss, measured.figures), formatFixed(measured.tokensPerSecond, 0)));
    m_run.update([&](RunStatus &status) {
        status.step = m_state.step;
        status.loss = loss;
        status.secondsLeft = secondsLeft();
        status.trainSeconds = status.trainSeconds.value_or(0) + measured.seconds;
        if (const auto energy = measured.figures.find("energy_j"); energy != measured.figures.end())
            status.energyJoules = status.energyJoules.value_or(0) + energy->second;
        if (measured.memoryBytes)
            status.peakBytes = static_cast<double>(*measured.memoryBytes);
        status.unavailable = m_parts.meters.obstacles();
    });
}

void Trainer::refuseNonFinite(const std::vector<RowRef> &rows) const
{
    std::vector<Message> places;
    places.reserve(rows.size());
    for (const RowRef row : rows)
        places.push_back(m_plan.data.place(row));
    throw failure(tr("The loss or its gradient is not finite. The rows of this batch: %1.", join(places, "; ")),
                  tr("Step %1", m_state.step + 1),
                  m_model.decoder().compute().type == at::kHalf
                      ? tr("Earlier checkpoints are intact. Some models overflow in fp16: start again in fp32, or with "
                           "a lower train.learning_rate.")
                      : tr("Earlier checkpoints are intact. Start again with a lower train.learning_rate."));
}

void Trainer::evaluate()
{
    m_run.update([](RunStatus &status) { status.activity = tr("Evaluating"); });
    const at::NoGradGuard noGradients;
    const double start = steadySeconds();
    std::vector<Example> examples = examplesOf(m_plan.data.evalRows);
    const ImagePrefetch images(m_model.policy(), examples);
    const StepWork work = split(std::move(examples), std::nullopt);
    const auto loss = m_updater.accumulate(work, m_stopRequested).item<double>();
    MetricValues figures = work.figures();
    if (m_plan.quiz && std::isfinite(loss)) {
        for (const auto &[key, value] : scoreHeldOutRows(m_parts, m_stopRequested))
            figures[key] = value;
    }
    m_evalSeconds = steadySeconds() - start;

    Json line = withMetrics({{"loss", jsonNumber(loss)},
                             {"rows", m_plan.data.evalRowCount()},
                             {"of_rows", m_plan.data.evalRowsAvailable},
                             {"seconds", m_evalSeconds}},
                            figures);
    if (m_plan.quiz)
        line["score"] = m_plan.quiz->score();
    if (m_state.examplesSince > 0)
        line[examplesSinceKey] = m_state.examplesSince;
    m_run.addMetrics("eval", m_state.step, line);
    m_run.log(tr("Evaluation at step %1: %2", m_state.step, describeOutcome(m_plan.recipe, loss, figures)));
    m_run.update([&](RunStatus &status) { status.evalLoss = loss; });
    if (!std::isfinite(loss))
        throw failure(tr("The evaluation loss is not finite."), tr("Step %1", m_state.step),
                      tr("Start again with a lower train.learning_rate."));
}

double Trainer::secondsLeft() const
{
    const int64_t total = m_totalSteps;
    const int64_t interval = m_plan.data.evalRows.empty() ? 0 : m_evalInterval;
    const int64_t evaluations = 1 + (interval > 0 ? (total - 1) / interval - (m_state.step - 1) / interval : 0);
    return static_cast<double>(total - m_state.step) * m_stepSeconds + static_cast<double>(evaluations) * m_evalSeconds;
}

} // namespace luthier
