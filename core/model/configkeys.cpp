#include "core/model/configkeys.h"

#include "core/base/strings.h"
#include "core/model/configfile.h"
#include "core/model/layertypes.h"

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

Json valuesOf(const Family &family, Json file)
{
    const Json spellings = Json::parse(family.spellings);
    for (const auto &[own, common] : spellings.items()) {
        if (file.contains(own))
            file[common.get<std::string>()] = Json(file[own]);
    }
    Json values = Json::parse(commonDefaults);
    values.update(Json::parse(family.defaults));
    if (!values.contains("per_layer_config") && !valueOr(file, "per_layer_config", Json()).empty())
        throw unsupportedModel("per_layer_config");
    for (const auto &entry : values.items()) {
        // Transformers replaces null with a default that is an object.
        if (file.contains(entry.key()) && !(entry.value().is_object() && file[entry.key()].is_null()))
            entry.value() = file[entry.key()];
    }
    values.update(Json::parse(family.fixed));
    if (jsonLine(values).size() > maxSettingsBytes) // some are read again for each layer
        throw unsupportedModel(tr("settings of more than %1 KiB", maxSettingsBytes >> 10));
    for (Json &value : values) {
        if (value.is_array())
            std::ranges::transform(value, value.begin(), decodedInfinity);
    }
    return values;
}

/// Transformers reads the sizes of the full layers from the global_ keys, and writes them as per_layer_config.
Json ownKeysOf(const ConfigKeys &keys, int64_t index)
{
    Json own = Json::object();
    if (const auto all = keys.values().find("per_layer_config"); all != keys.values().end() && !all->is_null()) {
        for (const auto &[number, sizes] : all->get_ref<const Json::object_t &>()) {
            if (parseInteger(number) == index)
                own.update(sizes);
        }
    } else if (keys.reads("global_head_dim") && keys.layerType(index) == "full_attention") {
        own["head_dim"] = keys.values().at("global_head_dim");
        const Json heads = keys.get("num_global_key_value_heads", Json());
        if (keys.get("attention_k_eq_v", false) && !heads.is_null())
            own["num_key_value_heads"] = heads;
    }
    for (const auto &[key, size] : own.items()) {
        if (key != "head_dim" && key != "num_key_value_heads")
            throw unsupportedModel(filled("per_layer_config: %1", inQuotes(key)));
    }
    return own;
}

} // namespace

Error unsupportedModel(const Message &what)
{
    return badInput(tr("This model has %1, which Luthier does not support.", what), {}, tr("Choose another model."));
}

ConfigKeys::ConfigKeys(const Family &family, Json file)
    : m_family(family)
    , m_values(std::make_shared<const Json>(valuesOf(family, std::move(file))))
{
    m_layerTypes = std::make_shared<const std::vector<std::string>>(readLayerTypes(*this));
}

ConfigKeys ConfigKeys::ofLayer(int64_t index) const
{
    ConfigKeys keys = *this;
    const Json own = ownKeysOf(*this, index);
    // Layers of one type share their RoPE, and may share their keys.
    if (own != ownKeysOf(*this, std::ranges::find(*m_layerTypes, layerType(index)) - m_layerTypes->begin()))
        throw unsupportedModel(tr("layers of one type with heads of several sizes"));
    if (!own.empty()) {
        Json values = *m_values;
        values.update(own);
        keys.m_values = std::make_shared<const Json>(std::move(values));
    }
    return keys;
}

int64_t ConfigKeys::size(const char *key, int64_t derived, int64_t limit) const
{
    const int64_t number = get(key, derived);
    if (number < 1 || number > limit)
        throw unsupportedModel(filled("%1 = %2", key, number));
    return number;
}

double ConfigKeys::positive(const char *key, double fallback) const
{
    const double number = get(key, fallback);
    if (number < 1e-30 || number > 1e30)
        throw unsupportedModel(filled("%1 = %2", key, number));
    return number;
}

bool ConfigKeys::lists(const char *key, int64_t number) const
{
    return std::ranges::count(get(key, std::vector<double>()), static_cast<double>(number)) > 0;
}

ModuleMaker::ModuleMaker(const ConfigKeys &keys, std::string prefix)
    : m_keys(keys)
    , m_prefix(std::move(prefix))
{
}

WeightSpec ModuleMaker::tensor(const std::string &role, Shape shape, double start) const
{
    WeightSpec spec;
    spec.name = nameOf(role);
    spec.shape = std::move(shape);
    spec.role = role;
    spec.start = start;
    return spec;
}

NormSpec ModuleMaker::norm(const std::string &role, int64_t size) const
{
    if (!has(role))
        return {};
    const Family &family = m_keys.family();
    return {nameOf(role), role, size, plainNorm(size).epsilon, family.layerNorm, family.normWeightPlusOne};
}

NormSpec ModuleMaker::plainNorm(int64_t size) const
{
    const double epsilon = m_keys.values().at("rms_norm_eps");
    if (epsilon < 0)
        throw unsupportedModel(filled("rms_norm_eps = %1", epsilon));
    return {.size = size, .epsilon = epsilon};
}

ProjectionSpec ModuleMaker::projection(int64_t inputs, const std::vector<Output> &outputs, bool bias) const
{
    const Family &family = m_keys.family();
    ProjectionSpec spec{.bias = bias, .clamps = m_keys.get("use_clipped_linears", false)};
    for (const auto &[role, size] : outputs)
        spec.modules.push_back({nameOf(role), inputs, size, role, family.transposedWeights});
    return spec;
}

ProjectionSpec ModuleMaker::toResidual(const std::string &role, int64_t inputs, bool bias) const
{
    ProjectionSpec spec = projection(inputs, {{role, m_keys.hiddenSize()}}, bias);
    if (m_keys.family().startsOutputsSmall)
        spec.startDivisor = std::sqrt(2 * m_keys.layerCount());
    return spec;
}

} // namespace luthier
