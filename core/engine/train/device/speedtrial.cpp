#include "core/engine/train/device/speedtrial.h"

#include "core/base/checksum/checksum.h"
#include "core/base/system.h"
#include "core/engine/generate/generator.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/scoring.h"
#include "core/engine/nn/tensorheap.h"
#include "core/engine/optim/adamw.h"
#include "core/engine/train/device/hardware.h"
#include "core/recipe/method.h"
#include <ATen/core/grad_mode.h>

namespace luthier {
namespace {

using namespace settings;

constexpr double passSeconds = 0.3;
constexpr int repeats = 5;

ModelConfig scaleModelOf(ModelConfig config, int64_t tokens, double flopsAllowed)
{
    constexpr double maxParameters = 1e8;
    const FlopCounter counter(config);
    const auto layers = static_cast<double>(config.layers.size());
    const double share = std::min(flopsAllowed / (counter.layers(tokens) + counter.head(tokens)),
                                  maxParameters / static_cast<double>(parameterCount(config)));
    const double kept = std::clamp(std::round(share * layers), 1.0, layers);
    config.layers.resize(std::llround(kept));
    config.vocabularySize = std::llround(std::ceil(static_cast<double>(config.vocabularySize) * kept / layers));
    if (auto &inputs = config.layerInputs) {
        inputs->table.shape = {config.vocabularySize, std::ssize(config.layers) * inputs->width()};
        inputs->projection.modules[0].outputs = inputs->table.shape[1];
    }
    return config;
}

std::optional<Adapter> adapterFor(const Plan &plan, const Decoder &decoder)
{
    if (!plan.model.adapter)
        return std::nullopt;
    std::vector<LinearModule> modules = loadableModules(decoder.config());
    std::erase_if(modules, [&](const LinearModule &module) {
        return isOfEncoder(module)
               || std::ranges::count(plan.model.adapter->modules, module.name, &LinearModule::name) == 0;
    });
    if (modules.empty()) // it adapts only later layers
        modules.push_back(allLinearModules(decoder.config())[0]);
    Adapter adapter(plan.model.adapter->config, decoder, modules, Random(0));
    adapter.makeTrainable();
    return adapter;
}

template <typename Work>
double secondsOf(at::Device device, const Work &work)
{
    const double start = steadySeconds();
    work();
    awaitDevice(device);
    return steadySeconds() - start;
}

double measureGenerating(const Recipe &recipe, const Policy &policy, const TokenIds &prompt)
{
    constexpr int steps = 8;
    Generator generator(*policy.decoder);
    generator.add(0, {.prompt = prompt,
                      .adapter = policy.adapter,
                      .sampling = {.temperature = 1},
                      .maxTokens = 2 * steps,
                      .siblings = std::min<int64_t>(64, recipe[batchSize] * needsOf(recipe).textsPerRow) - 1});
    while (generator.step().empty()) {
    }
    generator.step();
    const double before = policy.decoder->flopsDone();
    const double seconds = secondsOf(policy.decoder->compute().device, [&] {
        for (int step = 0; step < steps; ++step)
            generator.step();
    });
    return seconds / (policy.decoder->flopsDone() - before);
}

/// A checkpoint is written, synced and read back for its checksums.
double measureSaving()
{
    constexpr size_t pieces = 5;
    const std::string bytes(16 << 20, 'x');
    fs::create_directories(dataHome());
    const fs::path path = dataHome() / filled(".trial-%1", processId());
    File file(path, File::Mode::Replace);
    const File reader(path, File::Mode::Read);
    fs::remove(path);
    std::array<double, pieces> seconds{};
    for (size_t piece = 0; piece < pieces; ++piece) {
        seconds[piece] = secondsOf(at::kCPU, [&] {
            file.write(bytes);
            file.sync();
            file.release();
            Checksum().add(reader.readAt(piece * bytes.size(), bytes.size()));
        });
    }
    std::ranges::sort(seconds); // the median, as the first pieces also have to find memory
    return seconds[pieces / 2] / static_cast<double>(bytes.size());
}

/// Random weights stand in for those that come quantised, in a format of the same width.
Quantization quantizationLike(const ModelPlan &model, Quantization asked)
{
    const StoredQuantization &stored = model.config.quantized;
    if (!model.adapter || !stored.exists())
        return asked;
    return stored.format == StoredQuantization::Format::Fp8 ? Quantization::Int8 : Quantization::Nf4;
}

} // namespace

Speed measureSpeed(const Plan &plan, const Workload &workload, const Target &target)
{
    reuseFreedMemory();
    Recipe recipe = plan.recipe;
    const ComputePlan computePlan = settleCompute(recipe, target.workers);
    const Compute compute = computeOf(computePlan);
    const double flopsAllowed = passSeconds * measureMatrixRate(compute);
    const TypicalPart part = TypicalPart::of(plan, workload, target);
    const ModelConfig config = scaleModelOf(plan.model.config, part.tokens, flopsAllowed);
    const FlopCounter counter(config);
    const int64_t tokens =
        std::min<int64_t>(part.tokens, std::max(64LL, std::llround(2 * flopsAllowed / counter.layers(1))));

    double drawing = 0;
    const auto source = [&, draw = randomWeights(config, Random(0))](const std::string &name, const at::Tensor &into) {
        drawing += secondsOf(compute.device, [&] { draw.fill(name, into); });
    };
    const double start = steadySeconds();
    const Decoder decoder(config, source, compute,
                          plan.model.adapter ? Decoder::Weights::Frozen : Decoder::Weights::Trainable,
                          {quantizationLike(plan.model, computePlan.quantization)});
    const double loading = steadySeconds() - start - (startsFromScratch(recipe) ? 0 : drawing);
    std::optional<Adapter> adapter = adapterFor(plan, decoder);
    const Policy policy{&decoder, adapter ? &*adapter : nullptr};
    const std::vector<Parameter> &parameters = adapter ? adapter->parameters() : decoder.parameters();
    AdamW adamw(parameters, optimizerOptionsOf(recipe, computePlan));

    TokenIds ids(tokens);
    std::ranges::generate(
        ids, [&, random = Random(0)]() mutable { return static_cast<TokenId>(random.below(config.vocabularySize)); });
    std::vector<Sequence> sequences;
    double layerFlops = 0;
    const int64_t count = std::max<int64_t>(1, tokens / std::max<int64_t>(1, part.sequenceLength));
    for (int64_t index = 0; index < count; ++index) {
        sequences.push_back({.ids = std::span(ids).subspan(index * (tokens / count), tokens / count),
                             .adapter = policy.adapter,
                             .dropoutKey = index});
        layerFlops += counter.layers(tokens / count);
    }
    const Batch batch(sequences, compute.device);
    const double headFlops = counter.head(batch.ids().size(0));
    double trained = 0;
    for (const Parameter &parameter : parameters)
        trained += static_cast<double>(parameter.value.numel());

    Speed speed{.saving = measureSaving(), .loading = loading / static_cast<double>(parameterCount(config))};
    for (int pass = 0; pass <= repeats; ++pass) {
        const auto add = [&](double &figure, double amount, const auto &work) {
            const double seconds = secondsOf(compute.device, work);
            figure += pass == 0 ? 0 : seconds / amount / repeats; // the first pass finds its memory
        };
        at::Tensor hidden;
        add(speed.forward, layerFlops, [&] { hidden = decoder.forward(batch); });
        const at::Tensor rows = hidden.detach().requires_grad_();
        add(speed.headTraining, headFlops,
            [&] { decoder.logProbabilities(rows, batch.ids(), policy.adapter).mean().backward(); });
        add(speed.backward, layerFlops, [&] { hidden.backward(rows.grad()); });
        add(speed.headForward, headFlops, [&] {
            const at::NoGradGuard noGradients;
            decoder.logProbabilities(rows, batch.ids(), policy.adapter);
        });
        add(speed.update, trained, [&] {
            adamw.clipGradients(1);
            adamw.update(pass + 1, 1e-5);
            adamw.zeroGradients();
            if (adapter)
                adapter->refresh();
        });
    }
    if (drawsReplies(recipe))
        speed.generating = measureGenerating(
            recipe, policy,
            {ids.begin(), ids.begin() + std::clamp<int64_t>(tokens / count * 3 / 4, 1, config.maxPositions / 2)});
    return speed;
}

} // namespace luthier
