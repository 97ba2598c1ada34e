#pragma once

#include "core/engine/load/ggufmodel.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/nn/decoder.h"
#include "core/engine/nn/scoring.h"
#include "core/model/modelfiles.h"
#include "core/tasks/models/modellocation.h"
#include "core/text/chatformat.h"

#include <optional>

namespace luthier {

/// A model or checkpoint, frozen and ready to score or generate.
class LoadedModel
{
public:
    /// For one use, the layers are read as they are needed, so that a model larger than memory can be checked.
    enum class Use { Often, Once };

    /// An adapter gets its base as it was trained on it, so a QLoRA one gets it quantised.
    LoadedModel(const ModelLocation &location, const Compute &compute, const StopCheck &stopRequested,
                Use use = Use::Often);

    Policy policy() const { return {&m_decoder, m_adapter ? &*m_adapter : nullptr}; }
    const Decoder &decoder() const { return m_decoder; }
    const ChatFormat &format() const { return m_format; }

    /// See keepFeaturesOnDisk().
    void keepImageFeatures() const;

private:
    ChatFormat m_format;
    FrozenWeights m_weights;
    Decoder m_decoder;
    std::optional<Adapter> m_adapter;
};

Quantization baseQuantizationOf(const ModelLocation &location);

/// Passes on which of the GPU's fast paths have been left out since the last call.
void tellGpuNotices(const Watcher &watcher);

} // namespace luthier
