#include "core/engine/nn/latentattention.h"

#include "core/engine/gpu/kernels.h"
#include "core/engine/nn/selfattention.h"

#include <ATen/ops/bmm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <algorithm>

namespace luthier {
namespace {

/// Some of each head's rows of the expanding matrix, under one adapter. It multiplies [heads, tokens, size].
struct HeadMatrices {
    at::Tensor weight;  ///< [heads, rows, latent size]
    at::Tensor a;       ///< LoRA's, if any, with its scale
    at::Tensor b;       ///< [heads, rows, rank]
    at::Tensor factors; ///< DoRA's, if any, as [heads, 1, rows]

    static HeadMatrices of(const at::Tensor &weight, const Projection::Update &update, int64_t heads, int64_t first,
                           int64_t rows)
    {
        const auto partOf = [&](const at::Tensor &x) { return x.unflatten(0, {heads, -1}).narrow(1, first, rows); };
        HeadMatrices own{partOf(weight)};
        if (!update.terms.empty()) {
            own.a = update.terms[0].a.mul(update.terms[0].scale).to(weight.scalar_type());
            own.b = partOf(update.terms[0].b).to(weight.scalar_type());
        }
        if (update.factors.defined())
            own.factors = partOf(update.factors).unsqueeze(1);
        return own;
    }

    at::Tensor rescaled(const at::Tensor &x) const
    {
        return factors.defined() ? x.mul(factors).to(x.scalar_type()) : x;
    }

    at::Tensor toLatent(const at::Tensor &given) const
    {
        const at::Tensor x = rescaled(given);
        const at::Tensor y = at::bmm(x, weight);
        return a.defined() ? y.add_(at::bmm(x, b).matmul(a)) : y;
    }

    at::Tensor fromLatent(const at::Tensor &x) const
    {
        const at::Tensor y = at::bmm(x, weight.mT());
        return rescaled(a.defined() ? y.baddbmm_(x.matmul(a.t()), b.mT()) : y);
    }
};

at::Tensor paddedTo(int64_t size, const at::Tensor &x)
{
    return x.size(-1) == size ? x.contiguous() : at::constant_pad_nd(x, {0, size - x.size(-1)});
}

} // namespace

LatentAttention::LatentAttention(const LatentAttentionSpec &spec, const std::vector<StateSlot> &slots,
                                 ParameterLoader &loader)
    : m_spec(spec)
    , m_queryDown(spec.queryDown ? std::make_optional<Projection>(*spec.queryDown, loader) : std::nullopt)
    , m_queryNorm(spec.queryNorm, loader)
    , m_queryUp(spec.queryUp, loader)
    , m_latentDown(spec.latentDown, loader)
    , m_latentNorm(spec.latentNorm, loader)
    , m_latentUp(spec.latentUp, loader)
    , m_output(spec.output, loader)
    , m_cache(slots.at(0))
{
}

bool LatentAttention::readsStateTables() const
{
    return m_spec.rotarySize + m_spec.latentSize <= gpu::Decoding::largestHead;
}

at::Tensor LatentAttention::forward(const at::Tensor &x, const Pass &pass) const
{
    const Batch &batch = pass.batch;
    const auto queries = m_queryUp.forward(m_queryDown ? m_queryNorm.forward(m_queryDown->forward(x, batch)) : x, batch)
                             .unflatten(1, {m_spec.heads, -1})
                             .split_with_sizes({m_spec.plainSize, m_spec.rotarySize}, 2);
    const auto narrow = m_latentDown.forward(x, batch).split_with_sizes({m_spec.latentSize, m_spec.rotarySize}, 1);
    const Inputs inputs{queries[0], rotated(queries[1], pass), rotated(narrow[1].unsqueeze(1), pass),
                        m_latentNorm.forward(narrow[0])};
    const bool isCached =
        !pass.stateTables.empty() || std::ranges::any_of(batch.segments(), [](const Batch::Segment &one) {
            return one.sequence.state != nullptr;
        });
    return m_output.forward((isCached ? attendToLatents(inputs, pass) : attendExpanded(inputs, pass)).flatten(1),
                            batch);
}

at::Tensor LatentAttention::rotated(const at::Tensor &x, const Pass &pass) const
{
    // Scores are the same in any order of dimensions that queries and keys share.
    return ops::rotate(m_spec.pairsNeighbours ? x.unflatten(2, {-1, 2}).mT().flatten(2) : x, pass.rotations[0]);
}

at::Tensor LatentAttention::attendExpanded(const Inputs &inputs, const Pass &pass) const
{
    const auto parts = m_latentUp.forward(inputs.latent, pass.batch)
                           .unflatten(1, {m_spec.heads, -1})
                           .split_with_sizes({m_spec.plainSize, m_spec.valueSize}, 2);
    // The kernels, flash attention among them, take keys and values of one size.
    const int64_t size = std::max(m_spec.plainSize + m_spec.rotarySize, m_spec.valueSize);
    const at::Tensor queries = paddedTo(size, at::cat({inputs.rotatedQueries, inputs.plainQueries}, 2));
    const at::Tensor keys = paddedTo(size, at::cat({inputs.rotatedKey.expand({-1, m_spec.heads, -1}), parts[0]}, 2));
    const at::Tensor result =
        attendWithinSequences(queries, keys, paddedTo(size, parts[1]), pass, m_cache, {m_spec.scale});
    return size == m_spec.valueSize ? result : result.narrow(2, 0, m_spec.valueSize);
}

at::Tensor LatentAttention::attendToLatents(const Inputs &inputs, const Pass &pass) const
{
    const at::Tensor weight = m_latentUp.matrix(inputs.latent.scalar_type());
    const auto through = [&](auto product, const at::Tensor &x, int64_t first, int64_t rows) {
        std::vector<at::Tensor> parts;
        for (const auto &[adapter, start, length] : pass.batch.adapterRows()) {
            const auto matrices = HeadMatrices::of(weight, m_latentUp.updateBy(adapter), m_spec.heads, first, rows);
            parts.push_back((matrices.*product)(x.narrow(0, start, length).transpose(0, 1)).transpose(0, 1));
        }
        return parts.size() == 1 ? parts[0] : at::cat(parts);
    };
    const at::Tensor queries =
        at::cat({inputs.rotatedQueries, through(&HeadMatrices::toLatent, inputs.plainQueries, 0, m_spec.plainSize)}, 2);
    const at::Tensor keys = at::cat({inputs.rotatedKey, inputs.latent.unsqueeze(1)}, 2);
    const at::Tensor mixed = attendWithinSequences(queries, keys, keys, pass, m_cache, {m_spec.scale});
    return through(&HeadMatrices::fromLatent, mixed.narrow(2, m_spec.rotarySize, m_spec.latentSize), m_spec.plainSize,
                   m_spec.valueSize);
}

} // namespace luthier
