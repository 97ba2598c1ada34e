#include "core/model/gguf/ggufarchitecture.h"

#include <algorithm>
#include <cmath>

namespace luthier {

namespace {

void refuseIf(bool condition, const Message &what)
{
    if (condition)
        throw badInput(tr("llama.cpp cannot compute this model as it was trained: it has %1.", what), {},
                       tr("Export it as a merged model."));
}

class Describer
{
public:
    Describer(const ModelConfig &config, const NoticeSink &notice)
        : m_config(config)
        , m_notice(notice)
    {
    }

    GgufArchitecture describe()
    {
        refuseVariants();
        m_result.metadata["general.architecture"] = std::string(m_traits.architecture);
        addSizes();
        addScales();
        addWindow();
        if (!m_config.ropes.empty())
            addRope(m_config.ropes[0]);
        if (m_config.ropes.size() > 1)
            addSlidingRope(m_config.ropes[1]);
        return m_result;
    }

private:
    void set(const std::string &key, GgufValue value)
    {
        m_result.metadata[filled("%1.%2", m_traits.architecture, key)] = std::move(value);
    }
    void setCount(const std::string &key, int64_t value) { set(key, static_cast<uint32_t>(value)); }
    void setNumber(const std::string &key, double value) { set(key, static_cast<float>(value)); }

    void refuseVariants() const
    {
        const LayerSpec &layer = m_config.layers[0];
        const bool hasBias = m_first.output.bias;
        refuseIf(layer.anyMlp().activation != m_traits.activation, tr("another activation than its family"));
        refuseIf(hasBias && !m_traits.readsAttentionBias, tr("biases in its attention"));
        refuseIf(!m_config.tiedHead && m_traits.head == GgufTraits::Head::AlwaysTied,
                 tr("a head apart from its embeddings"));
        refuseIf(m_first.queryWidth() != m_config.hiddenSize && (hasBias || m_traits.needsWholeHeads),
                 tr("heads that do not add up to its hidden size"));
        refuseIf(m_traits.needsSoftCaps && (m_first.softCap == 0 || m_config.logitSoftCap == 0), tr("no soft caps"));
        if (!m_config.family->hasExperts())
            return;
        refuseIf(!std::ranges::all_of(m_config.layers, [](const LayerSpec &one) { return one.experts.has_value(); }),
                 tr("layers without experts"));
        refuseIf(!layer.experts->renormalize, tr("expert weights that do not sum to one"));
    }

    void addSizes()
    {
        setCount("block_count", std::ssize(m_config.layers));
        setCount("context_length", m_config.maxPositions);
        setCount("embedding_length", m_config.hiddenSize);
        setCount("feed_forward_length", m_config.mlpSize);
        setCount("vocab_size", m_config.vocabularySize);
        setCount("attention.head_count", m_first.heads);
        setCount("attention.head_count_kv", m_first.keyValueHeads);
        setCount("attention.key_length", m_first.headSize);
        setCount("attention.value_length", m_first.headSize);
        setNumber(m_config.finalNorm.centres ? "attention.layer_norm_epsilon" : "attention.layer_norm_rms_epsilon",
                  m_config.finalNorm.epsilon);
        if (const ExpertsSpec *experts = m_config.experts()) {
            setCount("expert_count", experts->count());
            setCount("expert_used_count", experts->perToken);
            setCount("expert_feed_forward_length", experts->each.size());
        }
    }

    void addScales()
    {
        const bool isLarge = m_config.layers.size() == m_traits.largeDepth;
        m_result.attentionScale = 1 / std::sqrt(isLarge ? m_config.hiddenSize / m_first.heads : m_first.headSize);
        if (m_first.softCap > 0)
            setNumber("attn_logit_softcapping", m_first.softCap);
        if (m_config.logitSoftCap > 0)
            setNumber("final_logit_softcapping", m_config.logitSoftCap);
        if (!m_traits.readsScales)
            return;
        m_result.attentionScale = m_first.scale;
        setNumber("attention.scale", m_result.attentionScale);
        setNumber("embedding_scale", m_config.embeddingScale);
        setNumber("residual_scale", m_config.layers[0].residualScale);
        setNumber("logit_scale", 1 / m_config.logitScale);
    }

