#pragma once

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/scoring.h"
#include "core/engine/optim/adamw.h"
#include "core/engine/train/startingmodel.h"

namespace luthier {

/// The model being trained: a frozen decoder with an adapter, or a decoder of which every weight learns.
class Trainee
{
public:
    /// With `checkpoint`, the trained weights come from there.
    Trainee(const Plan &plan, const StartingModel &start, const std::optional<fs::path> &checkpoint,
            const Compute &compute, const StopCheck &stopRequested);

    const Decoder &decoder() const { return m_decoder; }
    Policy policy() const { return {&m_decoder, m_adapter ? &*m_adapter : nullptr}; }
    /// The model as the run found it, if the method compares with that. Under an adapter it shares the decoder.
    const std::optional<Policy> &reference() const { return m_reference; }
    const std::vector<Parameter> &trainedParameters() const;
    /// The model FLOPs so far, the reference's included.
    double flopsDone() const;

    /// Must follow every change to the parameters.
    void refresh();
    /// As a folder that PEFT or Transformers loads as it is.
    void save(const fs::path &folder) const;

private:
    Policy loadReference(const StartingModel &start, const StopCheck &stopRequested);

    std::shared_ptr<const ChatFormat> m_format;
    Decoder m_decoder;
    std::optional<Adapter> m_adapter;
    std::optional<Decoder> m_frozenDecoder;
    std::optional<Adapter> m_frozenAdapter;
    std::optional<Policy> m_reference;
};

AdamW::Options optimizerOptionsOf(const Recipe &recipe);

} // namespace luthier
