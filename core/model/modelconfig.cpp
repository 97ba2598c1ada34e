#include "core/model/modelconfig.h"

#include "core/base/strings.h"
#include "core/model/configfile.h"
#include "core/model/configkeys.h"
#include "core/model/quantizationconfig.h"

#include <cmath>

namespace luthier {
namespace {

const Family &familyOf(const Json &file)
{
    const auto type = valueOr<std::string>(file, "model_type", {});
    if (const Family *family = findFamily(type))
        return *family;
    std::vector<std::string_view> titles;
    for (const Family &family : families())
        titles.push_back(family.title);
    throw badInput(tr("The architecture %1 is not supported.", inQuotes(type)), {},
                   tr("Choose a model of one of these families: %1.", join(titles, ", ")));
}

void refuseVariants(const Json &file)
{
    for (const char *key : {"use_bidirectional_attention", "add_cross_attention", "rope_interleaved"}) {
        // Where only images see each other both ways, text is causal.
        if (valueOr(file, key, Json()) != "vision" && valueOr(file, key, Json(false)) != false)
            throw unsupportedModel(key);
    }
}

Json textConfigOf(const Wrapper &wrapper, const Json &file)
{
    Json text = file.at("text_config");
    if (valueOr(text, "model_type", std::string(wrapper.modelType)) == wrapper.modelType)
        text["model_type"] = wrapper.textModelType;
    return text;
}

/// A model whose encoder is of no use can still be given text.
void readVision(ModelConfig &config, const Json &file)
{
    try {
        if (auto spec = interpretJson("vision_config", [&] { return VisionSpec::read(file, config); }))
            config.vision = std::make_shared<const VisionSpec>(std::move(*spec));
    } catch (const Error &error) {
        config.visionProblem = error.problem();
    }
}

} // namespace

const VisionSpec &requireVision(const ModelConfig &config)
{
    if (!config.vision)
        throw badInput(
            config.visionProblem.empty() ? tr("This model has no image encoder that Luthier can run.")
                                         : tr("This model's image encoder cannot be used. %1", config.visionProblem),
            {}, tr("Choose the folder of a SmolVLM, Qwen3-VL, Qwen3.5, Gemma 3 or Gemma 4, or leave out the images."));
    return *config.vision;
}

const ExpertsSpec *ModelConfig::experts() const
{
    for (const LayerSpec &layer : layers) {
        if (layer.experts)
            return &*layer.experts;
    }
    return nullptr;
}

std::vector<const AttentionSpec *> ModelConfig::attentions() const
{
    std::vector<const AttentionSpec *> all;
    for (const LayerSpec &layer : layers) {
        if (const auto *attention = dynamic_cast<const AttentionSpec *>(layer.mixer.get()))
            all.push_back(attention);
    }
    return all;
}

ModelConfig parseModelConfig(const Json &file)
{
    refuseVariants(file);
    ModelConfig config;
    config.quantized = readStoredQuantization(file);
    config.wrapper = findWrapper(valueOr<std::string>(file, "model_type", {}));
    config.source = config.wrapper ? textConfigOf(*config.wrapper, file) : file;
    config.family = &familyOf(config.source);
    refuseVariants(config.source);
    const Family &family = *config.family;

    const ConfigKeys keys(family, config.source);
    const ModuleMaker modules(keys);
    config.vocabularySize = keys.size("vocab_size");
    config.hiddenSize = keys.hiddenSize();
    config.mlpSize = keys.mlpSize();
    config.maxPositions = keys.maxPositions();
    config.layerInputs = LayerInputsSpec::read(keys);
    while (std::ssize(config.layers) < keys.layerCount())
        config.layers.push_back(LayerSpec::read(keys, config.layers));
    config.finalNorm = modules.norm("output_norm", config.hiddenSize);
    config.ropes = readRopes(keys);

    config.embeddingScale =
        family.scaleEmbeddings ? std::sqrt(config.hiddenSize) : keys.get("embedding_multiplier", 1.0);
    config.logitScale = 1 / keys.positive("logits_scaling", 1.0);
    config.logitSoftCap = keys.get("final_logit_softcapping", 0.0);
    config.tiedHead = keys.get("tie_word_embeddings", false);
    if (config.wrapper) // the head is the wrapper's own
        config.tiedHead = valueOr(file, "tie_word_embeddings",
                                  valueOr(config.source, "tie_word_embeddings", config.wrapper->tiesHead));
    config.asksForDropout = keys.get("attention_dropout", 0.0) > 0 || keys.get("resid_pdrop", 0.0) > 0;
    if (config.wrapper)
        readVision(config, file);
    return config;
}

ModelConfig readModelConfig(const fs::path &folder)
{
    const fs::path path = folder / "config.json";
    if (!fs::exists(path))
        throw badInput(tr("This folder has no config.json."), folder,
                       tr("Choose the folder that holds the model's files."));
    refuseModelOpt(folder);
    return interpretJson(path, [&] { return parseModelConfig(readConfigFile(path)); });
}

void setTiedHead(Json &source, const Family &family, bool isTied)
{
    constexpr const char *key = "tie_word_embeddings";
    source[key] = isTied;
    const Json spellings = Json::parse(family.spellings);
    for (const auto &[own, common] : spellings.items()) {
        if (common == key)
            source.erase(own);
    }
}

Json configFileOf(const ModelConfig &config, const std::string &type)
{
    Json file = config.source;
    file["architectures"] = Json::array({config.family->architecture});
    for (const char *key : {"torch_dtype", "dtype"})
        file[key] = type == "BF16" ? "bfloat16" : type == "F16" ? "float16" : "float32";
    setTiedHead(file, *config.family, config.tiedHead);
    file.erase("auto_map");      // it names Python files that are not copied
    file.erase("_name_or_path"); // where the base lay on somebody's computer
    file.erase("quantization_config");
    return file;
}

} // namespace luthier
