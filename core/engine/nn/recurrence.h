#pragma once

#include "core/engine/nn/convolution.h"
#include "core/engine/ops/gatednorm.h"
#include "core/model/recurrencespec.h"

namespace luthier {

/// What the mixers of a RecurrenceSpec share.
class RecurrentMixer : public Mixer
{
public:
    bool readsStateTables() const override;

protected:
    RecurrentMixer(const RecurrenceSpec &spec, const std::vector<StateSlot> &slots, const ops::GatedNormOptions &norm,
                   ParameterLoader &loader);

    // These take and give [tokens, heads], and give fp32.
    at::Tensor stepsOf(const at::Tensor &projected) const;
    at::Tensor logDecaysOf(const at::Tensor &steps) const;
    /// From the recurrence's result to the mixer's.
    at::Tensor finish(const at::Tensor &recurred, const at::Tensor &gate, const Pass &pass) const;

    RecurrenceSizes m_sizes;
    Projection m_input;
    Convolution m_convolution;
    StateSlot m_slot;

private:
    at::Tensor m_stepBias;
    at::Tensor m_logRates;
    at::Tensor m_normWeights;
    ops::GatedNormOptions m_norm;
    Projection m_output;
};

class DeltaNet : public RecurrentMixer
{
public:
    DeltaNet(const DeltaNetSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const override;
};

class Mamba : public RecurrentMixer
{
public:
    Mamba(const MambaSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const override;

private:
    at::Tensor m_skips;
    double m_leastStep;
    double m_largestStep;
};

} // namespace luthier
