#pragma once

#include "core/model/gguf/ggufarchitecture.h"

#include <algorithm>

namespace luthier {

/// Writes a model's metadata. Each part refuses what llama.cpp would compute differently.
class GgufDescriber
{
public:
    GgufDescriber(const ModelConfig &config, const NoticeSink &notice)
        : m_config(config)
        , m_notice(notice)
    {
    }

    GgufArchitecture describe();

private:
    static void refuseIf(bool condition, const Message &what);

    /// A key follows the architecture's name.
    void set(const std::string &key, GgufValue value);
    void setCount(const std::string &key, int64_t value) { set(key, static_cast<uint32_t>(value)); }
    void setNumber(const std::string &key, double value) { set(key, static_cast<float>(value)); }
    /// One number if all layers agree.
    void setForLayers(const std::string &key, const std::function<int64_t(const LayerSpec &)> &countOf);

    void refuseBiases() const;
    void addScales();

    void addMixers();
    void addAttention();
    void addHeadSize(const char *suffix, bool sliding);
    void addWindow();
    void addBorrowedKeys();
    void addLatentAttention();
    void addRecurrence();
    void addInterval();

    void addRopes();
    void addRope(const Rope &rope);
    void addYarn(const Rope &rope, double factor);
    void addRopeFactors(const char *name, const std::vector<float> &frequencies, double theta);
    void addSlidingRope(const Rope &rope);

    void addFeedForwards();
    void addExperts(const ExpertsSpec &experts);
    void addRouting(const ExpertsSpec &experts);

    template <typename Spec>
    static const Spec *mixerOf(const LayerSpec &layer)
    {
        return dynamic_cast<const Spec *>(layer.mixer.get());
    }
    /// Null if no layer has one of this kind.
    template <typename Spec>
    const Spec *firstMixer() const
    {
        const auto found = std::ranges::find_if(m_config.layers, mixerOf<Spec>);
        return found == m_config.layers.end() ? nullptr : mixerOf<Spec>(*found);
    }

    const ModelConfig &m_config;
    const NoticeSink &m_notice;
    const GgufTraits m_traits = ggufTraitsOf(m_config);
    const std::vector<const AttentionSpec *> m_attentions = m_config.attentions();
    GgufArchitecture m_result{m_traits};
    double m_latentScoreFactor = 1; ///< that llama.cpp derives from the RoPE's keys
};

} // namespace luthier
