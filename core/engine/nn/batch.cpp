#include "core/engine/nn/batch.h"

#include "core/base/random.h"
#include "core/engine/nn/adapter.h"
#include "core/engine/nn/sequencestate.h"
#include "core/engine/ops/views.h"

#include <ATen/ops/tensor.h>
#include <algorithm>

namespace luthier {

Batch::Batch(const std::vector<Sequence> &sequences, at::Device device)
{
    std::vector<int64_t> ids;
    std::vector<int64_t> positions;
    std::vector<int64_t> dropoutKeys;
    std::vector<Random> endings;
    bool usesDropout = false;
    for (const Sequence &sequence : sequences) {
        int64_t position = sequence.state ? sequence.state->length() : 0;
        if (sequence.prefix)
            position = m_segments.at(*sequence.prefix).firstPosition + m_segments.at(*sequence.prefix).length;
        m_segments.push_back({sequence, std::ssize(ids), std::ssize(sequence.ids), position});
        addTiles(m_segments.back());
        m_lengths.push_back(std::ssize(sequence.ids));
        addRows(sequence.adapter, std::ssize(sequence.ids));
        usesDropout |= sequence.dropoutKey && sequence.adapter && sequence.adapter->config().dropout > 0;
        Random stream = sequence.prefix ? endings.at(*sequence.prefix) : Random(sequence.dropoutKey.value_or(0));
        for (const TokenId id : sequence.ids) {
            ids.push_back(id);
            stream = stream.derive(id);
            dropoutKeys.push_back(static_cast<int64_t>(stream.next()));
            positions.push_back(position++);
        }
        endings.push_back(stream);
    }
    m_hostIds = indexTensor(ids, at::kCPU);
    m_ids = ops::sendTo(device, m_hostIds);
    m_positions = indexTensor(positions, device);
    if (!usesDropout)
        return;
    if (m_adapterRows.size() > 1
        || !std::ranges::all_of(sequences, [](const Sequence &one) { return one.dropoutKey.has_value(); }))
        throw std::logic_error("dropout applies to all of a batch or to none");
    m_dropout = {indexTensor(dropoutKeys, device), sequences[0].adapter->config().dropout};
}

void Batch::addRows(const Adapter *adapter, int64_t count)
{
    const int64_t end = m_adapterRows.empty() ? 0 : m_adapterRows.back().start + m_adapterRows.back().length;
    if (m_adapterRows.empty() || m_adapterRows.back().adapter != adapter)
        m_adapterRows.push_back({adapter, end, 0});
    m_adapterRows.back().length += count;
}

Batch Batch::narrowedTo(const std::vector<int64_t> &rows) const
{
    Batch few;
    for (const int64_t row : rows)
        few.addRows(std::prev(std::ranges::upper_bound(m_adapterRows, row, {}, &AdapterRows::start))->adapter, 1);
    if (m_dropout.isOn())
        few.m_dropout = {m_dropout.rowKeys.index_select(0, indexTensor(rows, m_ids.device())), m_dropout.probability};
    return few;
}

void Batch::addTiles(const Segment &segment)
{
    const Sequence &sequence = segment.sequence;
    const int64_t end = segment.firstPosition + segment.length;
    for (const ImageRun &run : sequence.images) {
        if (run.end() <= segment.firstPosition || run.start >= end)
            continue;
        if (run.start < segment.firstPosition || run.end() > end)
            throw std::logic_error("a sequence splits an image");
        const auto key = sequence.dropoutKey;
        m_tiles.push_back({run, segment.start + run.start - segment.firstPosition, sequence.adapter,
                           key ? std::optional(Random(*key).derive(run.image->key()).derive(run.start).next()) : key});
    }
}

void Batch::setIdOfTiles(int64_t id)
{
    m_hostIds = m_hostIds.clone(); // copies of the batch share it
    for (const Tile &tile : m_tiles)
        m_hostIds.narrow(0, tile.firstRow, tile.run.length()).fill_(id);
    m_ids = ops::sendTo(m_ids.device(), m_hostIds);
}

at::Tensor indexTensor(const std::vector<int64_t> &values, at::Device device)
{
    return ops::sendTo(device, at::tensor(at::ArrayRef(values), at::kLong));
}

} // namespace luthier
