#include "core/engine/nn/mixer.h"

#include "core/engine/nn/latentattention.h"
#include "core/engine/nn/recurrence.h"
#include "core/engine/nn/selfattention.h"

#include <typeindex>

namespace luthier {
namespace {

using MixerMaker = std::unique_ptr<Mixer> (*)(const MixerSpec &, const std::vector<StateSlot> &, ParameterLoader &);

template <typename Spec, typename Kind>
std::pair<std::type_index, MixerMaker> computedBy()
{
    return {typeid(Spec), [](const MixerSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader) {
                return std::unique_ptr<Mixer>(std::make_unique<Kind>(static_cast<const Spec &>(spec), slots, loader));
            }};
}

} // namespace

std::unique_ptr<Mixer> makeMixer(const MixerSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader)
{
    static const std::map<std::type_index, MixerMaker> makers{
        computedBy<AttentionSpec, SelfAttention>(),
        computedBy<LatentAttentionSpec, LatentAttention>(),
        computedBy<ShortConvolutionSpec, ShortConvolution>(),
        computedBy<DeltaNetSpec, DeltaNet>(),
        computedBy<MambaSpec, Mamba>(),
    };
    return makers.at(typeid(spec))(spec, slots, loader);
}

} // namespace luthier
