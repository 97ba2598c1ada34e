#pragma once

#include "core/engine/nn/parameterloader.h"
#include "core/engine/nn/pass.h"
#include "core/engine/nn/sequencestate.h"

namespace luthier {

/// Computes what a MixerSpec describes.
class Mixer
{
public:
    virtual ~Mixer() = default;

    /// From [tokens, hidden size] to the same. A token sees only the earlier ones of its sequence, and before those its
    /// prefix or its state. The state receives them.
    virtual at::Tensor forward(const at::Tensor &x, const Pass &pass) const = 0;
    /// The same for a layer that lends to later ones, and fills `shared`, or for one that borrows, and reads it.
    virtual at::Tensor forwardSharing(const at::Tensor & /*x*/, const Pass & /*pass*/,
                                      std::vector<at::Tensor> & /*shared*/) const
    {
        throw std::logic_error("this mixer has nothing to share");
    }
    /// Whether forward() can find the states in Pass::stateTables. Otherwise it is never given those.
    virtual bool readsStateTables() const { return false; }
};

/// `slots` has one for each of the spec's states, or of its lender's.
std::unique_ptr<Mixer> makeMixer(const MixerSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

} // namespace luthier
