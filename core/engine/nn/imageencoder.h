#pragma once

#include "core/engine/nn/layer.h"
#include "core/model/visionspec.h"

namespace luthier {

/// Computes what a VisionSpec describes. It takes one tile at a time, so a tile's result depends on nothing else.
class ImageEncoder
{
public:
    ImageEncoder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader);
    /// Recomputed layers point to it.
    ImageEncoder(const ImageEncoder &) = delete;
    ImageEncoder &operator=(const ImageEncoder &) = delete;

    /// [the tile's tokens, VisionSpec::outputSize()]
    at::Tensor forward(const Batch::Tile &tile, bool recomputesLayers) const;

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

    /// These have a row for each patch, in the order that the connectors take them.
    at::Tensor embedPatches(const ImageRun &run) const;
    at::Tensor embedPlaces(ImageSize grid, const at::Tensor &places) const;

    std::shared_ptr<const VisionSpec> m_spec;
    Compute m_compute;
    at::Tensor m_patchWeight;
    at::Tensor m_patchBias;
    at::Tensor m_positionTable;
    std::vector<Layer> m_layers;
    std::vector<Connector> m_connectors; ///< the last layer's, and then the taps'
};

} // namespace luthier
