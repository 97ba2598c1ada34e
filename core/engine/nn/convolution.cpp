#include "core/engine/nn/convolution.h"

#include "core/engine/ops/gpupaths.h"

namespace luthier {

ops::StateSegments stateSegmentsOf(const Pass &pass, const StateSlot &slot)
{
    if (!pass.stateTables.empty())
        return {{}, pass.stateTables[slot.pool], slot.index};
    ops::StateSegments segments;
    segments.list.reserve(pass.batch.segments().size());
    for (const auto &[sequence, start, length, firstPosition] : pass.batch.segments())
        segments.list.push_back(
            {start, length, sequence.prefix, sequence.state ? sequence.state->of(slot) : at::Tensor()});
    return segments;
}

Convolution::Convolution(const ConvolutionSpec &spec, const StateSlot &slot, const ops::ConvolutionOptions &options,
                         ParameterLoader &loader)
    : m_weights(loader.tensor(spec.weight))
    , m_bias(spec.bias ? loader.tensor(*spec.bias) : at::Tensor())
    , m_slot(slot)
    , m_options(options)
{
}

at::Tensor Convolution::forward(const at::Tensor &x, const Pass &pass) const
{
    return ops::convolve(x, m_weights.squeeze(1), m_bias, stateSegmentsOf(pass, m_slot), m_options);
}

bool Convolution::readsStateTables() const
{
    return ops::gpuPathsOn(m_weights.device()).convolutions;
}

ShortConvolution::ShortConvolution(const ShortConvolutionSpec &spec, const std::vector<StateSlot> &slots,
                                   ParameterLoader &loader)
    : m_input(spec.input, loader)
    , m_convolution(spec.convolution, slots.at(0), {.hasGates = true}, loader)
    , m_output(spec.output, loader)
{
}

at::Tensor ShortConvolution::forward(const at::Tensor &x, const Pass &pass) const
{
    return m_output.forward(m_convolution.forward(m_input.forward(x, pass.batch), pass), pass.batch);
}

} // namespace luthier
