#include "core/tasks/plan/computeplan.h"

namespace luthier {

Target Target::of(const Recipe &recipe, const Machine &machine, int64_t nodes, ProcessorTraits processor)
{
    const int64_t processes = recipe[settings::processes];
    const bool onGpu = recipe[settings::device] != "cpu" && machine.gpu;
    const bool multipliesBf16 = onGpu ? machine.gpu->multipliesBf16() : machine.multipliesBf16;
    const Precision precision = choosePrecision(recipe[settings::precision], onGpu, multipliesBf16);
    const std::string route = recipe[settings::matrixRoute];
    return {.onGpu = onGpu,
            .precision = precision,
            .route = route == "auto" ? processor.fastestRoute(precision) : route,
            .threads = recipe[settings::threads].value_or(std::max<int64_t>(1, machine.cores / processes)),
            .workers = nodes * processes,
            .freeBytes = onGpu ? machine.gpu->freeBytes : machine.freeBytes / processes,
            .totalBytes = onGpu ? machine.gpu->totalBytes : 0,
            .hasFlashAttention = onGpu && multipliesBf16 && precision != Precision::Fp32};
}

void Target::writeTo(Recipe &recipe) const
{
    const auto settle = [&](const SettingInfo &setting, const std::string &choice) {
        if (recipe.text(setting) == "auto")
            recipe.set(setting, choice);
    };
    settle(settings::device, onGpu ? "cuda" : "cpu");
    settle(settings::precision, nameOf(precision));
    settle(settings::matrixRoute, route);
    settle(settings::threads, std::to_string(threads));
}

ComputePlan ComputePlan::of(const Recipe &recipe, const Target &target)
{
    using namespace settings;
    const auto offloads = [&](const char *what) { return recipe[offload] == what || recipe[offload] == "both"; };
    return {.target = target,
            .needs = needsOf(recipe),
            .quantization = quantizationNamed(recipe[quantize]),
            .recomputesLayers = recipe[checkpointing] || offloads("activations"),
            .offloadsActivations = target.onGpu && offloads("activations"),
            .offloadsOptimizer = offloads("optimizer"),
            .hasByteMoments = recipe[optimizer] == "adamw8bit",
            .isSharded = recipe[sharded] && target.workers > 1,
            .generates = drawsReplies(recipe) || hasSamplePrompts(recipe) || needsOf(recipe).looksAhead
                         || recipe[trainScore] != "none"};
}

} // namespace luthier
