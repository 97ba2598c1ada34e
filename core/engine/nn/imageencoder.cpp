#include "core/engine/nn/imageencoder.h"

#include "core/engine/ops/recompute.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/addmm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros.h>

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

/// [outputs, inputs]: linear interpolation that keeps both ends in place.
at::Tensor stretching(int64_t outputs, int64_t inputs, at::Device device)
{
    const at::Tensor matrix = at::zeros({outputs, inputs});
    auto shares = matrix.accessor<float, 2>();
    for (int64_t output = 0; output < outputs; ++output) {
        const double place =
            static_cast<double>(output * (inputs - 1)) / static_cast<double>(std::max<int64_t>(1, outputs - 1));
        const auto before = static_cast<int64_t>(place);
        const auto after = static_cast<float>(place - static_cast<double>(before));
        shares[output][before] = 1 - after;
        shares[output][std::min(before + 1, inputs - 1)] += after;
    }
    return ops::sendTo(device, matrix);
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

ImageEncoder::ImageEncoder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader)
    : m_spec(std::move(spec))
    , m_compute(loader.compute())
    , m_patchWeight(loader.tensor(m_spec->patchWeight))
    , m_patchBias(m_spec->patchBias ? loader.tensor(*m_spec->patchBias) : at::Tensor())
    , m_positionTable(loader.tensor(m_spec->positionTable))
{
    m_layers.reserve(m_spec->layers.size());
    for (const LayerSpec &layer : m_spec->layers)
        m_layers.emplace_back(layer, std::vector<StateSlot>(1), loader);
    m_connectors.emplace_back(m_spec->connector, loader);
    for (const VisionSpec::Tap &tap : m_spec->taps)
        m_connectors.emplace_back(tap.connector, loader);
}

at::Tensor ImageEncoder::embedPatches(const ImageRun &run) const
{
    const ImageFit &fit = run.image->fit();
    Pixels pixels = run.image->takeTile(run.tile);
    const int64_t side = m_spec->tokenSide;
    const int64_t patch = m_spec->patchSide;
    const bool takesPixels = m_patchWeight.dim() == 2;
    const auto ofColours = [&](const std::array<float, 3> &values) {
        return ops::sendTo(m_compute.device, at::tensor(at::ArrayRef(values.data(), values.size())));
    };
    const at::Tensor patches =
        at::from_blob(pixels.values.data(), {pixels.size.height, pixels.size.width, 3}, at::kByte)
            .narrow(0, 0, fit.tokens.height * side * patch)
            .narrow(1, 0, fit.tokens.width * side * patch)
            .reshape({fit.tokens.height, side, patch, fit.tokens.width, side, patch, 3})
            .permute({0, 3, 1, 4, 2, 5, 6})
            .clone(at::MemoryFormat::Contiguous);
    at::Tensor x =
        ops::sendTo(m_compute.device, patches).to(at::kFloat).mul_(ofColours(fit.scales)).add_(ofColours(fit.offsets));
    if (takesPixels)
        x = x.sub_(0.5).mul_(2);
    // A still image is the same in all frames.
    const at::Tensor still = m_patchWeight.dim() == 5 ? m_patchWeight.sum(2) : m_patchWeight;
    const at::Tensor weight = takesPixels ? still : still.permute({0, 2, 3, 1}).flatten(1);
    x = x.view({-1, weight.size(1)});
    return m_patchBias.defined() ? at::addmm(m_patchBias, x, weight.t()) : x.mm(weight.t());
}

at::Tensor ImageEncoder::embedPlaces(ImageSize grid, const at::Tensor &places) const
{
    const at::Tensor rows = places.select(1, 0);
    const at::Tensor columns = places.select(1, 1);
    if (m_spec->positions == VisionSpec::Positions::ByAxis)
        return at::embedding(m_positionTable[0], columns).add(at::embedding(m_positionTable[1], rows));
    at::Tensor table = m_positionTable;
    if (const int64_t side = m_spec->gridSide; m_spec->positions == VisionSpec::Positions::Stretched) {
        const at::Tensor byRow = stretching(grid.height, side, m_compute.device).mm(table.view({side, -1}));
        table =
            stretching(grid.width, side, m_compute.device).matmul(byRow.view({grid.height, side, -1})).flatten(0, 1);
    }
    return at::embedding(table, columns.add(rows, grid.width));
}

at::Tensor ImageEncoder::forward(const Batch::Tile &tile, bool recomputesLayers) const
{
    const ImageSize tokens = tile.run.image->fit().tokens;
    const int64_t side = m_spec->tokenSide;
    const TokenIds blanks(tokens.area() * side * side);
    const auto batchOf = [&](size_t rows) {
        return Batch({{.ids = std::span(blanks).first(rows), .adapter = tile.adapter, .dropoutKey = tile.dropoutKey}},
                     m_compute.device);
    };
    const auto pass = std::make_shared<Pass>(batchOf(blanks.size()));
    std::vector<int32_t> ahead(blanks.size());
    std::iota(ahead.rbegin(), ahead.rend(), 0);
    pass->ahead = std::make_shared<const std::vector<int32_t>>(std::move(ahead));
    const at::Tensor places = placesOfPatches(tokens, side, m_compute.device);
    if (!m_spec->frequencies.empty()) {
        const at::Tensor axes = m_spec->positions == VisionSpec::Positions::ByAxis ? places.flip(1) : places;
        const at::Tensor frequencies = ops::sendTo(m_compute.device, at::tensor(m_spec->frequencies));
        const at::Tensor angles = axes.to(at::kFloat).unsqueeze(2).mul(frequencies).flatten(1).unsqueeze(1);
        pass->rotations.push_back({angles.cos().to(m_compute.type), angles.sin().to(m_compute.type)});
    }

    const Batch ofTokens = batchOf(tokens.area());
    at::Tensor x =
        embedPatches(tile.run).add(embedPlaces({side * tokens.width, side * tokens.height}, places)).to(m_compute.type);
    std::vector<at::Tensor> outputs(1);
    for (int64_t index = 0; const Layer &layer : m_layers) {
        const ops::Stage stage = [&layer, pass](const std::vector<at::Tensor> &inputs) {
            Layer::Aside aside;
            return std::vector{layer.forward(inputs[0], *pass, aside)};
        };
        x = (recomputesLayers && at::GradMode::is_enabled() ? ops::recomputed(stage, {x}, false) : stage({x}))[0];
        if (outputs.size() < m_connectors.size() && m_spec->taps[outputs.size() - 1].layer == index)
            outputs.push_back(m_connectors[outputs.size()].forward(x, ofTokens));
        ++index;
    }
    outputs[0] = m_connectors[0].forward(x, ofTokens);
    return outputs.size() == 1 ? outputs[0] : at::cat(outputs, 1);
}

} // namespace luthier
