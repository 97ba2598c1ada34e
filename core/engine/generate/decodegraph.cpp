#include "core/engine/generate/decodegraph.h"

#include "core/engine/nn/kvcache.h"
#include "core/engine/ops/batchattention.h"
#include "core/engine/ops/gpupaths.h"

namespace luthier {
namespace {

constexpr int64_t stepsBeforeRecording = 4;

} // namespace

std::vector<at::Tensor> DecodeGraph::Pass::inputs() const
{
    std::vector all{batch.ids(), batch.positions(), batch.cacheTables()};
    for (const auto &[cos, sin] : rotations)
        all.insert(all.end(), {cos, sin});
    return all;
}

bool DecodeGraph::suits(const Batch &batch) const
{
    return ops::gpuPathsFor(batch.ids()).module && m_decoder.config().headSize <= gpu::Decoding::largestHead
           && std::ranges::all_of(batch.lengths(), [](int64_t length) { return length == 1; });
}

at::Tensor DecodeGraph::forward(Batch batch)
{
    if (!suits(batch)) {
        reset();
        return m_decoder.forward(batch);
    }
    const ModelConfig &config = m_decoder.config();
    const at::Tensor noKeys =
        at::empty({0, config.keyValueHeads, config.headSize}, batch.ids().options().dtype(m_decoder.compute().type));
    std::vector<ops::AttentionSegment> caches;
    for (size_t layer = 0; layer < config.layers.size(); ++layer) {
        for (const Batch::Segment &segment : batch.segments())
            caches.push_back(
                {.cache = segment.sequence.cache->extend(layer, 1, noKeys), .cached = segment.firstPosition});
    }
    batch.setCacheTables(ops::cacheTable(caches).view({std::ssize(config.layers), -1, 3}));
    std::vector<ops::Rotation> rotations = m_decoder.prepare(batch);
    Pass pass{std::move(batch), std::move(rotations)};

    const auto replay = [&] {
        at::_foreach_copy_(m_recorded->inputs(), pass.inputs());
        m_replay();
        return m_recorded->hidden;
    };
    if (m_replay && m_steps > stepsBeforeRecording)
        return replay();
    // A pass stores the same keys each time, so it may be repeated. Experts are chosen on the host, which no graph
    // records.
    pass.hidden = m_decoder.forward(pass.batch, pass.rotations, nullptr);
    if (++m_steps >= stepsBeforeRecording && !m_hasFailed && config.experts.count == 0) {
        // The trial comes a step after the recording, so that it shows any input that was recorded as a constant.
        m_hasFailed = !gpu::passesTrial(tr("CUDA graphs"), [&] {
            if (m_replay)
                return ops::agrees(replay(), pass.hidden);
            record(pass);
            return true;
        });
        if (m_hasFailed)
            reset();
    }
    return pass.hidden;
}

void DecodeGraph::record(const Pass &pass)
{
    m_recorded = std::make_shared<Pass>(pass);
    m_replay = ops::gpuPathsFor(pass.hidden).module->capture([&decoder = m_decoder, recorded = m_recorded] {
        recorded->hidden = decoder.forward(recorded->batch, recorded->rotations, nullptr);
    });
}

void DecodeGraph::reset()
{
    m_replay = {};
    m_recorded.reset();
    m_steps = 0;
}

} // namespace luthier
