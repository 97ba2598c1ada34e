#pragma once

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/decoder.h"
#include "core/plan/modelplan.h"

namespace luthier {

/// The model being trained: a frozen decoder with an adapter, or a decoder of which every weight learns.
class Trainee
{
public:
    /// With `checkpoint`, the trained weights come from there.
    Trainee(const ModelPlan &plan, const ModelFiles &base, const std::optional<fs::path> &checkpoint,
            const Compute &compute, uint64_t seed, const StopCheck &stopRequested);

    const Decoder &decoder() const { return m_decoder; }
    const Adapter *adapter() const { return m_adapter ? &*m_adapter : nullptr; }
    const std::vector<Parameter> &trainedParameters() const;

    /// As a folder that PEFT or Transformers loads as it is.
    void save(const fs::path &folder) const;

private:
    std::shared_ptr<const ChatFormat> m_format;
    Decoder m_decoder;
    std::optional<Adapter> m_adapter;
};

} // namespace luthier
