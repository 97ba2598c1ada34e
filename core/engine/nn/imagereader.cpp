#include "core/engine/nn/imagereader.h"

#include "core/engine/nn/adapter.h"
#include "core/engine/nn/imageencoder.h"
#include "core/engine/nn/weightsource.h"
#include "core/engine/ops/views.h"
#include "core/model/computerules.h"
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

ParameterLoader ImageReader::frozenLoader() const
{
    return {weightsFrom(*m_files), m_compute, false, storageFor(*m_files, Quantization::None, m_compute)};
}

const ImageEncoder &ImageReader::heldEncoder() const
{
    if (!m_encoder) {
        const c10::InferenceMode usableInTraining(false);
        ParameterLoader loader = frozenLoader();
        m_encoder = std::make_shared<const ImageEncoder>(m_spec, loader);
        m_matrices = loader.takeMatrices();
    }
    return *m_encoder;
}

const WeightRows &ImageReader::matrix(const std::string &name) const
{
    heldEncoder();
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

at::Tensor ImageReader::keptFeatures(const ImageRun &run) const
{
    const at::Tensor kept = at::empty({run.length(), m_spec->outputSize()}, m_compute.type);
    return m_store && m_store->read(run, kept) ? ops::sendTo(m_compute.device, kept) : at::Tensor();
}

std::vector<at::Tensor> ImageReader::frozenFeatures(std::span<const Batch::Tile> tiles) const
{
    const at::NoGradGuard noGradients;
    if (m_encoder || !m_compute.device.is_cpu())
        return heldEncoder().forward(tiles, false);
    ParameterLoader loader = frozenLoader();
    return ImageEncoder(m_spec, loader, ImageEncoder::Weights::Streamed).forward(tiles, false);
}

std::vector<at::Tensor> ImageReader::featuresOf(std::span<const Batch::Tile> tiles, bool recomputesLayers) const
{
    std::vector<at::Tensor> features(tiles.size());
    std::vector<Batch::Tile> waiting;
    std::vector<std::pair<size_t, size_t>> takers; // a place among the features, and one among those that wait
    int64_t patches = 0;
    const auto encodeWaiting = [&] {
        const std::vector<at::Tensor> results = frozenFeatures(waiting);
        for (size_t index = 0; m_store && index < waiting.size(); ++index)
            m_store->write(waiting[index].run, results[index].cpu().contiguous());
        for (const auto &[place, index] : std::exchange(takers, {}))
            features[place] = results[index];
        waiting.clear();
        patches = 0;
    };
    for (size_t place = 0; place < tiles.size(); ++place) {
        const ImageRun &run = tiles[place].run;
        const double flops = TileCost::of(*m_spec, run.length()).flops;
        if (learnsUnder(tiles[place].adapter)) {
            m_flopsDone += flops * (!at::GradMode::is_enabled() ? 1 : m_files ? 2 : 3);
            features[place] = heldEncoder().forward(tiles.subspan(place, 1), recomputesLayers)[0];
            continue;
        }
        if (features[place] = keptFeatures(run); features[place].defined())
            continue;
        const auto twin = std::ranges::find_if(waiting, [&](const Batch::Tile &other) {
            return other.run.tile == run.tile && other.run.image->key() == run.image->key();
        });
        takers.emplace_back(place, twin - waiting.begin());
        if (twin != waiting.end())
            continue;
        m_flopsDone += flops;
        waiting.push_back({run, 0, nullptr});
        patches += run.length() * m_spec->patchesPerToken();
        if (!m_compute.device.is_cpu() || patches >= patchesTogether)
            encodeWaiting();
    }
    if (!waiting.empty())
        encodeWaiting();
    return features;
}

} // namespace luthier
