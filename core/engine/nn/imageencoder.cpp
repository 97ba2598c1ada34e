#include "core/engine/nn/imageencoder.h"

#include "core/engine/ops/recompute.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/cat.h>

namespace luthier {
namespace {

/// [patches, 2]: the row and the column of each.
at::Tensor placesOfPatches(ImageSize tokens, int64_t side, at::Device device)
{
    std::vector<int64_t> places;
    for (int64_t token = 0; token < tokens.area(); ++token) {
        for (int64_t patch = 0; patch < side * side; ++patch)
            places.insert(places.end(),
                          {token / tokens.width * side + patch / side, token % tokens.width * side + patch % side});
    }
    return indexTensor(places, device).view({-1, 2});
}

Batch batchOf(const Batch::Tile &tile, int64_t rows, at::Device device)
{
    const TokenIds blanks(rows);
    return {{{.ids = blanks, .adapter = tile.adapter, .dropoutKey = tile.dropoutKey}}, device};
}

template <typename Part, typename... Specs>
std::function<std::shared_ptr<const Part>()> sourceOf(ParameterLoader &loader, ImageEncoder::Weights weights,
                                                      const Specs &...specs)
{
    if (weights == ImageEncoder::Weights::Held)
        return [part = std::make_shared<const Part>(specs..., loader)] { return part; };
    return [loader, specs...] {
        ParameterLoader own = loader; // which keeps all that it loads
        return std::make_shared<const Part>(specs..., own);
    };
}

} // namespace

ImageEncoder::Connector::Connector(const ConnectorSpec &spec, ParameterLoader &loader)
    : m_patchNorm(spec.patchNorm, loader)
    , m_averages(spec.averages)
    , m_scale(spec.scale)
    , m_tokenNorm(spec.tokenNorm, loader)
    , m_input(spec.input, loader)
    , m_output(spec.output ? std::make_optional<Projection>(*spec.output, loader) : std::nullopt)
{
    for (const WeightSpec &vector : spec.standardisers)
        m_standardisers.push_back(loader.tensor(vector));
}

at::Tensor ImageEncoder::Connector::forward(const at::Tensor &x, const Batch &batch) const
{
    const at::Tensor byToken = m_patchNorm.forward(x).unflatten(0, {batch.lengths()[0], -1});
    at::Tensor y = m_averages ? byToken.to(at::kFloat).mean(1).mul(m_scale) : byToken.flatten(1);
    if (!m_standardisers.empty())
        y = y.sub(m_standardisers[0]).mul(m_standardisers[1]);
    y = m_input.forward(m_tokenNorm.forward(y).to(x.scalar_type()), batch);
    return m_output ? m_output->forward(ops::activate(y, Activation::Gelu), batch) : y;
}

ImageEncoder::ImageEncoder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader, Weights weights)
    : m_spec(std::move(spec))
    , m_compute(loader.compute())
    , m_embedder(sourceOf<PatchEmbedder>(loader, weights, m_spec))
{
    for (const LayerSpec &layer : m_spec->layers)
        m_layers.push_back(sourceOf<Layer>(loader, weights, layer, std::vector<StateSlot>(1)));
    m_connectors.push_back(sourceOf<Connector>(loader, weights, m_spec->connector));
    for (const VisionSpec::Tap &tap : m_spec->taps)
        m_connectors.push_back(sourceOf<Connector>(loader, weights, tap.connector));
}

std::shared_ptr<const Pass> ImageEncoder::passOf(const Batch::Tile &tile, const at::Tensor &places) const
{
    const auto pass = std::make_shared<Pass>(batchOf(tile, places.size(0), m_compute.device));
    std::vector<int32_t> ahead(places.size(0));
    std::iota(ahead.rbegin(), ahead.rend(), 0);
    pass->ahead = std::make_shared<const std::vector<int32_t>>(std::move(ahead));
    if (!m_spec->frequencies.empty()) {
        const at::Tensor axes = m_spec->positions == VisionSpec::Positions::ByAxis ? places.flip(1) : places;
        const at::Tensor frequencies = ops::sendTo(m_compute.device, at::tensor(m_spec->frequencies));
        const at::Tensor angles = axes.to(at::kFloat).unsqueeze(2).mul(frequencies).flatten(1).unsqueeze(1);
        pass->rotations.push_back({angles.cos().to(m_compute.type), angles.sin().to(m_compute.type)});
    }
    return pass;
}

std::vector<at::Tensor> ImageEncoder::forward(std::span<const Batch::Tile> tiles, bool recomputesLayers) const
{
    struct Underway {
        std::shared_ptr<const Pass> pass;
        Batch ofTokens;
        at::Tensor x;
        std::vector<at::Tensor> outputs; ///< of each connector
    };
    std::vector<Underway> all;
    for (const auto embedder = m_embedder(); const Batch::Tile &tile : tiles) {
        const ImageSize tokens = tile.run.image->fit().tokens;
        const at::Tensor places = placesOfPatches(tokens, m_spec->tokenSide, m_compute.device);
        all.push_back({passOf(tile, places), batchOf(tile, tokens.area(), m_compute.device),
                       embedder->forward(tile.run, places), std::vector<at::Tensor>(m_connectors.size())});
    }
    const auto connect = [&](size_t index) {
        for (const auto connector = m_connectors[index](); Underway &one : all)
            one.outputs[index] = connector->forward(one.x, one.ofTokens);
    };
    for (size_t index = 0, taps = 0; index < m_layers.size(); ++index) {
        for (const auto layer = m_layers[index](); Underway &one : all) {
            const ops::Stage stage = [layer, pass = one.pass](const std::vector<at::Tensor> &inputs) {
                Layer::Aside aside;
                return std::vector{layer->forward(inputs[0], *pass, aside)};
            };
            one.x = (recomputesLayers && at::GradMode::is_enabled() ? ops::recomputed(stage, {one.x}, false)
                                                                    : stage({one.x}))[0];
        }
        if (taps < m_spec->taps.size() && std::cmp_equal(m_spec->taps[taps].layer, index))
            connect(++taps);
    }
    connect(0);
    std::vector<at::Tensor> features;
    features.reserve(all.size());
    for (const Underway &one : all)
        features.push_back(one.outputs.size() == 1 ? one.outputs[0] : at::cat(one.outputs, 1));
    return features;
}

} // namespace luthier
