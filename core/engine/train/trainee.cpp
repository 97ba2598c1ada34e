#include "core/engine/train/trainee.h"

namespace luthier {
namespace {

Decoder loadDecoder(const ModelPlan &plan, const ModelFiles &base, const std::optional<fs::path> &checkpoint,
                    const Compute &compute, const StopCheck &stopRequested)
{
    if (plan.adapter)
        return {base.config(), weightsFrom(base, stopRequested), compute, Decoder::Weights::Frozen};
    const ModelFiles files = checkpoint ? ModelFiles(*checkpoint) : base;
    return {base.config(), weightsFrom(files, stopRequested), compute, Decoder::Weights::Trainable};
}

} // namespace

Trainee::Trainee(const ModelPlan &plan, const ModelFiles &base, const std::optional<fs::path> &checkpoint,
                 const Compute &compute, uint64_t seed, const StopCheck &stopRequested)
    : m_format(plan.format)
    , m_decoder(loadDecoder(plan, base, checkpoint, compute, stopRequested))
{
    if (!plan.adapter)
        return;
    m_adapter.emplace(plan.adapter->config, base.config(), plan.adapter->modules, compute.device,
                      Random(seed).derive("adapter"));
    if (const auto &start = checkpoint ? checkpoint : plan.location.adapter)
        m_adapter->loadWeights(*start);
    m_adapter->makeTrainable();
}

const std::vector<Parameter> &Trainee::trainedParameters() const
{
    return m_adapter ? m_adapter->parameters() : m_decoder.parameters();
}

void Trainee::save(const fs::path &folder) const
{
    if (m_adapter)
        m_adapter->save(folder, m_decoder.config());
    else
        m_decoder.save(folder);
    m_format->saveTo(folder);
}

} // namespace luthier
