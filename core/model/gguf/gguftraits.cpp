#include "core/model/gguf/gguftraits.h"

#include <algorithm>

namespace luthier {
namespace {

std::vector<GgufTraits> knownArchitectures()
{
    using enum Activation;
    using enum GgufTraits::GateAndUp;
    using enum GgufTraits::Head;
    const auto hybridQwen = [](std::string_view name) {
        return GgufTraits{.architecture = name,
                          .renamed = {{"ffn_norm", "post_attention_norm"}, {"ssm_qkv", "attn_qkv"}},
                          .needsRecurrence = true,
                          .attendsAtIntervals = true,
                          .rotatesPartly = true,
                          .needsRopeSections = true};
    };
    return {
        {.architecture = "llama", .biases = {"attn_", "ffn_"}, .ropeFactors = "llama3", .pairsNeighbours = true},
        {.architecture = "mistral3", .ropeFactors = "llama3", .pairsNeighbours = true, .yarnStrengthUnit = 1},
        {.architecture = "smollm3", .pairsNeighbours = true, .noRopePeriod = 4},
        {.architecture = "qwen2", .biases = {"attn_"}, .needsWholeHeads = true},
        {.architecture = "qwen3"},
        {.architecture = "qwen3moe"},
        {.architecture = "qwen3vl", .needsRopeSections = true},
        {.architecture = "qwen3vlmoe", .needsRopeSections = true},
        hybridQwen("qwen35"),
        hybridQwen("qwen35moe"),
        {.architecture = "gemma", .activation = GeluTanh, .head = AlwaysTied},
        {.architecture = "gemma2",
         .activation = GeluTanh,
         .head = AlwaysTied,
         .needsSoftCaps = true,
         .slidingPeriod = 2,
         .largeDepth = 46},
        {.architecture = "gemma3", .activation = GeluTanh, .slidingPeriod = 6, .largeDepth = 62},
        {.architecture = "gemma4",
         .activation = GeluTanh,
         .fixedLogitCap = 30,
         .listsSlidingLayers = true,
         .leavesScoresUnscaled = true,
         .needsRopeFactors = true,
         .gateAndUp = JoinedInExperts},
        {.architecture = "phi3", .needsWholeHeads = true, .ropeFactors = "longrope", .rotatesPartly = true},
        {.architecture = "granite",
         .biases = {"attn_", "ffn_"},
         .readsScales = true,
         .ropeFactors = "llama3",
         .pairsNeighbours = true,
         .gateAndUp = Apart,
         .mlpIsSharedExpert = true},
        {.architecture = "granitehybrid",
         .withoutRecurrence = "granite",
         .biases = {"attn_"},
         .readsScales = true,
         .needsRecurrence = true,
         .needsDoubleWidth = true,
         .ropeFactors = "llama3",
         .pairsNeighbours = true,
         .gateAndUp = Apart,
         .mlpIsSharedExpert = true},
        {.architecture = "olmo2",
         .head = NeverTied,
         .slidingPeriod = 4,
         .mayNeverSlide = true,
         .needsWholeHeads = true,
         .hasOneRopeBase = true},
        {.architecture = "gpt2", .biases = {""}, .activation = GeluTanh},
        {.architecture = "gpt-oss",
         .renamed = {{"ffn_norm", "post_attention_norm"}},
         .biases = {""},
         .head = NeverTied,
         .slidingPeriod = 2,
         .needsAttentionBias = true,
         .roundsExactRamp = true},
        {.architecture = "lfm2",
         .renamed = {{"output_norm", "token_embd_norm"}},
         .needsWholeHeads = true,
         .needsRecurrence = true},
        {.architecture = "nemotron_h",
         .withExperts = "nemotron_h_moe",
         .biases = {"ffn_up.", "ffn_down."},
         .activation = ReluSquared,
         .needsRecurrence = true},
        {.architecture = "deepseek2", .yarnStrengthUnit = 0.1, .startsDense = true},
    };
}

GgufTraits traitsNamed(std::string_view name)
{
    const std::vector<GgufTraits> known = knownArchitectures();
    return known.at(std::ranges::find(known, name, &GgufTraits::architecture) - known.begin());
}

} // namespace

GgufTraits ggufTraitsOf(const ModelConfig &config)
{
    GgufTraits traits = traitsNamed(config.family->gguf);
    if (!traits.withoutRecurrence.empty() && !config.experts() && config.attentions().size() == config.layers.size())
        traits = traitsNamed(traits.withoutRecurrence);
    if (!traits.withExperts.empty() && config.experts())
        traits.architecture = traits.withExperts;
    return traits;
}

} // namespace luthier
