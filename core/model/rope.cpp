#include "core/model/rope.h"

#include "core/base/strings.h"
#include "core/model/configkeys.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace luthier {
namespace {

constexpr double turn = 2 * std::numbers::pi;

Error unsupportedRope(const Message &what)
{
    return badInput(tr("This model's RoPE settings have %1, which Luthier does not support.", what), {},
                    tr("Choose a model with plain, linear, llama3, yarn or longrope scaling."));
}

/// Peng et al., "YaRN" (2023): slow dimensions are stretched, fast ones are kept, with a ramp between.
std::function<double(double, int64_t)> yarnScale(const Json &parameters, double dimensions, double factor)
{
    const auto dimensionWithTurns = [&](double turns) {
        return dimensions * std::log(parameters.at("original_max_position_embeddings").get<double>() / (turn * turns))
               / (2 * std::log(parameters.at("rope_theta").get<double>()));
    };
    double low = dimensionWithTurns(valueOr(parameters, "beta_fast", 32.0));
    double high = dimensionWithTurns(valueOr(parameters, "beta_slow", 1.0));
    const bool truncate = valueOr(parameters, "truncate", true);
    low = std::max(truncate ? std::floor(low) : low, 0.0);
    high = std::min(truncate ? std::ceil(high) : high, dimensions - 1);
    return [=](double, int64_t index) {
        const double ramp =
            std::clamp((static_cast<double>(index) - low) / (high == low ? 0.001 : high - low), 0.0, 1.0);
        return 1 - ramp + ramp / factor;
    };
}

double yarnAmplitude(double factor, double strength)
{
    return factor <= 1 ? 1 : 1 + 0.1 * strength * std::log(factor);
}

std::string ropeTypeOf(const Json &parameters)
{
    return valueOr(parameters, "rope_type", valueOr<std::string>(parameters, "type", "default"));
}

/// `parameters` is one complete rope_parameters object, with rope_theta and original_max_position_embeddings.
Rope makeRope(const Json &parameters, int64_t headSize, int64_t maxPositions)
{
    const double theta = parameters.at("rope_theta");
    const double original = parameters.at("original_max_position_embeddings");
    if (original < 1 || original > INT32_MAX)
        throw unsupportedRope(filled("original_max_position_embeddings = %1", original));
    const double factor = valueOr(parameters, "factor", static_cast<double>(maxPositions) / original);
    const std::string type = ropeTypeOf(parameters);
    const double rotated =
        std::floor(static_cast<double>(headSize) * valueOr(parameters, "partial_rotary_factor", 1.0));
    const double dimensions = type == "proportional" ? static_cast<double>(headSize) : rotated;
    if (rotated < 2 || rotated > static_cast<double>(headSize) || std::fmod(dimensions, 2) != 0)
        throw unsupportedRope(tr("%1 rotated dimensions", rotated));

    const auto scaled = [&](const std::function<double(double frequency, int64_t index)> &scale) {
        std::vector<float> frequencies;
        for (int64_t i = 0; i < static_cast<int64_t>(dimensions) / 2; ++i) {
            const double frequency = std::pow(theta, -2 * static_cast<double>(i) / dimensions);
            frequencies.push_back(static_cast<float>(frequency * scale(frequency, i)));
            if (!std::isfinite(frequencies.back()) || frequencies.back() <= 0)
                throw unsupportedRope(tr("a frequency of %1", frequencies.back()));
        }
        return frequencies;
    };

    if (parameters.contains("long_factor") && (type == "longrope" || type == "su" || type == "yarn")) {
        const auto dividedBy = [&](const char *key) {
            return scaled([&](double, int64_t index) { return 1 / parameters.at(key).at(index).get<double>(); });
        };
        const double amplitude = factor <= 1 ? 1 : std::sqrt(1 + std::log(factor) / std::log(original));
        return {dividedBy("short_factor"), dividedBy("long_factor"), static_cast<int64_t>(original),
                valueOr(parameters, "attention_factor", amplitude)};
    }
    if (type == "default" || type == "linear")
        return {
            scaled([&](double, int64_t) { return type == "linear" ? 1 / parameters.at("factor").get<double>() : 1; })};
    if (type == "proportional") { // the pairs and frequencies are the whole head's, but only the first ones turn
        std::vector frequencies = scaled([&](double, int64_t) { return 1 / valueOr(parameters, "factor", 1.0); });
        std::fill(frequencies.begin() + static_cast<int64_t>(rotated) / 2, frequencies.end(), 0);
        return {frequencies};
    }
    if (type == "llama3") {
        const double low = parameters.at("low_freq_factor");
        const double high = parameters.at("high_freq_factor");
        return {scaled([&](double frequency, int64_t) {
            const double kept = std::clamp((original * frequency / turn - low) / (high - low), 0.0, 1.0);
            return kept + (1 - kept) / factor;
        })};
    }
    if (type == "yarn") {
        const double own = valueOr(parameters, "mscale", 0.0);
        const double overAll = valueOr(parameters, "mscale_all_dim", 0.0);
        const double amplitude = own != 0 && overAll != 0 ? yarnAmplitude(factor, own) / yarnAmplitude(factor, overAll)
                                                          : yarnAmplitude(factor, 1);
        return {.frequencies = scaled(yarnScale(parameters, dimensions, factor)),
                .amplitude = valueOr(parameters, "attention_factor", amplitude)};
    }
    throw unsupportedRope(tr("the type %1", inQuotes(type)));
}

bool hasRope(const ConfigKeys &keys)
{
    return keys.family().nameOf("position_embd").empty()
           && keys.values().value("position_embedding_type", Json("rope")) == "rope";
}

} // namespace

