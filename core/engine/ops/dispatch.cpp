#include "core/engine/ops/dispatch.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/tasks.h"
#include "core/engine/ops/gpupaths.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/searchsorted.h>

namespace luthier::ops {

Dispatch::Dispatch(const at::Tensor &choices, int64_t experts, bool staysOnGpu, bool inRuns)
{
    constexpr int64_t enoughRows = 512; // to busy all threads, while a run's copies stay in the processor's cache
    const auto [ofRows, order] = choices.flatten().sort(true, 0, false);
    m_order = order;
    m_places = order.argsort().view(choices.sizes());
    const at::Tensor tokens = order.div(choices.size(1), "trunc");
    const at::Tensor ends = at::searchsorted(ofRows, at::arange(experts, ofRows.options()), true, true);
    if (staysOnGpu) {
        m_runs.push_back({{0, order.numel()}, {experts, {}, ends, ofRows}, tokens});
        return;
    }
    const at::Tensor known = ends.cpu();
    for (int64_t expert = 0, first = 0; expert < experts; ++expert) {
        const int64_t count = known.const_data_ptr<int32_t>()[expert] - first;
        if (count == 0)
            continue;
        if (m_runs.empty() || (inRuns && m_runs.back().rows.count >= enoughRows))
            m_runs.push_back({{first, 0}, {experts}});
        Run &run = m_runs.back();
        run.groups.known.push_back({expert, {run.rows.count, count}});
        run.rows.count += count;
        first += count;
    }
    for (Run &run : m_runs)
        run.tokens = tokens.narrow(0, run.rows.first, run.rows.count);
}

at::Tensor Dispatch::unsorted(const at::Tensor &ofRows) const
{
    return ofRows.index_select(0, m_places.flatten()).view(m_places.sizes());
}

void Dispatch::collect(const Run &run, const at::Tensor &rows, const at::Tensor &weights, at::Tensor &sum) const
{
    const int64_t tokens = m_places.size(0);
    if (suitsCpuKernels(rows)) {
        if (!sum.defined())
            sum = rows.new_zeros({tokens, rows.size(1)}, at::kFloat);
        collectOnCpu(run, rows, weights, sum);
    } else if (run.groups.ends.defined()) {
        sum = emptyLike(rows, {tokens, rows.size(1)});
        gpuKernelsFor(rows)->collectRows(matrixOf(rows), m_places.const_data_ptr<int64_t>(),
                                         weights.defined() ? weights.const_data_ptr<float>() : nullptr, matrixOf(sum));
    } else {
        const at::Tensor byToken = rows.index_select(0, m_places.flatten()).unflatten(0, m_places.sizes());
        sum = (weights.defined() ? byToken.mul(weights.unsqueeze(2)) : byToken).sum(1);
    }
}

void Dispatch::collectOnCpu(const Run &run, const at::Tensor &rows, const at::Tensor &weights,
                            const at::Tensor &sum) const
{
    const int64_t *order = m_order.const_data_ptr<int64_t>() + run.rows.first;
    const int64_t *tokens = run.tokens.const_data_ptr<int64_t>();
    const float *factors = weights.defined() ? weights.const_data_ptr<float>() : nullptr;
    const int64_t tasks = std::min(cpu::threadCount(), sum.size(0));
    cpu::forEachTask(tasks, [&, from = matrixOf(rows), to = matrixOf(sum)](int64_t task) {
        for (int64_t row = 0; row < from.rows; ++row) {
            if (tokens[row] % tasks == task)
                cpu::kernels().convert(from.someRows(row, 1), factors ? factors[order[row]] : 1, nullptr, true,
                                       to.someRows(tokens[row], 1));
        }
    });
}

} // namespace luthier::ops
