#include "core/tasks/predict/memory.h"

#include "core/base/units.h"
#include "core/model/cost.h"

namespace luthier {
namespace {

using namespace settings;

double real(int64_t count)
{
    return static_cast<double>(count);
}

bool keepsDroppedInputs(const Recipe &recipe, const Target &target)
{
    return recipe[loraDropout] > 0 && !target.onGpu && !target.isBuiltin();
}

bool remakesInputs(const Recipe &recipe, const Target &target)
{
    return !target.onGpu && !keepsDroppedInputs(recipe, target);
}

/// The values that the largest layer keeps of a token for the backward pass.
double keptPerLayer(const Recipe &recipe, const ModelConfig &config, const Target &target)
{
    const LayerCost cost = LayerCost::of(config);
    const double hidden = real(config.hiddenSize);
    double kept = real(cost.keptValues);
    kept += usesAdapter(recipe) ? 7 * real(recipe[loraRank]) : 0;
    // These keep each adapted layer's input, or its output, once more.
    kept += keepsDroppedInputs(recipe, target) ? 5 * hidden + real(cost.mixerWidth + cost.mlpWidth) : 0;
    kept += recipe[dora] ? hidden + real(cost.mixerOutputs + 2 * cost.mlpWidth) : 0;
    return kept;
}

/// A layer that is computed again, with its gradients, in layers' worth of kept values.
constexpr double recomputingLayers = 2.5;

double bytesPerToken(const Recipe &recipe, const ModelConfig &config, const ComputePlan &compute)
{
    const Target &target = compute.target;
    // The allocator cannot fit every tensor into the gaps that others leave. Expanded matrices leave more of them, and
    // the builtin route hardly any. The factors are measured.
    const double slack = target.isBuiltin() ? 1 : compute.quantization == Quantization::None ? 1.12 : 1.25;
    const double layers = real(std::ssize(config.layers));
    const double kept = keptPerLayer(recipe, config, target);
    const double inputs = compute.offloadsActivations ? 0 : layers * real(config.hiddenSize);
    const LayerCost cost = LayerCost::of(config);
    const double byAll = real(cost.keptByAll - (remakesInputs(recipe, target) ? cost.remadeByAll : 0))
                         + layers * (kept - real(cost.keptValues));
    return slack * target.bytesEach()
           * (real(cost.carriedValues) + (compute.recomputesLayers ? inputs + recomputingLayers * kept : byAll + kept));
}

int64_t sizeOf(const std::vector<WeightSpec> &weights)
{
    int64_t size = 0;
    for (const WeightSpec &weight : weights)
        size += elementCount(weight.shape);
    return size;
}

int64_t largestLayerOf(const ModelConfig &config)
{
    int64_t most = 0;
    for (const LayerSpec &layer : config.layers)
        most = std::max(most, sizeOf(layer.weights()));
    return most;
}

/// The peak of a pass through the layers and the head, forward and back.
double passBytes(const Recipe &recipe, const ModelConfig &config, const ComputePlan &compute, int64_t tokens,
                 int64_t scored, bool trainsTokenRows)
{
    const Target &target = compute.target;
    const int64_t chunk = headChunkTokens(config.vocabularySize, target.onGpu);
    const double logits = real(std::min(chunk, scored) * config.vocabularySize);
    const double table = 4 * real(config.vocabularySize * config.hiddenSize);
    const double tables = !usesAdapter(recipe) || recipe[alsoTrain] == "both" ? 2 : recipe[alsoTrain] == "none" ? 0 : 1;
    // A CPU turns each row of logits into its gradient in place, and transposes that for a trained head.
    const double onCpu = 4 + (tables > 0 ? target.bytesEach() : 0);
    // A divergence takes fewer tokens at a time, and so many more tensors of their size.
    const bool bySlabs = target.isBuiltin() && tables == 0 && !trainsTokenRows && !compute.needs.teacher;
    const double head = bySlabs ? 4 * real(std::min(headSlabTokens, scored) * (headSlabOutputs + config.hiddenSize))
                                : logits
                                      * (compute.needs.teacher ? 4
                                         : target.onGpu        ? target.bytesEach()
                                                               : onCpu);
    const double layers = real(tokens) * bytesPerToken(recipe, config, compute);
    // Per-layer embeddings get their gradient when the layers are done.
    const double layerTable = usesAdapter(recipe) ? 0 : 4 * real(layerTableSize(config));
    if (!target.isBuiltin()) // a CPU can put the embeddings' gradient where the head's was
        return std::max(layers + head, layerTable) + (target.onGpu ? tables : std::min(tables, 1.0)) * table;
    // The builtin route adds to the head's gradient in place. Recomputed layers, and last the embeddings' gradient,
    // take the place of what has gone by then.
    const double recomputing =
        recomputingLayers * real(tokens) * keptPerLayer(recipe, config, target) * target.bytesEach();
    return std::max(layers + head - (compute.recomputesLayers ? std::min(head, recomputing) : 0),
                    tables > 0 ? std::max(table, layerTable) : 0);
}

/// What the image encoder holds during a pass of `tokens`, without its weights. Frozen, it computes one layer of one
/// tile at a time, while on a CPU other tiles wait for that layer.
double encoderBytes(const Recipe &recipe, const VisionSpec &vision, const ComputePlan &compute,
                    const Workload &workload, int64_t tokens)
{
    WorkBatch items = workload.longest ? WorkBatch{*workload.longest} : WorkBatch();
    for (const WorkBatch &batch : workload.steps)
        items.insert(items.end(), batch.begin(), batch.end());
    double most = 0;
    for (const WorkItem &item : items) {
        double kept = 0;
        double residuals = 0;
        double largest = 0;
        for (const int64_t tile : item.tiles) {
            const TileCost cost = TileCost::of(vision, tile);
            const int64_t byOne = cost.keptByOne - (remakesInputs(recipe, compute.target) ? cost.remadeByOne : 0);
            kept += real(std::ssize(vision.layers) * (compute.recomputesLayers ? cost.residual : byOne));
            residuals += real(cost.residual);
            largest = std::max(largest, real(cost.keptByOne));
        }
        const double copies = std::max(1.0, real(tokens) / real(item.tokens()));
        const double waiting =
            compute.target.onGpu ? 0 : std::min(copies * residuals, real(patchesTogether * vision.hiddenSize));
        most = std::max(most, recipe[adaptVision] ? copies * kept + recomputingLayers * largest : waiting + largest);
    }
    return most * compute.target.bytesEach();
}

/// The most weights that a frozen encoder holds at once on a CPU.
int64_t largestPartOf(const VisionSpec &vision)
{
    return std::max(sizeOf(vision.layers[0].weights()), sizeOf(vision.connector.weights()));
}

GenerationLimits limitsOn(const ModelConfig &config, const Target &target)
{
    return generationLimitsOf(config, target.precision, target.onGpu ? std::optional(target.totalBytes) : std::nullopt);
}

double attentionBytes(const ModelConfig &config, const Target &target, int64_t tokens)
{
    const LayerCost cost = LayerCost::of(config);
    const bool holdsScores = target.onGpu && (!target.hasFlashAttention || cost.holdsScores);
    return holdsScores ? 12 * std::min(real(maxAttentionScores), real(cost.scoresPerKey * tokens) * real(tokens)) : 0;
}

double cacheBytes(const Recipe &recipe, const ModelConfig &config, const Workload &workload, const Target &target)
{
    constexpr double roomToGrow = 1.5;
    const double eachToken = roomToGrow * cacheBytesPerToken(config, target.precision);
    const double eachReply = stateBytesPerReply(config);
    const GenerationLimits limits = limitsOn(config, target);
    double most = 0;
    for (const WorkBatch &batch : drawsReplies(recipe) ? workload.steps : std::vector<WorkBatch>()) {
        int64_t tokens = 0;
        int64_t replies = 0;
        for (const WorkItem &item : batch) { // as many as the generator takes on at once
            const int64_t added = std::ssize(item.texts) * (item.shared + item.texts[0]);
            replies += std::ssize(item.texts);
            if (tokens > 0 && !limits.allow(replies, tokens + added))
                break;
            tokens += added;
            most = std::max(most, real(tokens) * eachToken + real(replies) * eachReply);
        }
    }
    return most;
}

} // namespace

int64_t trainedParameterCount(const ModelPlan &model)
{
    if (!model.adapter)
        return parameterCount(model.config) + (model.trainsEncoder ? model.config.vision->parameterCount() : 0);
    const AdapterConfig &adapter = model.adapter->config;
    int64_t count = (int64_t{adapter.ownsEmbedding} + int64_t{adapter.ownsHead}) * model.config.vocabularySize
                    * model.config.hiddenSize;
    for (const LinearModule &module : model.adapter->modules) {
        const LoraSpecs specs = loraSpecs(model.config, module, adapter);
        count += elementCount(specs.a.shape) + elementCount(specs.b.shape) + (adapter.decomposed ? module.outputs : 0);
    }
    return count;
}

int64_t microBatchOf(const Recipe &recipe, const ModelConfig &config, bool hasImages, const ComputePlan &compute,
                     double spareBytes)
{
    const Target &target = compute.target;
    if (const auto given = recipe[microBatchTokens])
        return *given;
    const double eachToken = bytesPerToken(recipe, config, compute);
    const double fitting = spareBytes / 2 / eachToken;
    // On a CPU, products are at full speed by about a thousand rows, and a large model's by half as many. More only
    // costs memory. With images, much of the time goes to the encoder, whose products have a tile's rows in any part.
    if (!target.onGpu) {
        constexpr double worthSpending = 512 * mebibyte;
        const int64_t rows =
            hasImages ? 384 : std::llround(std::clamp(std::min(fitting, worthSpending / eachToken), 512.0, 960.0));
        const ExpertsSpec *experts = config.experts(); // each of which gets only a share of the rows
        const int64_t forExperts = experts ? 128 * experts->count() / experts->perToken : 0;
        return std::clamp<int64_t>(std::max(128 * target.threads, forExperts), rows / 64 * 64, 2048);
    }
    return std::llround(std::clamp(fitting, 256.0, 16384.0));
}

MemoryEstimate estimateMemory(const Plan &plan, const Recipe &recipe, const Workload &workload, const Target &target)
{
    const ModelConfig &config = plan.model.config;
    const ComputePlan compute = ComputePlan::of(recipe, target);
    const bool adapts = usesAdapter(recipe);
    const double trained = real(trainedParameterCount(
        {.config = config,
         .adapter = adapts && !plan.model.adapter ? AdapterPlan{{.rank = recipe[loraRank]}, allLinearModules(config)}
                                                  : plan.model.adapter,
         .trainsEncoder = plan.model.trainsEncoder}));

    MemoryEstimate memory = MemoryEstimate::ofTrained(trained, compute.hasByteMoments);
    // A CPU's figures are measured.
    memory.program = target.onGpu ? cudaContextBytes
                                  : 1.9e8 + 500 * real(plan.model.format->tokenizer().size())
                                        + 40 * static_cast<double>(plan.data.trainRowCount());
    if (adapts || compute.needs.reference)
        memory.weights +=
            frozenWeightBytes(config, compute.quantization, target.precision, target.isBuiltin(), target.onGpu);
    if (adapts && compute.needs.reference && plan.model.location.adapter)
        memory.weights += MemoryEstimate::ofTrained(trained).weights;
    if (const auto &teaching = plan.teacher ? plan.teacher : plan.judge)
        memory.weights += frozenWeightBytes(teaching->config, teaching->quantization, target.precision,
                                            target.isBuiltin(), target.onGpu);
    const VisionSpec *vision = plan.data.hasImages() ? config.vision.get() : nullptr;
    const double encoder = vision ? real(vision->parameterCount()) : 0;
    const bool trainsEncoder = plan.model.trainsEncoder && !adapts;
    const bool staysNarrow = storedBytesEach(config) == 2 && keepsWeightsNarrow(false, true, target.isBuiltin());
    const double eachFrozen = staysNarrow ? 2 : target.bytesEach();
    const bool hasFrozenEncoder = vision && (!trainsEncoder || compute.needs.reference);
    const bool streamsEncoder = hasFrozenEncoder && !target.onGpu && !(adapts && recipe[adaptVision]);
    memory.weights += hasFrozenEncoder && !streamsEncoder ? encoder * eachFrozen : 0;
    if (target.onGpu && compute.offloadsOptimizer)
        memory.optimizer = 0;

    if (compute.isSharded) {
        // The embeddings, the head and one layer are whole in a pass, and their gradients with the layer before.
        const double tables =
            real((config.tiedHead ? 1 : 2) * config.vocabularySize * config.hiddenSize + layerTableSize(config))
            + (trainsEncoder ? encoder : 0);
        const double layer = real(largestLayerOf(config));
        const double share = trained / real(target.workers);
        memory.weights += 4 * (share - trained + (compute.generates ? trained : tables + layer));
        memory.gradients = 4 * (share + tables + 2 * layer);
        memory.optimizer /= real(target.workers);
    }
    const int64_t limit = microBatchOf(recipe, config, vision != nullptr, compute,
                                       static_cast<double>(target.freeBytes) - memory.total());
    int64_t tokens = 0;
    double scoredShare = 0;
    for (const WorkBatch &batch : workload.steps) {
        tokens = std::max(tokens, std::ranges::max(Workload::partsOf(batch, limit, drawsReplies(recipe))));
        for (const WorkItem &item : batch)
            scoredShare = std::max(scoredShare, real(item.scored) / real(item.tokens()));
    }
    if (workload.longest)
        tokens =
            std::max(tokens, std::ranges::max(Workload::partsOf({*workload.longest}, limit, drawsReplies(recipe))));
    const bool trainsTokenRows = plan.model.adapter && !plan.model.adapter->config.tokenRows.ofEmbedding.empty();
    const double decoding =
        passBytes(recipe, config, compute, tokens, std::llround(scoredShare * real(tokens)), trainsTokenRows)
        + attentionBytes(config, target, tokens);
    const double encoding = (vision ? encoderBytes(recipe, *vision, compute, workload, tokens) : 0)
                            + (streamsEncoder ? real(largestPartOf(*vision)) * eachFrozen : 0);
    // A CPU gives the decoder the very memory that a frozen encoder has left.
    const double training = streamsEncoder && !trainsEncoder ? std::max(decoding, encoding) : decoding + encoding;
    // Unless it comes quantised, a matrix is held as stored, in fp32 and as codes while it is quantised. Every route
    // but the builtin one expands it again for each product.
    const double quantizing = target.isBuiltin() ? storedBytesEach(config) + 4 + 1 : 12;
    const bool expandsStored = adapts && config.quantized.exists() && !target.isBuiltin();
    const double expanding = (compute.quantization != Quantization::None ? quantizing
                              : expandsStored                            ? 4
                                                                         : 0)
                             * real(largestMatrixOf(config));
    const double cache = cacheBytes(recipe, config, workload, target);
    const double reading =
        real(limitsOn(config, target).promptTokens) * keptPerLayer(recipe, config, target) * target.bytesEach();
    const bool peaksInGenerating = cache > 0 && cache + reading > training;
    const double pass = peaksInGenerating ? reading : training;
    memory.activations = target.isBuiltin() ? std::max(expanding, pass) : expanding + pass;
    memory.cache = peaksInGenerating ? cache : 0;
    return memory;
}

} // namespace luthier
