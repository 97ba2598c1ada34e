#include "core/engine/train/trainedmodel.h"

#include "core/engine/cluster/replication.h"
#include "core/engine/cluster/sharding.h"
#include "core/engine/load/storedfeatures.h"
#include "core/engine/nn/modelwriter.h"
#include "core/engine/nn/parameterloader.h"
#include "core/engine/nn/weightsource.h"
#include "core/engine/train/device/hardware.h"
#include "core/model/lorastart.h"
#include "core/model/modelconfig.h"
#include "core/model/modelfiles.h"
#include "core/model/quantization.h"

#include <ATen/ops/empty.h>

namespace luthier {

namespace {

using namespace settings;

Decoder::Activations activationsOf(const ComputePlan &plan)
{
    if (plan.offloadsActivations)
        return Decoder::Activations::RecomputedFromHost;
    return plan.recomputesLayers ? Decoder::Activations::Recomputed : Decoder::Activations::Kept;
}

} // namespace

Decoder TrainedModel::loadDecoder(const Recipe &recipe, const StartingModel &start,
                                  const std::optional<fs::path> &checkpoint, const ComputePlan &computePlan,
                                  const StopCheck &stopRequested)
{
    const bool frozen = start.trainedAdapter.has_value();
    const std::optional<ModelFiles> files = checkpoint && !frozen ? ModelFiles(*checkpoint) : start.files;
    const Compute compute = computeOf(computePlan);
    const Quantization quantization = computePlan.quantization;
    Storage storage = files ? storageFor(*files, quantization, compute) : Storage{quantization};
    if (computePlan.isSharded) {
        auto sharding = std::make_unique<Sharding>(m_team, std::ssize(start.config.layers), compute.type);
        storage.loaded = [taker = sharding.get()](const Parameter &parameter) { taker->take(parameter); };
        m_parallelism = std::move(sharding);
    }
    return {start.config,
            files ? weightsFrom(*files, stopRequested)
                  : randomWeights(start.config, Random(recipe[seed]).derive("model"), stopRequested),
            compute,
            frozen            ? Decoder::Weights::Frozen
            : m_trainsEncoder ? Decoder::Weights::TrainableWithEncoder
                              : Decoder::Weights::Trainable,
            storage};
}

TrainedModel::TrainedModel(const Team &team, const Plan &plan, const StartingModel &start,
                           const std::optional<fs::path> &checkpoint, const ComputePlan &computePlan,
                           const StopCheck &stopRequested)
    : m_team(team)
    , m_origin(start.trainedAdapter ? std::nullopt : start.files)
    , m_format(plan.model.format)
    , m_trainsEncoder(plan.model.trainsEncoder)
    , m_decoder(loadDecoder(plan.recipe, start, checkpoint, computePlan, stopRequested))
{
    const Recipe &recipe = plan.recipe;
    m_decoder.setActivations(activationsOf(computePlan));
    if (computePlan.needs.reference)
        m_reference = loadReference(start, stopRequested);
    if (start.teacher)
        m_teacher.emplace(*start.teacher, m_decoder.compute(), stopRequested);
    if (plan.data.hasImages()) {
        keepFeaturesOnDisk(m_decoder, start.files.value());
        if (m_frozenDecoder)
            keepFeaturesOnDisk(*m_frozenDecoder, *start.files);
        if (m_teacher)
            m_teacher->keepImageFeatures();
    }
    if (start.trainedAdapter) {
        m_adapter.emplace(start.trainedAdapter->config, m_decoder, start.trainedAdapter->modules,
                          adapterRandom(recipe[seed]));
        if (const auto &folder = checkpoint ? checkpoint : start.adapter)
            m_adapter->loadWeights(*folder);
        m_adapter->makeTrainable();
    }
    if (!m_parallelism)
        m_parallelism =
            std::make_unique<Replication>(team, m_adapter ? m_adapter->parameters() : m_decoder.parameters());
    if (team.size() > 1)
        m_decoder.setObserver(m_parallelism.get());
}

Policy TrainedModel::loadReference(const StartingModel &start, const StopCheck &stopRequested)
{
    if (!start.trainedAdapter)
        return {&m_frozenDecoder.emplace(start.config, weightsFrom(start.files.value(), stopRequested),
                                         m_decoder.compute(), Decoder::Weights::Frozen,
                                         storageFor(*start.files, Quantization::None, m_decoder.compute()))};
    return {&m_decoder, start.adapter ? &m_frozenAdapter.emplace(Adapter::load(*start.adapter, m_decoder)) : nullptr};
}

void TrainedModel::refresh()
{
    if (m_adapter)
        m_adapter->refresh();
}

void TrainedModel::saveAllWeights(const fs::path &folder) const
{
    const ModelConfig &config = m_decoder.config();
    const NamedTensors shares = storedForm(trainedParameters());
    std::unordered_map<std::string, at::Tensor> own(shares.begin(), shares.end());
    const WeightSource start = m_origin ? weightsFrom(*m_origin) : randomWeights(config, Random(0));
    for (const WeightSpec &weight : weightsOf(config)) {
        if (weight.isBuffer)
            start.fill(weight.name, own[weight.name] = at::empty(weight.shape));
    }
    const TensorSource whole = [&](const std::string &name) { return m_parallelism->whole(name, own.at(name)); };
    const FileLayout layout(config, m_origin ? &*m_origin : nullptr, "F32", m_trainsEncoder);
    if (m_team.leads())
        return saveModel(folder, layout, whole);
    for (const FileTensor &tensor : layout.tensors) {
        for (const FileTensor::Part &part : tensor.parts)
            whole(part.name);
    }
}

void TrainedModel::save(const fs::path &folder) const
{
    if (!m_adapter)
        saveAllWeights(folder);
    if (!m_team.leads())
        return;
    if (m_adapter)
        m_adapter->save(folder);
    m_format->saveTo(folder);
}

double TrainedModel::flopsDone() const
{
    return m_decoder.flopsDone() + (m_frozenDecoder ? m_frozenDecoder->flopsDone() : 0)
           + (m_teacher ? m_teacher->decoder().flopsDone() : 0);
}

} // namespace luthier
