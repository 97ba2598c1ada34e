#include "core/model/modelconfig.h"

#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace luthier {
namespace {

constexpr std::string_view commonDefaults = R"({
    "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
    "num_attention_heads": 32, "num_key_value_heads": null, "head_dim": null, "max_position_embeddings": 2048,
    "hidden_act": "silu", "rms_norm_eps": 1e-6, "tie_word_embeddings": false, "attention_dropout": 0,
    "rope_theta": 1e4, "rope_scaling": null, "rope_parameters": null, "original_max_position_embeddings": null})";

constexpr size_t maxSettingsBytes = 256 << 10;

Error unsupported(const std::string &what)
{
    return badInput(tr("This model has %1, which Luthier does not support.", what), {}, tr("Choose another model."));
}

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
    if (const Json quantization = valueOr(file, "quantization_config", Json()); !quantization.is_null()) {
        throw badInput(tr("This model's weights are already quantised (%1), which Luthier cannot train.",
                          valueOr<std::string>(quantization, "quant_method", "unknown method")),
                       {}, tr("Use the release with 16-bit weights."));
    }
    for (const char *key : {"use_bidirectional_attention", "add_cross_attention", "rope_interleaved"}) {
        if (valueOr(file, key, false))
            throw unsupported(key);
    }
}

/// The keys that the family reads, under their common spelling and with their defaults.
Json resolveKeys(const Family &family, Json file)
{
    const Json spellings = Json::parse(family.spellings);
    for (const auto &[own, common] : spellings.items()) {
        if (file.contains(own))
            file[common.get<std::string>()] = Json(file[own]);
    }
    Json values = Json::parse(commonDefaults);
    values.update(Json::parse(family.defaults));
    for (const auto &entry : values.items()) {
        if (file.contains(entry.key()))
            entry.value() = file[entry.key()];
    }
    values.update(Json::parse(family.fixed));
    if (jsonLine(values).size() > maxSettingsBytes) // some are read again for each layer
        throw unsupported(tr("settings of more than %1 KiB", maxSettingsBytes >> 10));
    return values;
}

/// The limits are far above any real model, and keep products of sizes within 64 bits.
int64_t sizeOf(const Json &values, const char *key, int64_t derived = 0, int64_t limit = 1 << 21)
{
    const int64_t size = valueOr(values, key, derived);
    if (size < 1 || size > limit)
        throw unsupported(filled("%1 = %2", key, size));
    return size;
}

/// A number that the decoder divides by or takes the root of.
double positiveOf(const Json &values, const char *key, double fallback)
{
    const double number = valueOr(values, key, fallback);
    if (number < 1e-30 || number > 1e30)
        throw unsupported(filled("%1 = %2", key, number));
    return number;
}

Activation activationOf(const Family &family, const Json &values)
{
    const auto name = valueOr(values, "hidden_activation", valueOr<std::string>(values, "hidden_act", {}));
    if (name == "silu" || name == "swish")
        return Activation::Silu;
    if (name == "gelu")
        return family.geluMeansTanh ? Activation::GeluTanh : Activation::Gelu;
    if (name == "gelu_new" || name == "gelu_pytorch_tanh" || name == "gelu_fast")
        return Activation::GeluTanh;
    throw unsupported(tr("the activation %1", inQuotes(name)));
}

Rope ropeOf(const ModelConfig &config, const Json &values, bool sliding)
{
    const Json scaling = valueOr(values, "rope_scaling", Json::object());
    Json parameters = valueOr(values, "rope_parameters", Json::object());
    const bool perLayerType = parameters.contains("full_attention") || parameters.contains("sliding_attention");
    if (perLayerType)
        parameters = valueOr(parameters, sliding ? "sliding_attention" : "full_attention", Json::object());
    else if (sliding)
        parameters = {{"rope_theta", valueOr(values, "rope_local_base_freq",
                                             valueOr(parameters, "rope_theta", values["rope_theta"]))}};
    if (!sliding && !scaling.empty()) { // the older key wins
        parameters.erase("rope_type");
        parameters.update(scaling);
    }

    parameters["rope_theta"] =
        valueOr(parameters, "rope_theta",
                sliding ? values.value("rope_local_base_freq", values["rope_theta"]) : values["rope_theta"]);
    parameters.emplace("partial_rotary_factor", values.value("partial_rotary_factor", Json(1)));
    parameters["original_max_position_embeddings"] =
        valueOr(values, "original_max_position_embeddings",
                valueOr(parameters, "original_max_position_embeddings", config.maxPositions));
    Rope rope = makeRope(parameters, config.headSize, config.maxPositions);
    if (!std::isfinite(rope.amplitude))
        throw unsupported(filled("attention_factor = %1", rope.amplitude));
    rope.parameters = parameters;
    return rope;
}

bool layerSlides(const Json &values, int64_t index)
{
    if (const Json types = valueOr(values, "layer_types", Json()); !types.is_null()) {
        const std::string type = types.at(index);
        if (type != "sliding_attention" && type != "full_attention")
            throw unsupported(tr("the layer type %1", inQuotes(type)));
        return type == "sliding_attention";
    }
    if (values.contains("sliding_window_pattern"))
        return (index + 1) % sizeOf(values, "sliding_window_pattern") != 0;
    return index >= valueOr<int64_t>(values, "max_window_layers", 0);
}

