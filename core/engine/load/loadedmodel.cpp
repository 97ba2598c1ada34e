#include "core/engine/load/loadedmodel.h"

#include "core/engine/gpu/module.h"
#include "core/engine/load/storedfeatures.h"
#include "core/engine/nn/weightsource.h"

namespace luthier {
namespace {

Storage forUse(const Storage &held, LoadedModel::Use use)
{
    return use == LoadedModel::Use::Often
               ? held
               : Storage{.quantization = held.quantization, .streamed = true, .tableType = held.tableType};
}

} // namespace

LoadedModel::LoadedModel(const ModelLocation &location, const Compute &compute, const StopCheck &stopRequested, Use use)
    : m_format(location.chatFolder(), std::time(nullptr))
    , m_weights(location)
    , m_decoder(m_weights.config(), m_weights.source(stopRequested), compute, Decoder::Weights::Frozen,
                forUse(m_weights.storage(baseQuantizationOf(location), compute), use))
{
    if (location.adapter)
        m_adapter = Adapter::load(*location.adapter, m_decoder);
}

void LoadedModel::keepImageFeatures() const
{
    if (const ModelFiles *files = m_weights.files())
        keepFeaturesOnDisk(m_decoder, *files);
}

Quantization baseQuantizationOf(const ModelLocation &location)
{
    return location.adapter ? readAdapterConfig(*location.adapter).baseQuantization : Quantization::None;
}

void tellGpuNotices(const Watcher &watcher)
{
    for (const Message &notice : gpu::takeNotices())
        watcher.tell(notice);
}

} // namespace luthier
