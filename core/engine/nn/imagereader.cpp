#include "core/engine/nn/imagereader.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/imageencoder.h"
#include "core/engine/nn/weightsource.h"
#include "core/engine/ops/views.h"
#include "core/model/cost.h"

#include <c10/core/InferenceMode.h>

namespace luthier {

ImageReader::ImageReader(const ModelFiles &files, const Compute &compute)
    : m_spec(files.config().vision)
    , m_compute(compute)
    , m_files(files)
{
}

ImageReader::ImageReader(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader)
    : m_spec(std::move(spec))
    , m_compute(loader.compute())
    , m_encoder(std::make_shared<const ImageEncoder>(m_spec, loader))
{
}

const ImageEncoder &ImageReader::encoder() const
{
    if (!m_encoder) {
        const c10::InferenceMode usableInTraining(false);
        ParameterLoader loader(weightsFrom(*m_files), m_compute, false,
                               storageFor(*m_files, Quantization::None, m_compute));
        m_encoder = std::make_shared<const ImageEncoder>(m_spec, loader);
        m_matrices = loader.takeMatrices();
    }
    return *m_encoder;
}

const WeightRows &ImageReader::matrix(const std::string &name) const
{
    encoder();
    return m_matrices.at(name);
}

bool ImageReader::learnsUnder(const Adapter *adapter) const
{
    return !m_files || (adapter && adapter->adaptsEncoder());
}

bool ImageReader::needsPixels(const ImageRun &run, const Adapter *adapter) const
{
    return learnsUnder(adapter) || !m_store || !m_store->has(run);
}

at::Tensor ImageReader::featuresOf(const Batch::Tile &tile, bool recomputesLayers) const
{
    const ImageRun &run = tile.run;
    const double flops = TileCost::of(*m_spec, run.length()).flops;
    if (learnsUnder(tile.adapter)) {
        m_flopsDone += flops * (!at::GradMode::is_enabled() ? 1 : m_files ? 2 : 3);
        return encoder().forward(tile, recomputesLayers);
    }
    const at::NoGradGuard noGradients;
    if (m_store) {
        const at::Tensor kept = at::empty({run.length(), m_spec->outputSize()}, m_compute.type);
        if (m_store->read(run, kept))
            return ops::sendTo(m_compute.device, kept);
    }
    m_flopsDone += flops;
    at::Tensor features = encoder().forward({run, 0, nullptr}, false);
    if (m_store)
        m_store->write(run, features.cpu().contiguous());
    return features;
}

} // namespace luthier
