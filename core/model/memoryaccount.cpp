#include "core/model/memoryaccount.h"

#include "core/model/cost.h"
#include "core/model/layout.h"
#include "core/model/quantizationconfig.h"

namespace luthier {

MemoryEstimate MemoryEstimate::ofTrained(double parameters, bool hasByteMoments)
{
    return {
        .weights = 4 * parameters, .gradients = 4 * parameters, .optimizer = (hasByteMoments ? 2.05 : 8) * parameters};
}

std::vector<MemoryEstimate::Part> MemoryEstimate::parts() const
{
    return {{"weights", tr("Weights"), weights},
            {"gradients", tr("Gradients"), gradients},
            {"optimizer", tr("Optimizer"), optimizer},
            {"activations", tr("Activations"), activations},
            {"cache", tr("Cache"), cache},
            {"program", tr("Program"), program}};
}

double quantizedBytesEach(Quantization quantization)
{
    return quantization == Quantization::Nf4 ? 0.5 + 4.0 / nf4BlockWeights : 1;
}

double storedBytesEach(const ModelConfig &config)
{
    const std::string unstated = config.quantized.exists() || config.wrapper ? "bfloat16" : "";
    const auto type = valueOr(config.source, "dtype", valueOr(config.source, "torch_dtype", unstated));
    return type.ends_with("16") ? 2 : 4;
}

double weightFileBytes(const ModelConfig &config)
{
    const auto stored = StoredQuantizedWeights::of(config);
    return stored.bytes + static_cast<double>(parameterCount(config) - stored.count) * storedBytesEach(config);
}

int64_t layerTableSize(const ModelConfig &config)
{
    return config.layerInputs ? elementCount(config.layerInputs->table.shape) : 0;
}

bool keepsEmbeddingsAside(const ModelConfig &config, Quantization quantization, bool canStayInFiles)
{
    return !config.tiedHead && (canStayInFiles || quantization != Quantization::None || config.quantized.exists());
}

double frozenWeightBytes(const ModelConfig &config, Quantization quantization, Precision precision, bool isBuiltin,
                         bool onGpu, bool hasSafetensors)
{
    const bool isQuantized = quantization != Quantization::None || config.quantized.exists();
    const bool staysNarrow =
        storedBytesEach(config) == 2 && keepsWeightsNarrow(isQuantized, precision == Precision::Fp32, isBuiltin);
    const auto stored = StoredQuantizedWeights::of(config);
    int64_t quantized = quantization == Quantization::None ? stored.count : 0;
    if (quantization != Quantization::None) {
        for (const LinearModule &module : quantizableModules(config))
            quantized += module.inputs * module.outputs;
    }
    const bool inFiles = !onGpu && hasSafetensors;
    const int64_t aside =
        layerTableSize(config)
        + (keepsEmbeddingsAside(config, quantization, inFiles) ? config.vocabularySize * config.hiddenSize : 0);
    return (onGpu || inFiles ? 0 : static_cast<double>(aside) * storedBytesEach(config)) + stored.bytes
           + static_cast<double>(quantized - stored.count) * quantizedBytesEach(quantization)
           + static_cast<double>(parameterCount(config) - quantized - aside) * (staysNarrow ? 2 : bytesEach(precision));
}

double cacheBytesPerToken(const ModelConfig &config, Precision precision)
{
    return static_cast<double>(StateSize::of(config).perToken) * bytesEach(precision);
}

double stateBytesPerReply(const ModelConfig &config)
{
    return 4 * static_cast<double>(StateSize::of(config).perSequence);
}

GenerationLimits generationLimitsOf(const ModelConfig &config, Precision precision, std::optional<uint64_t> gpuBytes)
{
    const double room = gpuBytes ? static_cast<double>(*gpuBytes) / 8 : 0x1p31; // for caches, and again for states
    const auto fitting = [room](double bytes) { return static_cast<int64_t>(room / std::max(1.0, bytes)); };
    GenerationLimits limits;
    if (gpuBytes)
        limits = {256, std::max(limits.cachedTokens, fitting(cacheBytesPerToken(config, precision))), 8192};
    limits.replies = std::clamp<int64_t>(fitting(stateBytesPerReply(config)), 1, limits.replies);
    return limits;
}

} // namespace luthier
