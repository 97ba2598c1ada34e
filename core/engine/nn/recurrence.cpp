#include "core/engine/nn/recurrence.h"

#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/recurrence.h"

#include <ATen/ops/softplus.h>

namespace luthier {

RecurrentMixer::RecurrentMixer(const RecurrenceSpec &spec, const std::vector<StateSlot> &slots,
                               const ops::GatedNormOptions &norm, ParameterLoader &loader)
    : m_sizes(spec)
    , m_input(spec.input, loader)
    , m_convolution(spec.convolution, slots.at(0), {.hasSilu = true}, loader)
    , m_slot(slots.at(1))
    , m_stepBias(loader.tensor(spec.stepBias))
    , m_logRates(loader.tensor(spec.logRates))
    , m_normWeights(loader.tensor(spec.norm.weights().at(0)))
    , m_norm(norm)
    , m_output(spec.output, loader)
{
}

bool RecurrentMixer::readsStateTables() const
{
    return m_convolution.readsStateTables() && ops::gpuPathsOn(m_stepBias.device()).recurrence;
}

at::Tensor RecurrentMixer::stepsOf(const at::Tensor &projected) const
{
    return at::softplus(projected.add(m_stepBias));
}

at::Tensor RecurrentMixer::logDecaysOf(const at::Tensor &steps) const
{
    return steps.mul(m_logRates.exp().neg());
}

at::Tensor RecurrentMixer::finish(const at::Tensor &recurred, const at::Tensor &gate, const Pass &pass) const
{
    return m_output.forward(ops::gatedNorm(recurred.flatten(1), gate, m_normWeights, m_norm), pass.batch);
}

DeltaNet::DeltaNet(const DeltaNetSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader)
    : RecurrentMixer(spec, slots, {spec.valueSize, spec.norm.epsilon, false}, loader)
{
}

at::Tensor DeltaNet::forward(const at::Tensor &x, const Pass &pass) const
{
    const auto &[heads, keyHeads, keySize, valueSize] = m_sizes;
    const int64_t keys = m_sizes.keyWidth();
    const int64_t values = m_sizes.valueWidth();
    const auto parts = m_input.forward(x, pass.batch).split_with_sizes({2 * keys + values, values, heads, heads}, 1);
    const auto mixed = m_convolution.forward(parts[0], pass).split_with_sizes({keys, keys, values}, 1);
    const ops::RecurrenceInputs inputs{.queries = mixed[0].unflatten(1, {keyHeads, keySize}),
                                       .keys = mixed[1].unflatten(1, {keyHeads, keySize}),
                                       .values = mixed[2].unflatten(1, {heads, valueSize}),
                                       .logDecays = logDecaysOf(stepsOf(parts[3])),
                                       .strengths = parts[2].to(at::kFloat).sigmoid()};
    return finish(ops::recur(inputs, stateSegmentsOf(pass, m_slot), ops::RecurrenceRule::Delta), parts[1], pass);
}

Mamba::Mamba(const MambaSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader)
    : RecurrentMixer(spec, slots, {spec.valueWidth() / spec.keyHeads, spec.norm.epsilon, true}, loader)
    , m_skips(loader.tensor(spec.skips))
    , m_leastStep(std::max(spec.leastStep, 0.0))
    , m_largestStep(std::min<double>(spec.largestStep, std::numeric_limits<float>::max()))
{
}

at::Tensor Mamba::forward(const at::Tensor &x, const Pass &pass) const
{
    const auto &[heads, keyHeads, keySize, valueSize] = m_sizes;
    const int64_t keys = m_sizes.keyWidth();
    const int64_t values = m_sizes.valueWidth();
    const auto parts = m_input.forward(x, pass.batch).split_with_sizes({values, values + 2 * keys, heads}, 1);
    const auto mixed = m_convolution.forward(parts[1], pass).split_with_sizes({values, keys, keys}, 1);
    const at::Tensor steps = stepsOf(parts[2]).clamp(m_leastStep, m_largestStep);
    const ops::RecurrenceInputs inputs{.queries = mixed[2].unflatten(1, {keyHeads, keySize}),
                                       .keys = mixed[1].unflatten(1, {keyHeads, keySize}),
                                       .values = mixed[0].unflatten(1, {heads, valueSize}),
                                       .logDecays = logDecaysOf(steps),
                                       .strengths = steps,
                                       .skips = m_skips};
    return finish(ops::recur(inputs, stateSegmentsOf(pass, m_slot), ops::RecurrenceRule::StateSpace), parts[0], pass);
}

} // namespace luthier
