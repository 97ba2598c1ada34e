#include "core/model/gguf/ggufdescriber.h"

#include <algorithm>

namespace luthier {

GgufArchitecture describeArchitecture(const ModelConfig &config, const NoticeSink &notice)
{
    return GgufDescriber(config, notice).describe();
}

void describeTowers(GgufArchitecture &architecture, const Json &wrapperConfig)
{
    const Json fedLayers = valueOr(valueOr(wrapperConfig, "vision_config", Json()), "deepstack_visual_indexes", Json());
    if (!fedLayers.empty())
        architecture.metadata[filled("%1.n_deepstack_layers", architecture.traits.architecture)] =
            static_cast<uint32_t>(fedLayers.size());
}

GgufArchitecture GgufDescriber::describe()
{
    constexpr size_t mostLayers = 512;
    refuseIf(m_config.layers.size() > mostLayers, tr("more than %1 layers", mostLayers));
    refuseIf(!m_config.tiedHead && m_traits.head == GgufTraits::Head::AlwaysTied,
             tr("a head apart from its embeddings"));
    refuseBiases();
    m_result.metadata["general.architecture"] = std::string(m_traits.architecture);
    setCount("block_count", std::ssize(m_config.layers));
    setCount("context_length", m_config.maxPositions);
    setCount("embedding_length", m_config.hiddenSize);
    setCount("vocab_size", m_config.vocabularySize);
    // Some architectures with RMSNorm ask for both.
    setNumber("attention.layer_norm_epsilon", m_config.finalNorm.epsilon);
    if (!m_config.finalNorm.centres)
        setNumber("attention.layer_norm_rms_epsilon", m_config.finalNorm.epsilon);
    addScales();
    addRopes();
    addMixers();
    addFeedForwards();
    return m_result;
}

void GgufDescriber::refuseIf(bool condition, const Message &what)
{
    if (condition)
        throw badInput(tr("llama.cpp cannot compute this model as it was trained: it has %1.", what), {},
                       tr("Export it as a merged model."));
}

void GgufDescriber::set(const std::string &key, GgufValue value)
{
    m_result.metadata[filled("%1.%2", m_traits.architecture, key)] = std::move(value);
}

void GgufDescriber::setForLayers(const std::string &key, const std::function<int64_t(const LayerSpec &)> &countOf)
{
    std::vector<int32_t> counts(m_config.layers.size());
    std::ranges::transform(m_config.layers, counts.begin(),
                           [&](const LayerSpec &layer) { return static_cast<int32_t>(countOf(layer)); });
    if (std::ranges::count(counts, counts[0]) == std::ssize(counts))
        setCount(key, counts[0]);
    else
        set(key, counts);
}

void GgufDescriber::refuseBiases() const
{
    for (const LayerSpec &layer : m_config.layers) {
        for (const ProjectionSpec &projection : layer.projections()) {
            const LinearModule &module = projection.modules[0];
            const auto isRead = [&](std::string_view start) { return (module.role + '.').starts_with(start); };
            if (projection.bias && std::ranges::none_of(m_traits.biases, isRead))
                refuseIf(true, module.role.starts_with("attn_") ? tr("biases in its attention")
                                                                : tr("a bias in %1", module.name));
        }
    }
}

void GgufDescriber::addScales()
{
    refuseIf(m_traits.fixedLogitCap > 0 && m_config.logitSoftCap != m_traits.fixedLogitCap,
             tr("another soft cap than its family"));
    if (m_config.logitSoftCap > 0)
        setNumber("final_logit_softcapping", m_config.logitSoftCap);
    if (!m_traits.readsScales)
        return;
    setNumber("embedding_scale", m_config.embeddingScale);
    setNumber("residual_scale", m_config.layers[0].residualScale);
    setNumber("logit_scale", 1 / m_config.logitScale);
}

} // namespace luthier
