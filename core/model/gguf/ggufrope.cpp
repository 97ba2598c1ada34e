#include "core/model/gguf/ggufdescriber.h"

#include <cmath>

namespace luthier {
namespace {

std::string scalingOf(const Rope &rope)
{
    return rope.longFrequencies.empty()
               ? valueOr(rope.parameters, "rope_type", valueOr<std::string>(rope.parameters, "type", "default"))
               : "longrope";
}

/// Of the pairs that follow time, rows and columns in turn. In text all three are the position, but llama.cpp leaves a
/// pair still if its turn lies past its section. With the sections of a config.json, that may happen to the last ones.
std::vector<int32_t> sectionsCovering(size_t pairs)
{
    const auto count = static_cast<int32_t>(pairs);
    return {(count + 2) / 3, (count + 1) / 3, count / 3, 0};
}

} // namespace

void GgufDescriber::addRopes()
{
    if (m_config.ropes.empty()) {
        set("rope.scaling.finetuned", false); // the switch, where RoPE is optional
        return;
    }
    for (size_t number = 1; const AttentionSpec *attention : m_attentions) {
        const bool rotates = m_traits.noRopePeriod == 0 || number++ % m_traits.noRopePeriod != 0;
        refuseIf(attention->rope.has_value() != rotates, tr("its own order of layers without RoPE"));
        refuseIf(rotates && !m_traits.rotatesPartly
                     && 2 * std::ssize(m_config.ropes[*attention->rope].frequencies) != attention->headSize,
                 tr("RoPE on a part of each head"));
    }
    addRope(m_config.ropes[0]);
    if (m_config.ropes.size() > 1)
        addSlidingRope(m_config.ropes[1]);
}

void GgufDescriber::addRope(const Rope &rope)
{
    const Json &given = rope.parameters;
    const std::string type = scalingOf(rope);
    const double theta = given.at("rope_theta");
    const int64_t original = given.at("original_max_position_embeddings");
    const double factor =
        valueOr(given, "factor", static_cast<double>(m_config.maxPositions) / static_cast<double>(original));
    setNumber("rope.freq_base", theta);
    setCount("rope.dimension_count", 2 * std::ssize(rope.frequencies));
    if (m_traits.needsRopeSections)
        set("rope.dimension_sections", sectionsCovering(rope.frequencies.size()));
    if (m_traits.needsRopeFactors) {
        refuseIf(type == "yarn" || type == "longrope", tr("RoPE of the type %1", type));
        addRopeFactors("rope_freqs.weight", rope.frequencies, theta);
        return;
    }
    if (type == "linear" || type == "yarn") {
        set("rope.scaling.type", type);
        setNumber("rope.scaling.factor", factor);
        m_latentScoreFactor = std::pow(1 + 0.1 * std::log(factor), 2);
    }
    if (type == "yarn" || type == "longrope")
        setCount("rope.scaling.original_context_length", original);
    if (type == "yarn") {
        addYarn(rope, factor);
    } else if (type == "llama3") {
        refuseIf(m_traits.ropeFactors != type, tr("Llama 3's RoPE scaling"));
        addRopeFactors("rope_freqs.weight", rope.frequencies, theta);
    } else if (type == "longrope") {
        refuseIf(m_traits.ropeFactors != type, tr("LongRoPE"));
        setNumber("rope.scaling.attn_factor", rope.amplitude);
        addRopeFactors("rope_factors_short.weight", rope.frequencies, theta);
        addRopeFactors("rope_factors_long.weight", rope.longFrequencies, theta);
        m_notice(tr("llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.",
                    original));
    } else {
        refuseIf(type != "default" && type != "linear", tr("RoPE of the type %1", type));
    }
}

void GgufDescriber::addYarn(const Rope &rope, double factor)
{
    const Json &given = rope.parameters;
    const bool hasExactRamp = !valueOr(given, "truncate", true);
    refuseIf(valueOr(given, "beta_fast", 32.0) != 32 || valueOr(given, "beta_slow", 1.0) != 1
                 || (hasExactRamp && !m_traits.roundsExactRamp),
             tr("its own YaRN ramp"));
    if (hasExactRamp)
        m_notice(tr("llama.cpp rounds the ends of this family's YaRN ramp, as it does for the released models. Its "
                    "predictions therefore differ a little from the checkpoint's."));
    // With a strength of 1 llama.cpp leaves RoPE's amplitude at 1, in every architecture that reads it. What another
    // strength would change goes into the factor below, and into the queries.
    const double amplitude = 1 + 0.1 * std::log(std::max(factor, 1.0));
    const bool statesStrength = m_traits.yarnStrengthUnit != 0 && valueOr(given, "mscale_all_dim", 0.0) != 0;
    if (statesStrength)
        setNumber("rope.scaling.yarn_log_multiplier", m_traits.yarnStrengthUnit);
    setNumber("rope.scaling.attn_factor", rope.amplitude / (statesStrength ? 1 : amplitude));
    m_latentScoreFactor = std::pow(rope.amplitude * (statesStrength ? amplitude : 1), 2);
}

void GgufDescriber::addRopeFactors(const char *name, const std::vector<float> &frequencies, double theta)
{
    constexpr double standstill = 1e30;
    std::vector<float> &factors = m_result.ropeFactors[name];
    for (size_t i = 0; i < frequencies.size(); ++i) {
        const double plain = std::pow(theta, -static_cast<double>(i) / static_cast<double>(frequencies.size()));
        factors.push_back(static_cast<float>(frequencies[i] == 0 ? standstill : plain / frequencies[i]));
    }
}

void GgufDescriber::addSlidingRope(const Rope &rope)
{
    const Json &theta = rope.parameters.at("rope_theta");
    refuseIf(scalingOf(rope) != "default"
                 || (m_traits.hasOneRopeBase && theta != m_config.ropes[0].parameters.at("rope_theta")),
             tr("its own RoPE in the sliding layers"));
    setNumber("rope.freq_base_swa", theta);
    if (m_traits.listsSlidingLayers)
        setCount("rope.dimension_count_swa", 2 * std::ssize(rope.frequencies));
}

} // namespace luthier
