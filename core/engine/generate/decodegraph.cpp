#include "core/engine/generate/decodegraph.h"

#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/gpupaths.h"
#include "core/engine/ops/gputrials.h"

#include <bit>

namespace luthier {
namespace {

constexpr int64_t stepsBeforeRecording = 4;
constexpr size_t mostGraphs = 8;

int64_t rowsToRecord(size_t sequences)
{
    return static_cast<int64_t>(std::bit_ceil(sequences));
}

} // namespace

bool DecodeGraphs::Graph::takes(const std::vector<Sequence> &sequences) const
{
    // Up to here, a step takes as long as reading the weights does, however many rows it has.
    constexpr int64_t freeRows = 64;
    const auto &rows = pass.batch.segments();
    return sequences.size() <= rows.size() && std::ssize(rows) <= std::max(freeRows, rowsToRecord(sequences.size()))
           && std::ranges::equal(sequences, std::span(rows).first(sequences.size()), {}, &Sequence::adapter,
                                 [](const Batch::Segment &row) { return row.sequence.adapter; });
}

void DecodeGraphs::Graph::load(const Pass &step) const
{
    const std::vector<at::Tensor> given = step.inputs();
    for (size_t i = 0; const at::Tensor &input : pass.inputs()) {
        const at::Tensor &values = given[i++];
        input.narrow(0, 0, values.size(0)).copy_(values);
    }
}

bool DecodeGraphs::areUsable() const
{
    return ops::gpuPathsOn(m_decoder.compute().device).module && m_decoder.readsStateTables();
}

Pass DecodeGraphs::prepare(const std::vector<Sequence> &sequences, int64_t tableRows) const
{
    const at::Device device = m_decoder.compute().device;
    Pass pass = m_decoder.prepare(Batch(sequences, device));
    for (size_t pool = 0; pool < m_decoder.stateLayout().pools().size(); ++pool) {
        std::vector<ops::AttentionSegment> caches;
        for (const Batch::Segment &segment : pass.batch.segments()) {
            if (segment.sequence.state)
                caches.push_back({.cache = segment.sequence.state->pool(pool), .cached = segment.firstPosition});
        }
        pass.stateTables.push_back(ops::cacheTable(caches, tableRows, device));
    }
    return pass;
}

at::Tensor DecodeGraphs::forward(const std::vector<Sequence> &sequences)
{
    const int64_t count = std::ssize(sequences);
    const auto graph = std::ranges::find_if(m_graphs, [&](const Graph &one) { return one.takes(sequences); });
    if (graph != m_graphs.end()) {
        graph->load(prepare(sequences, graph->hidden.size(0)));
        graph->replay();
        return graph->hidden.narrow(0, 0, count);
    }
    const int64_t rows = rowsToRecord(sequences.size());
    const Pass step = prepare(sequences, rows);
    if (++m_stepsWithout >= stepsBeforeRecording && !m_hasFailed && !m_decoder.waitsForDevice()) {
        m_stepsWithout = 0;
        m_hasFailed = !gpu::passesTrial(tr("CUDA graphs"), [&] { return record(sequences, rows, step); });
    }
    // This overwrites the keys that the trial stored.
    return m_decoder.forward(step);
}

std::vector<at::Tensor> DecodeGraphs::lendCopies(const SequenceState &state, const Pass &pass) const
{
    std::vector<at::Tensor> copies;
    for (size_t pool = 0; pool < pass.stateTables.size(); ++pool) {
        if (m_decoder.stateLayout().pools()[pool].spec.perToken)
            continue;
        const at::Tensor &table = pass.stateTables[pool];
        const std::array first{ops::AttentionSegment{.cache = copies.emplace_back(state.pool(pool).clone())}};
        table.copy_(ops::cacheTable(first, table.size(0), table.device()));
    }
    return copies;
}

bool DecodeGraphs::record(const std::vector<Sequence> &sequences, int64_t rows, const Pass &step)
{
    // It is recorded on other inputs than it is tried on, which shows any that was recorded as a constant.
    static const TokenId anyToken = 0;
    std::vector<Sequence> fillers(rows, {.ids = {&anyToken, 1}, .adapter = sequences.back().adapter});
    for (size_t row = 0; row < sequences.size(); ++row)
        fillers[row].adapter = sequences[row].adapter;
    Graph graph{prepare(fillers, rows)};
    const auto compute = [&] { return m_decoder.forward(graph.pass); };
    graph.replay = gpu::record(*ops::gpuPathsOn(m_decoder.compute().device).module, [&] { graph.hidden = compute(); });
    graph.load(step);
    std::vector<at::Tensor> copies = lendCopies(*sequences[0].state, graph.pass);
    graph.replay();
    copies = lendCopies(*sequences[0].state, graph.pass);
    if (!ops::agrees(graph.hidden, compute()))
        return false;
    m_graphs.push_front(std::move(graph));
    if (m_graphs.size() > mostGraphs)
        m_graphs.pop_back();
    return true;
}

void DecodeGraphs::forgetUnless(const std::function<bool(const Adapter *)> &isKept)
{
    m_graphs.remove_if([&](const Graph &graph) {
        return std::ranges::any_of(graph.pass.batch.segments(), [&](const Batch::Segment &row) {
            return row.sequence.adapter && !isKept(row.sequence.adapter);
        });
    });
}

} // namespace luthier