    void addWindow()
    {
        const int64_t window = std::ranges::max(m_attentions, {}, &AttentionSpec::window)->window;
        if (m_traits.slidingPeriod > 0) {
            for (size_t index = 0; index < m_attentions.size(); ++index)
                refuseIf((m_attentions[index]->window > 0) != ((index + 1) % m_traits.slidingPeriod != 0),
                         tr("its own order of sliding layers"));
            setCount("attention.sliding_window", window);
        } else if (window > 0 && window < m_config.maxPositions) {
            setCount("context_length", window);
            m_notice(tr("llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, "
                        "within which that makes no difference.",
                        window));
        }
    }

    void addRopeFactors(const char *name, const std::vector<float> &frequencies, double theta)
    {
        std::vector<float> &factors = m_result.ropeFactors[name];
        for (size_t i = 0; i < frequencies.size(); ++i)
            factors.push_back(static_cast<float>(
                std::pow(theta, -static_cast<double>(i) / static_cast<double>(frequencies.size())) / frequencies[i]));
    }

    static std::string typeOf(const Rope &rope)
    {
        return rope.longFrequencies.empty()
                   ? valueOr(rope.parameters, "rope_type", valueOr<std::string>(rope.parameters, "type", "default"))
                   : "longrope";
    }

    void addRope(const Rope &rope)
    {
        const Json &given = rope.parameters;
        const std::string type = typeOf(rope);
        const double theta = given.at("rope_theta");
        const int64_t original = given.at("original_max_position_embeddings");
        const double factor =
            valueOr(given, "factor", static_cast<double>(m_config.maxPositions) / static_cast<double>(original));
        setNumber("rope.freq_base", theta);
        setCount("rope.dimension_count", 2 * std::ssize(rope.frequencies));
        if (type == "linear" || type == "yarn") {
            set("rope.scaling.type", type);
            setNumber("rope.scaling.factor", factor);
        }
        if (type == "yarn" || type == "longrope")
            setCount("rope.scaling.original_context_length", original);
        if (type == "yarn") {
            refuseIf(valueOr(given, "beta_fast", 32.0) != 32 || valueOr(given, "beta_slow", 1.0) != 1
                         || !valueOr(given, "truncate", true),
                     tr("its own YaRN ramp"));
            setNumber("rope.scaling.attn_factor", rope.amplitude / (1 + 0.1 * std::log(std::max(factor, 1.0))));
        } else if (type == "llama3") {
            refuseIf(m_traits.ropeFactors != type, tr("Llama 3's RoPE scaling"));
            addRopeFactors("rope_freqs.weight", rope.frequencies, theta);
        } else if (type == "longrope") {
            refuseIf(m_traits.ropeFactors != type, tr("LongRoPE"));
            setNumber("rope.scaling.attn_factor", rope.amplitude);
            addRopeFactors("rope_factors_short.weight", rope.frequencies, theta);
            addRopeFactors("rope_factors_long.weight", rope.longFrequencies, theta);
            m_notice(
                tr("llama.cpp picks LongRoPE's factors by its context size. For short texts, keep that to %1 tokens.",
                   original));
        }
    }

    void addSlidingRope(const Rope &rope)
    {
        const Json &theta = rope.parameters.at("rope_theta");
        refuseIf(typeOf(rope) != "default"
                     || (m_traits.hasOneRopeBase && theta != m_config.ropes[0].parameters.at("rope_theta")),
                 tr("its own RoPE in the sliding layers"));
        setNumber("rope.freq_base_swa", theta);
    }

    const ModelConfig &m_config;
    const NoticeSink &m_notice;
    const GgufTraits &m_traits = m_config.family->gguf;
    std::vector<const AttentionSpec *> m_attentions = m_config.attentions();
    const AttentionSpec &m_first = *m_attentions.at(0);
    GgufArchitecture m_result{};
};

} // namespace

GgufArchitecture describeArchitecture(const ModelConfig &config, const NoticeSink &notice)
{
    return Describer(config, notice).describe();
}

} // namespace luthier
