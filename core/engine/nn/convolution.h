#pragma once

#include "core/engine/nn/mixer.h"
#include "core/engine/nn/projection.h"
#include "core/engine/ops/convolution.h"
#include "core/model/convolutionspec.h"

namespace luthier {

/// The batch's sequences, each with its state in this slot, which has a fixed size.
ops::StateSegments stateSegmentsOf(const Pass &pass, const StateSlot &slot);

/// Computes what a ConvolutionSpec describes.
class Convolution
{
public:
    Convolution(const ConvolutionSpec &spec, const StateSlot &slot, const ops::ConvolutionOptions &options,
                ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const;
    bool readsStateTables() const;

private:
    at::Tensor m_weights;
    at::Tensor m_bias;
    StateSlot m_slot;
    ops::ConvolutionOptions m_options;
};

class ShortConvolution : public Mixer
{
public:
    ShortConvolution(const ShortConvolutionSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const Pass &pass) const override;
    bool readsStateTables() const override { return m_convolution.readsStateTables(); }

private:
    Projection m_input;
    Convolution m_convolution;
    Projection m_output;
};

} // namespace luthier
