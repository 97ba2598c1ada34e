#include "core/model/quantizationconfig.h"

#include "core/base/strings.h"
#include "core/model/computerules.h"
#include "core/model/filenames.h"
#include "core/model/memoryaccount.h"

#include <set>

namespace luthier {
namespace {

std::vector<std::string> patternsIn(const Json &settings, const char *key)
{
    return valueOr(settings, key, std::vector<std::string>());
}

StoredQuantization readBitsAndBytes(const Json &settings, const Json &file)
{
    if (!valueOr(settings, "load_in_4bit", valueOr(settings, "_load_in_4bit", false)))
        throw unsupportedQuantization("bitsandbytes, int8");
    if (const auto type = valueOr<std::string>(settings, "bnb_4bit_quant_type", "fp4"); type != "nf4")
        throw unsupportedQuantization("bitsandbytes, " + type);
    StoredQuantization nf4{.format = StoredQuantization::Format::Nf4,
                           .skippedModules = patternsIn(settings, "llm_int8_skip_modules")};
    // Since version 5, Transformers stacks all experts, and bitsandbytes passes over stacks.
    if (parseInteger(split(valueOr<std::string>(file, "transformers_version", "4"), ".")[0]) >= 5)
        nf4.skippedModules.emplace_back("experts");
    return nf4;
}

StoredQuantization readFp8(const Json &settings)
{
    for (const auto &[key, known] : {std::pair{"fmt", "e4m3"}, {"expert_dtype", "fp8"}}) {
        if (const auto given = valueOr<std::string>(settings, key, known); given != known)
            throw unsupportedQuantization(filled("fp8, %1 %2", key, given));
    }
    if (!patternsIn(settings, "modules_to_convert").empty())
        throw unsupportedQuantization("fp8, modules_to_convert");
    StoredQuantization fp8{.format = StoredQuantization::Format::Fp8,
                           .skippedModules =
                               valueOr(settings, "modules_to_not_convert", patternsIn(settings, "ignored_layers"))};
    const Json tile = settings.value("weight_block_size", Json{128, 128});
    if (tile.is_null())
        return fp8;
    fp8.tileRows = integerOf<int32_t>(tile.at(0));
    fp8.tileColumns = integerOf<int32_t>(tile.at(1));
    if (tile.size() != 2 || fp8.tileRows < 1 || fp8.tileColumns < 1)
        throw unsupportedQuantization("fp8, weight_block_size " + tile.dump());
    return fp8;
}

/// Tells modules by any run of their words, in which `*` may stand for the numbers. That takes in the rules of all
/// versions of Transformers.
class SkippedModules
{
public:
    explicit SkippedModules(const ModelConfig &config)
    {
        for (const std::string &pattern : config.quantized.skippedModules) {
            const std::string name = withoutTextPrefix(replaceAll(pattern, "\\.", "."));
            m_patterns.insert(
                renamedFromFiles(*config.family, name.ends_with(".*") ? name.substr(0, name.size() - 2) : name));
        }
    }

    bool include(const std::string &name) const
    {
        if (m_patterns.empty())
            return false;
        std::vector<std::string> words = split(name, ".");
        std::ranges::replace_if(words, [](const std::string &word) { return parseInteger(word).has_value(); }, "*");
        return includeRunOf(name) || includeRunOf(join(words, "."));
    }

private:
    bool includeRunOf(std::string_view name) const
    {
        for (size_t end = name.find('.');; end = name.find('.', end + 1)) {
            for (std::string_view run = name.substr(0, end);; run.remove_prefix(run.find('.') + 1)) {
                if (m_patterns.contains(run))
                    return true;
                if (!contains(run, "."))
                    break;
            }
            if (end == std::string_view::npos)
                return false;
        }
    }

    std::set<std::string, std::less<>> m_patterns;
};

double quantizedBytesOf(const LinearModule &module, const StoredQuantization &quantization)
{
    const auto weights = static_cast<double>(module.inputs * module.outputs);
    if (quantization.format == StoredQuantization::Format::Nf4)
        return weights * quantizedBytesEach(Quantization::Nf4);
    if (quantization.format == StoredQuantization::Format::Mxfp4)
        return weights * (0.5 + 1.0 / mxfp4BlockWeights);
    // Each row has its own scales, for blocks of a power of two.
    const int64_t block = quantization.tileColumns & -quantization.tileColumns;
    const int64_t tiles = block > 0 ? (module.inputs - 1) / block + 1 : 1;
    return weights + static_cast<double>(4 * tiles * module.outputs);
}

} // namespace

Error unsupportedQuantization(const std::string &scheme)
{
    return badInput(tr("This model's weights are quantised in a way that Luthier cannot read: %1.", inQuotes(scheme)),
                    {}, tr("Use a release in 16 bits, FP8, MXFP4 or bitsandbytes' NF4."));
}

StoredQuantization readStoredQuantization(const Json &file)
{
    if (valueOr(file, "quantization", Json()).contains("bits"))
        throw unsupportedQuantization("MLX");
    if (!valueOr(file, "compression_config", Json()).is_null())
        throw unsupportedQuantization("compressed-tensors");
    const Json settings = valueOr(file, "quantization_config", Json());
    if (settings.is_null())
        return file.contains("text_config") ? readStoredQuantization(file.at("text_config")) : StoredQuantization();

    const auto method = valueOr<std::string>(settings, "quant_method", {});
    if (method == "bitsandbytes" || (method.empty() && settings.contains("load_in_8bit")))
        return readBitsAndBytes(settings, file);
    if (method == "fp8")
        return readFp8(settings);
    if (method == "mxfp4")
        return {.format = StoredQuantization::Format::Mxfp4,
                .skippedModules = patternsIn(settings, "modules_to_not_convert")};
    const auto algorithm = valueOr<std::string>(settings, "quant_algo", {});
    throw unsupportedQuantization((method.empty() ? "quantization_config" : method)
                                  + (algorithm.empty() ? "" : ", " + algorithm));
}

void refuseModelOptNotes(const Json &notes)
{
    const auto algorithm = valueOr<std::string>(valueOr(notes, "quantization", Json()), "quant_algo", {});
    if (!algorithm.empty())
        throw unsupportedQuantization("modelopt, " + algorithm);
}

void refuseModelOpt(const fs::path &folder)
{
    if (const fs::path path = folder / modelOptFile; fs::exists(path))
        interpretJson(path, [&] { refuseModelOptNotes(readJsonFile(path)); });
}

const char *titleOf(const StoredQuantization &quantization)
{
    using enum StoredQuantization::Format;
    return quantization.format == Nf4 ? "NF4" : quantization.format == Fp8 ? "FP8" : "MXFP4";
}

StoredQuantizedWeights StoredQuantizedWeights::of(const ModelConfig &config)
{
    using enum StoredQuantization::Format;
    StoredQuantizedWeights weights;
    if (!config.quantized.exists())
        return weights;
    const SkippedModules skipped(config);
    const StoredQuantization::Format format = config.quantized.format;
    for (const LinearModule &module : quantizableModules(config)) {
        const bool canBe = module.role.ends_with("_exps") ? format != Nf4 || !config.family->files.experts.isOnlyForm
                                                          : format != Mxfp4;
        if (canBe && !skipped.include(module.name)) {
            weights.count += module.inputs * module.outputs;
            weights.bytes += quantizedBytesOf(module, config.quantized);
        }
    }
    return weights;
}

} // namespace luthier
