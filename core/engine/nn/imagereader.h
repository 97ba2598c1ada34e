#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/nn/parameterloader.h"

namespace luthier {

class ImageEncoder;

/// Where a frozen encoder's results are kept between uses.
class FeatureStore
{
public:
    virtual ~FeatureStore() = default;

    virtual bool has(const ImageRun &run) const = 0;
    /// `values` is dense, on the host. False if it has none, or damaged ones.
    virtual bool read(const ImageRun &run, const at::Tensor &values) = 0;
    virtual void write(const ImageRun &run, const at::Tensor &values) = 0;
};

/// Gives a decoder the vectors of images. A frozen encoder is read only when a tile needs it, and is not quantised. A
/// CPU holds only one of its layers at a time, unless an adapter is on it.
class ImageReader
{
public:
    /// One that is frozen. It keeps a copy of `files`.
    ImageReader(const ModelFiles &files, const Compute &compute);
    /// One whose weights are trained with the others of this loader.
    ImageReader(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader);

    void keepFeaturesIn(std::shared_ptr<FeatureStore> store) { m_store = std::move(store); }

    /// Whether featuresOf() would have to decode the image.
    bool needsPixels(const ImageRun &run, const Adapter *adapter) const;
    /// See ImageEncoder::forward().
    std::vector<at::Tensor> featuresOf(std::span<const Batch::Tile> tiles, bool recomputesLayers) const;
    /// Of a frozen one.
    const WeightRows &matrix(const std::string &name) const;
    /// See Decoder::flopsDone().
    double flopsDone() const { return m_flopsDone; }

private:
    bool learnsUnder(const Adapter *adapter) const;
    ParameterLoader frozenLoader() const;
    const ImageEncoder &heldEncoder() const;
    /// Undefined if the store does not have them.
    at::Tensor keptFeatures(const ImageRun &run) const;
    std::vector<at::Tensor> frozenFeatures(std::span<const Batch::Tile> tiles) const;

    std::shared_ptr<const VisionSpec> m_spec;
    Compute m_compute;
    std::optional<ModelFiles> m_files;
    std::shared_ptr<FeatureStore> m_store;
    mutable std::shared_ptr<const ImageEncoder> m_encoder;
    mutable std::unordered_map<std::string, WeightRows> m_matrices;
    mutable double m_flopsDone = 0;
};

} // namespace luthier
