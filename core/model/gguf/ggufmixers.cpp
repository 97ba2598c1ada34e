#include "core/model/gguf/ggufdescriber.h"

#include "core/model/latentattentionspec.h"
#include "core/model/recurrencespec.h"

#include <algorithm>
#include <cmath>

namespace luthier {

void GgufDescriber::addMixers()
{
    if (firstMixer<LatentAttentionSpec>()) {
        addLatentAttention();
        return;
    }
    refuseIf(m_attentions.empty(), tr("no layer of attention"));
    addAttention();
    if (m_traits.attendsAtIntervals)
        addInterval();
    if (firstMixer<RecurrenceSpec>())
        addRecurrence();
    const auto *convolution = firstMixer<ShortConvolutionSpec>();
    if (convolution) {
        refuseIf(convolution->convolution.taps < 2, tr("a convolution over one token"));
        setCount("shortconv.l_cache", convolution->convolution.taps);
    }
    refuseIf(m_traits.needsRecurrence && !convolution && !firstMixer<RecurrenceSpec>(), tr("no recurrent layer"));
}

void GgufDescriber::addAttention()
{
    const AttentionSpec &first = *m_attentions[0];
    const bool hasBias = first.output.bias;
    refuseIf(m_traits.needsAttentionBias && !hasBias, tr("no biases in its attention"));
    refuseIf(first.queryWidth() != m_config.hiddenSize
                 && (m_traits.needsWholeHeads || (hasBias && !m_traits.needsAttentionBias)),
             tr("heads that do not add up to its hidden size"));
    refuseIf(m_traits.needsSoftCaps && (first.softCap == 0 || m_config.logitSoftCap == 0), tr("no soft caps"));

    setForLayers("attention.head_count", [&](const LayerSpec &layer) {
        const auto *attention = mixerOf<AttentionSpec>(layer);
        return (attention ? *attention : first).heads;
    });
    setForLayers("attention.head_count_kv", [&](const LayerSpec &layer) {
        const auto *attention = mixerOf<AttentionSpec>(layer);
        return attention ? attention->keyValueHeads : m_traits.attendsAtIntervals ? first.keyValueHeads : 0;
    });
    addWindow();
    addHeadSize("", false);
    if (m_traits.listsSlidingLayers) {
        addHeadSize("_swa", true);
        addBorrowedKeys();
        setCount("embedding_length_per_layer_input", m_config.layerInputs ? m_config.layerInputs->width() : 0);
    }

    const bool isLarge = m_config.layers.size() == m_traits.largeDepth;
    const int64_t scaleSize = isLarge ? m_config.hiddenSize / first.heads : first.headSize;
    m_result.attentionScale = m_traits.leavesScoresUnscaled ? 1
                              : m_traits.readsScales        ? first.scale
                                                            : 1 / std::sqrt(scaleSize);
    if (m_traits.readsScales)
        setNumber("attention.scale", first.scale);
    if (first.softCap > 0)
        setNumber("attn_logit_softcapping", first.softCap);
    if (first.queryGrowth.beta != 0) {
        setNumber("attention.temperature_scale", first.queryGrowth.beta);
        setCount("rope.scaling.original_context_length", first.queryGrowth.step);
    }
}

void GgufDescriber::addHeadSize(const char *suffix, bool sliding)
{
    int64_t size = 0;
    for (const AttentionSpec *attention : m_attentions) {
        if (m_traits.listsSlidingLayers && (attention->window > 0) != sliding)
            continue;
        refuseIf(size != 0 && attention->headSize != size, tr("heads of several sizes"));
        size = attention->headSize;
    }
    refuseIf(size == 0, tr("its own order of sliding layers"));
    setCount(filled("attention.key_length%1", suffix), size);
    setCount(filled("attention.value_length%1", suffix), size);
}

void GgufDescriber::addWindow()
{
    const int64_t window = std::ranges::max(m_attentions, {}, &AttentionSpec::window)->window;
    std::vector<bool> slides;
    for (const AttentionSpec *attention : m_attentions) {
        refuseIf(attention->window > 0 && attention->window != window, tr("windows of several sizes"));
        slides.push_back(attention->window > 0);
    }
    if (m_traits.listsSlidingLayers) {
        set("attention.sliding_window_pattern", slides);
        setCount("attention.sliding_window", window);
    } else if (m_traits.slidingPeriod > 0 && (window > 0 || !m_traits.mayNeverSlide)) {
        for (size_t index = 0; index < slides.size(); ++index)
            refuseIf(slides[index] != ((index + 1) % m_traits.slidingPeriod != 0),
                     tr("its own order of sliding layers"));
        setCount("attention.sliding_window", window);
    } else if (window > 0 && window < m_config.maxPositions) {
        setCount("context_length", window);
        m_notice(tr("llama.cpp has no sliding window for this family, so the file states a context of %1 tokens, "
                    "within which that makes no difference.",
                    window));
    }
}

/// llama.cpp takes the last layer with keys of its own for a full one, and the one before for a sliding one.
void GgufDescriber::addBorrowedKeys()
{
    const int64_t borrowers = std::ranges::count(m_attentions, true, &AttentionSpec::borrowsKeys);
    const int64_t owners = std::ssize(m_attentions) - borrowers;
    refuseIf(owners < 2, tr("its own order of layers that share keys"));
    for (const LayerSpec &layer : m_config.layers)
        refuseIf(layer.lender && *layer.lender != owners - (mixerOf<AttentionSpec>(layer)->window > 0 ? 2 : 1),
                 tr("its own order of layers that share keys"));
    setCount("attention.shared_kv_layers", borrowers);
}

/// All heads attend to the latent vector itself, as their one key and value.
void GgufDescriber::addLatentAttention()
{
    const LatentAttentionSpec &attention = *firstMixer<LatentAttentionSpec>();
    const size_t depth = m_config.layers.size();
    const bool passesForLite = depth == 26 || depth == 27 || (depth == 48 && m_config.vocabularySize == 128256);
    refuseIf(passesForLite && attention.queryDown, tr("q_lora_rank together with %1 layers", depth));
    setCount("attention.head_count", attention.heads);
    setCount("attention.head_count_kv", 1);
    setCount("attention.q_lora_rank", attention.queryRank);
    setCount("attention.kv_lora_rank", attention.latentSize);
    setCount("attention.key_length", attention.latentSize + attention.rotarySize);
    setCount("attention.value_length", attention.latentSize);
    setCount("attention.key_length_mla", attention.plainSize + attention.rotarySize);
    setCount("attention.value_length_mla", attention.valueSize);
    m_result.attentionScale = m_latentScoreFactor / std::sqrt(attention.plainSize + attention.rotarySize);
}

void GgufDescriber::addRecurrence()
{
    const RecurrenceSpec &recurrence = *firstMixer<RecurrenceSpec>();
    refuseIf(recurrence.convolution.taps < 2, tr("a convolution over one token"));
    if (const auto *mamba = firstMixer<MambaSpec>()) {
        refuseIf(mamba->leastStep > 0 || std::isfinite(mamba->largestStep), tr("limits on Mamba's time step"));
        refuseIf(mamba->valueWidth() % mamba->keySize != 0,
                 tr("a Mamba width that is no multiple of its state's size"));
        refuseIf(m_traits.needsDoubleWidth && mamba->valueWidth() != 2 * m_config.hiddenSize,
                 tr("a Mamba width that is not twice its hidden size"));
    } else {
        refuseIf(recurrence.keySize != recurrence.valueSize,
                 tr("keys and values of different sizes in its delta rule"));
    }
    setCount("ssm.conv_kernel", recurrence.convolution.taps);
    setCount("ssm.inner_size", recurrence.valueWidth());
    setCount("ssm.state_size", recurrence.keySize);
    setCount("ssm.time_step_rank", recurrence.heads);
    setCount("ssm.group_count", recurrence.keyHeads);
}

void GgufDescriber::addInterval()
{
    const int64_t interval =
        std::ranges::find_if(m_config.layers, mixerOf<AttentionSpec>) - m_config.layers.begin() + 1;
    for (int64_t number = 1; const LayerSpec &layer : m_config.layers)
        refuseIf((mixerOf<AttentionSpec>(layer) != nullptr) != (number++ % interval == 0),
                 tr("attention at uneven intervals"));
    setCount("full_attention_interval", interval);
}

} // namespace luthier
