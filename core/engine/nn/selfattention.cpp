#include "core/engine/nn/selfattention.h"

#include "core/engine/gpu/kernels.h"
#include "core/engine/ops/batchattention.h"

#include <ATen/core/grad_mode.h>
#include <algorithm>

namespace luthier {

at::Tensor attendWithinSequences(const at::Tensor &queries, const at::Tensor &keys, const at::Tensor &values,
                                 const Pass &pass, const StateSlot &cache, const ops::AttentionOptions &options)
{
    if (!pass.stateTables.empty())
        return ops::attendFromTable(queries, keys, values, pass.stateTables[cache.pool], cache.index, options);
    std::vector<ops::AttentionSegment> segments;
    segments.reserve(pass.batch.segments().size());
    for (const auto &[sequence, start, length, firstPosition] : pass.batch.segments()) {
        segments.push_back({start, length, sequence.prefix, sequence.state ? sequence.state->of(cache) : at::Tensor(),
                            sequence.state ? firstPosition : 0});
    }
    return ops::attendBatch(queries, keys, values, segments, options);
}

SelfAttention::SelfAttention(const AttentionSpec &spec, const std::vector<StateSlot> &slots, ParameterLoader &loader)
    : m_spec(spec)
    , m_input(spec.input, loader)
    , m_queryNorm(spec.queryNorm, loader)
    , m_keyNorm(spec.keyNorm, loader)
    , m_valueNorm(spec.valueNorm, loader)
    , m_output(spec.output, loader)
    , m_cache(slots.at(0))
    , m_widths(spec.inputWidths())
    , m_options{spec.scale, spec.window, spec.softCap}
{
    if (spec.sinks)
        m_options.sinks = loader.vector({{spec.sinks->name, spec.heads}});
}

bool SelfAttention::readsStateTables() const
{
    return m_spec.headSize <= gpu::Decoding::largestHead;
}

at::Tensor SelfAttention::forward(const at::Tensor &x, const Pass &pass) const
{
    std::vector<at::Tensor> own;
    return forwardSharing(x, pass, own);
}

at::Tensor SelfAttention::forwardSharing(const at::Tensor &x, const Pass &pass, std::vector<at::Tensor> &shared) const
{
    const at::Tensor projected = m_input.forward(x, pass.batch);
    std::vector parts = m_spec.borrowsKeys ? std::vector{projected} : projected.split_with_sizes(m_widths, 1);
    at::Tensor gates;
    if (m_spec.gated) {
        const auto halves = parts[0].unflatten(1, {m_spec.heads, -1}).chunk(2, 2);
        parts[0] = halves[0].flatten(1);
        gates = halves[1].sigmoid();
    }
    const at::Tensor queries = grown(placed(parts[0], m_queryNorm, pass), pass);
    if (!m_spec.borrowsKeys) {
        at::Tensor values = m_valueNorm.forward(parts.back()).unflatten(1, {-1, m_spec.headSize});
        if (m_spec.rope && at::GradMode::is_enabled())
            values = values.contiguous(); // a view would keep the unrotated queries and keys alive too
        shared = {placed(parts[1], m_keyNorm, pass), values};
    }
    ops::AttentionOptions options = m_options;
    if (m_spec.seesAhead)
        options.ahead = pass.ahead;
    const at::Tensor mixed = attendWithinSequences(queries, shared.at(0), shared.at(1), pass, m_cache, options);
    return m_output.forward((m_spec.gated ? mixed.mul(gates) : mixed).flatten(1), pass.batch);
}

at::Tensor SelfAttention::placed(const at::Tensor &x, const Norm &norm, const Pass &pass) const
{
    at::Tensor byHead = norm.forward(x).unflatten(1, {-1, m_spec.headSize});
    if (m_spec.rotatesHalvesApart) // scores are the same in any order of dimensions that queries and keys share
        byHead = byHead.unflatten(2, {2, 2, -1}).transpose(2, 3).flatten(2);
    return m_spec.rope ? ops::rotate(byHead, pass.rotations[*m_spec.rope]) : byHead;
}

at::Tensor SelfAttention::grown(const at::Tensor &queries, const Pass &pass) const
{
    const AttentionSpec::QueryGrowth &growth = m_spec.queryGrowth;
    const auto isEarly = [&](const Batch::Segment &one) { return one.firstPosition + one.length <= growth.step; };
    // A graph is recorded once for all positions.
    if (growth.beta == 0 || (pass.stateTables.empty() && std::ranges::all_of(pass.batch.segments(), isEarly)))
        return queries;
    const at::Tensor steps = pass.batch.positions().div(growth.step, "floor").to(at::kFloat);
    return queries.mul(steps.log1p_().mul_(growth.beta).add_(1).to(queries.scalar_type()).view({-1, 1, 1}));
}

} // namespace luthier