Rope readRope(const ConfigKeys &keys, int64_t headSize, bool sliding)
{
    const Json &values = keys.values();
    const Json scaling = valueOr(values, "rope_scaling", Json::object());
    Json parameters = valueOr(values, "rope_parameters",
                              scaling.empty() ? keys.get("unstated_rope_parameters", Json::object()) : Json::object());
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
                valueOr(parameters, "original_max_position_embeddings", keys.maxPositions()));
    Rope rope = makeRope(parameters, headSize, keys.maxPositions());
    if (!std::isfinite(rope.amplitude))
        throw unsupportedModel(filled("attention_factor = %1", rope.amplitude));
    rope.parameters = parameters;
    if (const double overAll = valueOr(parameters, "mscale_all_dim", 0.0); ropeTypeOf(parameters) != "default")
        rope.latentScoreFactor = std::pow(yarnAmplitude(valueOr(parameters, "factor", 1.0), overAll), 2);
    return rope;
}

std::vector<Rope> readRopes(const ConfigKeys &keys)
{
    if (!hasRope(keys))
        return {};
    const auto ropeOf = [&](bool sliding) {
        int64_t first = 0; // heads may have a size for each type of layer
        while (first + 1 < keys.layerCount()
               && keys.layerType(first) != (sliding ? "sliding_attention" : "full_attention"))
            ++first;
        const ConfigKeys own = keys.ofLayer(first);
        return readRope(own, own.size("qk_rope_head_dim", own.headSize(), 4 * ConfigKeys::maxCount), sliding);
    };
    std::vector ropes{ropeOf(false)};
    if (keys.family().scaleOnlyFullLayers)
        ropes.push_back(ropeOf(true));
    return ropes;
}

bool usesRope(const ConfigKeys &keys, int64_t layer)
{
    if (const Json listed = keys.get("no_rope_layers", Json()); !listed.is_null()) // in spite of its name, 1 is RoPE
        return listed.at(layer).get<double>() != 0;
    if (keys.reads("no_rope_layer_interval"))
        return (layer + 1) % keys.size("no_rope_layer_interval") != 0;
    return hasRope(keys);
}

} // namespace luthier
