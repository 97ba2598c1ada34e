#pragma once

#include "core/base/file.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/parameter.h"

#include <functional>
#include <vector>

namespace luthier {

/// How the members of a team, each computing its own parts of a step, come to make the same update.
class Parallelism : public LayerObserver
{
public:
    /// What this member's optimizer updates.
    virtual const std::vector<Parameter> &ownParameters() const = 0;

    /// Every member goes through the same rounds. In each it makes at most one pass of the model, forward and back.
    virtual void beginRound(bool isLast) = 0;
    virtual void endRound() = 0;
    /// Completes the gradients of the own parameters.
    virtual void endPass() = 0;

    /// See AdamW::clipGradients().
    virtual at::Tensor wholeNorms(const at::Tensor &own) const { return own; }

    /// Generation takes passes that differ between members, so it must have the whole model at hand.
    virtual void withWholeModel(const std::function<void()> &work) { work(); }

    /// The tensor of the model of which `own` is this member's share. All members call it, in the same order.
    virtual at::Tensor whole(const std::string & /*name*/, const at::Tensor &own) const { return own; }

    /// `own` are named after the tensors of the model's files, or add a suffix. All members call these; only the
    /// leader writes.
    virtual void save(const fs::path &file, const NamedTensors &own) const = 0;
    virtual void load(const fs::path &file, const NamedTensors &own) const = 0;
};

/// The decoder's layer that a parameter belongs to, or -1.
int64_t layerOf(const Parameter &parameter);

} // namespace luthier