LayerConfig layerOf(const ModelConfig &config, const Json &values, int64_t index)
{
    LayerConfig layer;
    const bool slides = layerSlides(values, index);
    if (slides && valueOr(values, "use_sliding_window", true) && !valueOr(values, "sliding_window", Json()).is_null())
        layer.window = sizeOf(values, "sliding_window", 0, INT32_MAX);
    layer.rope = slides && config.family->scaleOnlyFullLayers ? 1 : 0;

    const double size = positiveOf(values, "query_pre_attn_scalar", static_cast<double>(config.headSize));
    layer.attentionScale =
        valueOr(values, "attention_multiplier", valueOr(values, "scale_attn_weights", true) ? 1 / std::sqrt(size) : 1);
    if (valueOr(values, "scale_attn_by_inverse_layer_idx", false))
        layer.attentionScale /= static_cast<double>(index + 1);

    const auto dense = valueOr(values, "mlp_only_layers", std::vector<double>());
    layer.usesExperts = config.experts.count > 0 && (index + 1) % sizeOf(values, "decoder_sparse_step", 1) == 0
                        && std::ranges::find(dense, static_cast<double>(index)) == dense.end();
    return layer;
}

void readSizes(ModelConfig &config, const Json &values)
{
    constexpr int64_t maxCount = 1024;
    constexpr int64_t maxExpertsInAll = 65536;
    config.vocabularySize = sizeOf(values, "vocab_size");
    config.hiddenSize = sizeOf(values, "hidden_size", 0, 1 << 17);
    config.mlpSize = sizeOf(values, "intermediate_size", 4 * config.hiddenSize);
    config.heads = sizeOf(values, "num_attention_heads", 0, maxCount);
    config.keyValueHeads = sizeOf(values, "num_key_value_heads", config.heads, maxCount);
    config.headSize = sizeOf(values, "head_dim", config.hiddenSize / config.heads, 4 * maxCount);
    config.maxPositions = sizeOf(values, "max_position_embeddings", 0, INT32_MAX);
    config.layers.resize(sizeOf(values, "num_hidden_layers", 0, maxCount));
    if (config.heads % config.keyValueHeads != 0)
        throw unsupported(tr("%1 heads for %2 key-value heads", config.heads, config.keyValueHeads));
    if (values.contains("num_experts")) {
        config.experts.count =
            sizeOf(values, "num_experts", 0, std::min(maxCount, maxExpertsInAll / std::ssize(config.layers)));
        config.experts.perToken = sizeOf(values, "num_experts_per_tok", 0, config.experts.count);
        config.experts.mlpSize = sizeOf(values, "moe_intermediate_size", config.mlpSize);
        config.experts.renormalize = values["norm_topk_prob"];
    }
}

} // namespace

ModelConfig parseModelConfig(const Json &file)
{
    refuseVariants(file);
    ModelConfig config;
    config.insideVisionModel = valueOr<std::string>(file, "model_type", {}) == "gemma3";
    config.source = config.insideVisionModel ? file.at("text_config") : file;
    if (config.insideVisionModel)
        config.source["model_type"] = "gemma3_text";
    config.family = &familyOf(config.source);
    refuseVariants(config.source);
    const Family &family = *config.family;

    const Json values = resolveKeys(family, config.source);
    readSizes(config, values);
    for (int64_t index = 0; index < std::ssize(config.layers); ++index)
        config.layers[index] = layerOf(config, values, index);
    if (family.names.learnedPositions.empty())
        config.ropes.push_back(ropeOf(config, values, false));
    if (family.scaleOnlyFullLayers)
        config.ropes.push_back(ropeOf(config, values, true));

    config.activation = activationOf(family, values);
    config.normEpsilon = values["rms_norm_eps"];
    if (config.normEpsilon < 0)
        throw unsupported(filled("rms_norm_eps = %1", config.normEpsilon));
    config.embeddingScale =
        family.scaleEmbeddings ? std::sqrt(config.hiddenSize) : valueOr(values, "embedding_multiplier", 1.0);
    config.residualScale = valueOr(values, "residual_multiplier", 1.0);
    config.logitScale = 1 / positiveOf(values, "logits_scaling", 1.0);
    config.attentionSoftCap = valueOr(values, "attn_logit_softcapping", 0.0);
    config.logitSoftCap = valueOr(values, "final_logit_softcapping", 0.0);
    config.tiedHead = valueOr(values, "tie_word_embeddings", false);
    config.attentionBias = valueOr(values, "attention_bias", false);
    config.mlpBias = valueOr(values, "mlp_bias", false);
    config.asksForDropout = valueOr(values, "attention_dropout", 0.0) > 0 || valueOr(values, "resid_pdrop", 0.0) > 0;
    return config;
}

ModelConfig readModelConfig(const fs::path &folder)
{
    const fs::path path = folder / "config.json";
    if (!fs::exists(path))
        throw badInput(tr("This folder has no config.json."), folder,
                       tr("Choose the folder that holds the model's files."));
    return interpretJson(path, [&] { return parseModelConfig(readJsonFile(path)); });
}

Json configFileOf(const ModelConfig &config, const std::string &type)
{
    Json file = config.source;
    file["architectures"] = Json::array({config.family->architecture});
    for (const char *key : {"torch_dtype", "dtype"})
        file[key] = type == "BF16" ? "bfloat16" : type == "F16" ? "float16" : "float32";
    file["tie_word_embeddings"] = config.tiedHead;
    file.erase("auto_map");      // it names Python files that are not copied
    file.erase("_name_or_path"); // where the base lay on somebody's computer
    return file;
}

} // namespace luthier
