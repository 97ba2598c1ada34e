#pragma once

#include "core/base/image.h"
#include "core/engine/nn/parameterloader.h"
#include "core/model/visionspec.h"

namespace luthier {

/// Turns a tile's pixels into the input of an image encoder's first layer.
class PatchEmbedder
{
public:
    PatchEmbedder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader);

    /// `places` has the row and the column of each patch, in the order that the connectors take them.
    at::Tensor forward(const ImageRun &run, const at::Tensor &places) const;

private:
    at::Tensor embedPatches(const ImageRun &run) const;
    at::Tensor embedPlaces(ImageSize grid, const at::Tensor &places) const;

    std::shared_ptr<const VisionSpec> m_spec;
    Compute m_compute;
    at::Tensor m_patchWeight;
    at::Tensor m_patchBias;
    at::Tensor m_positionTable;
};

} // namespace luthier
