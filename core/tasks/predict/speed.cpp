#include "core/tasks/predict/speed.h"

#include "core/base/checksum/checksum.h"
#include "core/base/system.h"
#include "core/model/cost.h"
#include "core/recipe/cadence.h"
#include "core/recipe/method.h"
#include "core/tasks/predict/memory.h"
#include <bit>
#include <fstream>
#include <numeric>

namespace luthier {
namespace {

using namespace settings;

constexpr std::array fields{std::pair{"forward", &Speed::forward},
                            std::pair{"backward", &Speed::backward},
                            std::pair{"head_forward", &Speed::headForward},
                            std::pair{"head_training", &Speed::headTraining},
                            std::pair{"generating", &Speed::generating},
                            std::pair{"update", &Speed::update},
                            std::pair{"saving", &Speed::saving},
                            std::pair{"loading", &Speed::loading}};

fs::path trialFile(const Plan &plan, const Workload &workload, const Target &target)
{
    const Recipe &recipe = plan.recipe;
    const TypicalPart part = TypicalPart::of(plan, workload, target);
    const auto roughly = [](int64_t count) { return std::bit_ceil(static_cast<uint64_t>(count)); };
    const Json key{version(),
                   plan.model.config.source,
                   target.onGpu,
                   target.precision != Precision::Fp32,
                   target.threads,
                   roughly(part.tokens),
                   roughly(part.sequenceLength),
                   roughly(trainedParameterCount(plan.model)),
                   recipe[quantize],
                   startsFromScratch(recipe),
                   recipe[optimizer],
                   recipe[offload],
                   recipe[matrixRoute],
                   recipe[dora],
                   recipe[loraDropout] > 0,
                   drawsReplies(recipe) ? roughly(recipe[batchSize] * needsOf(recipe).textsPerRow) : 0};
    return dataHome() / "speeds" / (Checksum().add(key.dump()).finish().substr(0, 16) + ".json");
}

struct Flops {
    double layers = 0;
    double head = 0;
    double prompts = 0; ///< the part of `layers` that is shared
    double replies = 0; ///< and the part for the tokens that reach the head
};

/// `parts` is how many the batch is computed in.
Flops flopsOf(const WorkBatch &batch, const FlopCounter &counter, int64_t parts)
{
    Flops flops;
    if (!batch.empty())
        flops.layers -=
            static_cast<double>(std::max<int64_t>(0, std::ssize(batch) - parts)) * counter.layers(batch[0].common);
    for (const WorkItem &item : batch) {
        flops.prompts += counter.layers(item.shared);
        flops.layers += counter.layers(item.shared);
        for (const int64_t text : item.texts)
            flops.layers += counter.layers(text, item.shared);
        flops.layers -= counter.afterLastMixer(item.tokens() - item.common - item.scored);
        flops.head += counter.head(item.scored);
        flops.replies += counter.layers(item.scored, item.tokens() - item.scored);
    }
    return flops;
}

/// Of a forward pass through the image encoder.
double encoderFlopsOf(const WorkBatch &batch, const ModelConfig &config)
{
    double flops = 0;
    for (const WorkItem &item : batch) {
        for (const int64_t tokens : item.tiles)
            flops += TileCost::of(*config.vision, tokens).flops;
    }
    return flops;
}

int64_t usualMicroBatch(const Plan &plan, const Target &target)
{
    return microBatchOf(plan.recipe, plan.model.config, plan.data.hasImages(), ComputePlan::of(plan.recipe, target),
                        8e9);
}

/// How often something is due after step 0.
int64_t timesDue(int64_t total, int64_t interval)
{
    return interval > 0 ? (total + interval - 1) / interval : 1;
}

} // namespace

std::optional<Speed> Speed::recall(const Plan &plan, const Workload &workload, const Target &target)
{
    const Json stored = Json::parse(std::ifstream(trialFile(plan, workload, target)), nullptr, false);
    Speed speed;
    for (const auto &[key, field] : fields) {
        if (!stored.contains(key) || !stored[key].is_number())
            return std::nullopt;
        speed.*field = stored[key];
    }
    return speed;
}

void Speed::remember(const Plan &plan, const Workload &workload, const Target &target) const
{
    Json stored;
    for (const auto &[key, field] : fields)
        stored[key] = this->*field;
    const fs::path file = trialFile(plan, workload, target);
    fs::create_directories(file.parent_path());
    writeJsonFile(file, stored);
}

TypicalPart TypicalPart::of(const Plan &plan, const Workload &workload, const Target &target)
{
    const int64_t limit = usualMicroBatch(plan, target);
    int64_t tokens = 0;
    int64_t parts = 0;
    int64_t squares = 0;
    int64_t textTokens = 0;
    for (const WorkBatch &batch : workload.steps) {
        const std::vector<int64_t> sizes = Workload::partsOf(batch, limit, drawsReplies(plan.recipe));
        tokens += std::reduce(sizes.begin(), sizes.end());
        parts += std::ssize(sizes);
        for (const WorkItem &item : batch) {
            for (const int64_t text : item.texts) {
                squares += text * (item.shared + text);
                textTokens += text;
            }
        }
    }
    return {tokens / parts, std::min(tokens / parts, squares / textTokens)};
}

int64_t checkpointCount(const Plan &plan)
{
    const Recipe &recipe = plan.recipe;
    const int64_t total = recipe[steps].value_or(1);
    const int64_t saves = saveInterval(recipe);
    const int64_t evaluations = evalInterval(recipe, plan.data.evalRows.size());
    const bool savesBetween = recipe[keepBest] && evaluations > 0 && (saves == 0 || evaluations % saves != 0);
    return timesDue(total, saves) + (savesBetween ? timesDue(total, evaluations) : 0);
}

int64_t mostCheckpointsAtOnce(const Plan &plan)
{
    const Recipe &recipe = plan.recipe;
    const auto interval = keptInterval(recipe);
    const int64_t kept =
        interval ? timesDue(recipe[steps].value_or(1), *interval) : recipe[keepLast].value_or(INT32_MAX);
    // Besides those, there is the best and the one being written. Saving by the clock may come on top of the count.
    const bool mayBeSlow = !recipe[saveEvery] && recipe[steps] > 1;
    return std::min(checkpointCount(plan) + (mayBeSlow ? 1 : 0), kept + (evaluates(recipe) ? 2 : 1));
}

MemoryEstimate trainedBytes(const Plan &plan)
{
    return MemoryEstimate::ofTrained(static_cast<double>(trainedParameterCount(plan.model)),
                                     ComputePlan::of(plan.recipe, {}).hasByteMoments);
}

double checkpointBytes(const Plan &plan)
{
    constexpr double tokenizerBytes = 70; // for each entry
    const MemoryEstimate trained = trainedBytes(plan);
    return trained.weights + trained.optimizer
           + tokenizerBytes * static_cast<double>(plan.model.format->tokenizer().size());
}

TimeEstimate estimateTime(const Plan &plan, const Workload &workload, const Speed &speed, const Target &target)
{
    const Recipe &recipe = plan.recipe;
    const ComputePlan compute = ComputePlan::of(recipe, target);
    const FlopCounter counter(plan.model.config);
    const auto flopsBy = [&, limit = usualMicroBatch(plan, target)](const FlopCounter &own, const WorkBatch &batch) {
        return flopsOf(batch, own, std::ssize(Workload::partsOf(batch, limit, drawsReplies(recipe))));
    };
    const auto scoring = [&](const Flops &flops) {
        return flops.layers * speed.forward + flops.head * speed.headForward;
    };
    const auto generating = [&](const Flops &flops) {
        return flops.prompts * speed.forward + (flops.layers - flops.prompts + flops.head) * speed.generating;
    };
    const auto teaching = [&](const WorkBatch &batch) {
        return plan.teacher ? scoring(flopsBy(FlopCounter(plan.teacher->config), batch)) : 0;
    };
    const auto lookingAhead = [&](const Flops &flops) {
        return compute.needs.looksAhead
                   ? scoring(flops) + flops.replies * speed.forward + flops.head * speed.headForward
                   : 0;
    };
    // A frozen encoder reads each image once, and a trained one whenever the decoder does.
    const double seen = static_cast<double>(recipe[steps].value_or(1) * recipe[batchSize]);
    const double encoding = recipe[adaptVision]
                                ? static_cast<double>(compute.needs.updates)
                                          * ((compute.recomputesLayers ? 2 : 1) * speed.forward + speed.backward)
                                      + (drawsReplies(recipe) ? speed.forward : 0)
                                : speed.forward * std::min(1.0, static_cast<double>(plan.data.trainRowCount()) / seen);
    TimeEstimate time;
    for (const WorkBatch &batch : workload.steps) {
        const Flops flops = flopsBy(counter, batch);
        const double pass = flops.layers * ((compute.recomputesLayers ? 2 : 1) * speed.forward + speed.backward)
                            + flops.head * speed.headTraining
                            + static_cast<double>(trainedParameterCount(plan.model)) * speed.update;
        const double step = pass * static_cast<double>(compute.needs.updates)
                            + (compute.needs.reference ? scoring(flops) : 0)
                            + (drawsReplies(recipe) ? generating(flops) : 0) + teaching(batch) + lookingAhead(flops)
                            + encoding * encoderFlopsOf(batch, plan.model.config);
        time.stepSeconds += step / static_cast<double>(std::ssize(workload.steps) * target.workers);
    }
    if (!recipe[steps])
        return time;

    // Neither is tried: starting the program with its tokenizer and data, and reading an SSD.
    constexpr double launchSeconds = 0.8;
    constexpr double readBytesPerSecond = 2e9;
    const double reading = startsFromScratch(recipe) ? 0 : storedBytesEach(plan.model.config) / readBytesPerSecond;
    const Flops held = flopsBy(counter, workload.evaluation);
    const auto evaluations =
        static_cast<double>(1 + timesDue(*recipe[steps], evalInterval(recipe, plan.data.evalRows.size())))
        / static_cast<double>(target.workers);
    // A reply is taken to be as long as the row's own. The search among labels tries about two of them.
    const double answering = !plan.quiz ? 0
                                        : scoring(held)
                                              + (held.replies + held.head)
                                                    * (plan.quiz->labels().empty() ? speed.generating : speed.forward);
    time.seconds = launchSeconds + time.stepSeconds * static_cast<double>(*recipe[steps])
                   + (drawsReplies(recipe) ? evaluations * generating(held)
                                           : (evaluations + (compute.needs.reference ? 1 : 0)) * scoring(held))
                   + evaluations * (answering + teaching(workload.evaluation) + lookingAhead(held))
                   + (recipe[adaptVision] ? evaluations * (plan.quiz ? 2 : 1) : 1) * speed.forward
                         * encoderFlopsOf(workload.evaluation, plan.model.config)
                   + static_cast<double>(parameterCount(plan.model.config)) * (reading + speed.loading)
                   + static_cast<double>(checkpointCount(plan)) * checkpointBytes(plan) * speed.saving;
    return time;
}

} // namespace luthier
