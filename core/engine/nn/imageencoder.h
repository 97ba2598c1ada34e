#pragma once

#include "core/engine/nn/layer.h"
#include "core/engine/nn/patchembedder.h"
#include "core/model/visionspec.h"

namespace luthier {

/// Computes what a VisionSpec describes. Each tile is computed on its own, so its result depends on nothing else.
class ImageEncoder
{
public:
    enum class Weights {
        Held,
        /// Each layer is read when its turn comes, and dropped after it. For a frozen encoder whose source outlives it.
        Streamed,
    };

    ImageEncoder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader, Weights weights = Weights::Held);

    /// For each tile, [its tokens, VisionSpec::outputSize()]. All pass one layer before any goes on to the next.
    std::vector<at::Tensor> forward(std::span<const Batch::Tile> tiles, bool recomputesLayers) const;

private:
    class Connector
    {
    public:
        Connector(const ConnectorSpec &spec, ParameterLoader &loader);
        /// `batch` has a row for each token, and x has the patches of one token after another's.
        at::Tensor forward(const at::Tensor &x, const Batch &batch) const;

    private:
        Norm m_patchNorm;
        bool m_averages;
        double m_scale;
        std::vector<at::Tensor> m_standardisers;
        Norm m_tokenNorm;
        Projection m_input;
        std::optional<Projection> m_output;
    };

    /// Gives one that is held, or reads it.
    template <typename Part>
    using Source = std::function<std::shared_ptr<const Part>()>;

    std::shared_ptr<const Pass> passOf(const Batch::Tile &tile, const at::Tensor &places) const;

    std::shared_ptr<const VisionSpec> m_spec;
    Compute m_compute;
    Source<PatchEmbedder> m_embedder;
    std::vector<Source<Layer>> m_layers;
    std::vector<Source<Connector>> m_connectors; ///< the last layer's, and then the taps'
};

} // namespace luthier
