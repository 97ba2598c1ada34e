#include "core/engine/nn/patchembedder.h"

#include "core/engine/ops/views.h"

#include <ATen/ops/addmm.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/zeros.h>

namespace luthier {
namespace {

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

PatchEmbedder::PatchEmbedder(std::shared_ptr<const VisionSpec> spec, ParameterLoader &loader)
    : m_spec(std::move(spec))
    , m_compute(loader.compute())
    , m_patchWeight(loader.tensor(m_spec->patchWeight))
    , m_patchBias(m_spec->patchBias ? loader.tensor(*m_spec->patchBias) : at::Tensor())
    , m_positionTable(loader.tensor(m_spec->positionTable))
{
}

at::Tensor PatchEmbedder::embedPatches(const ImageRun &run) const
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

at::Tensor PatchEmbedder::embedPlaces(ImageSize grid, const at::Tensor &places) const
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

at::Tensor PatchEmbedder::forward(const ImageRun &run, const at::Tensor &places) const
{
    const ImageSize tokens = run.image->fit().tokens;
    const int64_t side = m_spec->tokenSide;
    return embedPatches(run).add(embedPlaces({side * tokens.width, side * tokens.height}, places)).to(m_compute.type);
}

} // namespace luthier
