#include "core/model/mixerspec.h"

#include "core/base/strings.h"
#include "core/model/attentionspec.h"
#include "core/model/configkeys.h"
#include "core/model/latentattentionspec.h"
#include "core/model/recurrencespec.h"

namespace luthier {
namespace {

MixerPointer readAttention(const LayerPlace &layer)
{
    return layer.modules.has("attn_kv_b") ? LatentAttentionSpec::read(layer) : AttentionSpec::read(layer);
}

} // namespace

MixerPointer readMixer(const LayerPlace &layer)
{
    static const std::map<std::string, MixerPointer (*)(const LayerPlace &)> readers{
        {"full_attention", readAttention},
        {"sliding_attention", readAttention},
        {"linear_attention", RecurrenceSpec::read},
        {"conv", ShortConvolutionSpec::read},
    };
    const auto found = readers.find(layer.type);
    if (found == readers.end())
        throw unsupportedModel(tr("the layer type %1", inQuotes(layer.type)));
    return found->second(layer);
}

} // namespace luthier
