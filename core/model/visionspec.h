#pragma once

#include "core/base/image.h"
#include "core/base/json.h"
#include "core/model/family.h"
#include "core/model/layerspec.h"

#include <array>

namespace luthier {

struct ModelConfig;

/// Makes one token's vector for the decoder from the outputs of its square of patches.
struct ConnectorSpec {
    NormSpec patchNorm;
    bool averages = false; ///< the patches, rather than joining them end to end
    double scale = 1;
    std::vector<WeightSpec> standardisers; ///< none, or what is subtracted and what then multiplies
    NormSpec tokenNorm;
    ProjectionSpec input;
    std::optional<ProjectionSpec> output; ///< after a GELU

    std::vector<ProjectionSpec> projections() const;
    std::vector<WeightSpec> weights() const;
};

/// An image encoder: a tile is cut into patches, which all see one another in its layers.
struct VisionSpec {
    enum class Positions {
        OnGrid,    ///< a row of the table for each patch of a tile
        Stretched, ///< the table is a square, which is resampled to the tile
        ByAxis,    ///< the sum of a row for the patch's column and one for its row
    };
    /// What one of its layers gives is also added to the residual, after one of the decoder's first layers.
    struct Tap {
        int64_t layer;
        ConnectorSpec connector;
    };

    std::string_view projector; ///< its type in llama.cpp
    Json source;                ///< all that it was read from

    int64_t hiddenSize = 0;
    int64_t patchSide = 0; ///< in pixels
    int64_t tokenSide = 0; ///< in patches
    int64_t gridSide = 0;  ///< of the table of positions, in patches
    int64_t imageSide = 0; ///< in pixels, if the config states one

    /// [hidden size, colours, frames if it also reads video, rows, columns], or else a matrix that takes each pixel's
    /// colours in turn, from -1 to 1.
    WeightSpec patchWeight;
    std::optional<WeightSpec> patchBias;
    Positions positions = Positions::OnGrid;
    WeightSpec positionTable;
    /// Of RoPE, for each of the two axes. Empty for none.
    std::vector<float> frequencies;

    std::vector<LayerSpec> layers;
    ConnectorSpec connector;
    std::vector<Tap> taps;

    /// If set, the decoder's RoPE counts an image's rows and columns, with so many frequencies for each.
    std::optional<std::array<int64_t, 2>> ropeSections;
    int64_t standInToken = 0; ///< whose per-layer embeddings an image's tokens take

    /// Nothing if this kind of wrapper has none that Luthier knows. `file` is the whole config.json.
    static std::optional<VisionSpec> read(const Json &file, const ModelConfig &text);

    /// Refuses tiles of a processor that belongs to another model. The error has no place.
    void requireFits(const ImageFit &fit) const;

    int64_t patchesPerToken() const { return tokenSide * tokenSide; }
    /// Of all that it gives for a token: the connector's vector, and then each tap's.
    int64_t outputSize() const;
    std::vector<ProjectionSpec> projections() const;
    /// Under their names in Transformers' memory.
    std::vector<WeightSpec> weights() const;
    int64_t parameterCount() const;
};

/// Whether a module or a tensor, of a model or of an adapter, belongs to an image encoder.
bool namesImageEncoder(std::string_view name);
/// From a tensor's name in a model's files to that in VisionSpec::weights().
std::string encoderNameOf(const std::string &stored);

} // namespace luthier
