#include "core/engine/cpu/attention.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/product.h"
#include "core/engine/cpu/scratch.h"
#include "core/engine/cpu/tasks.h"

#include <array>
#include <cmath>

namespace luthier::cpu {
namespace {

void copy(const Matrix &from, const Matrix &to, bool adds = false)
{
    kernels().convert(from, 1, nullptr, adds, to);
}

/// Some queries of one head, and the keys that any of them sees.
struct Block {
    Matrix queries;
    int64_t firstKey;
    int64_t keyCount;
    int64_t ownKey;                 ///< that of the first query, among those
    int64_t advance;                ///< 1, or 0 where the rows are the heads of one token
    int64_t head;                   ///< that of the first row
    const int32_t *ahead = nullptr; ///< as Attention's, from the first row on
};

class Work
{
public:
    explicit Work(const Attention &attention)
        : m_attention(attention)
        , m_size(attention.headSize)
        , m_heads(attention.inputs.queries.columns / m_size)
        , m_keyHeads(attention.inputs.keys.columns / m_size)
        , m_group(m_heads / m_keyHeads)
    {
        for (const AttentionSegment &segment : attention.segments)
            m_seen.push_back(segment.length + (segment.prefix ? m_seen[*segment.prefix] : segment.cached));
    }

    void forward(const Matrix &result) const
    {
        struct Task {
            size_t segment;
            int64_t head;
            int64_t first;
        };
        constexpr int64_t queriesPerTask = 384;
        std::vector<Task> tasks;
        for (size_t index = 0; index < m_seen.size(); ++index) {
            const AttentionSegment &segment = m_attention.segments[index];
            if (segment.cache.data)
                fillCache(segment);
            for (int64_t head = 0; head < m_heads; head += segment.length == 1 ? m_group : 1) {
                for (int64_t first = 0; first < segment.length; first += queriesPerTask)
                    tasks.push_back({index, head, first});
            }
        }
        forEachTask(std::ssize(tasks), [&](int64_t number) {
            const auto [index, head, first] = tasks[number];
            const AttentionSegment &segment = m_attention.segments[index];
            const auto [keys, values] = visibleTo(index, head / m_group);
            const auto attend = [&](const Block &block, const Matrix &to) {
                thread_local Scratch weightSpace;
                thread_local Scratch sumSpace;
                const Matrix scores = scoresOf(block, keys);
                const Matrix weights = weightSpace.matrix(scores.rows, roundedUp(scores.columns, 16), keys.format);
                for (int64_t row = 0; row < scores.rows; ++row) {
                    const float sum = exponentiate(block, scores, row, scores.row<float>(row)).all;
                    kernels().weigh(scores.row<float>(row), 1 / sum, nullptr, nullptr, weights.someRows(row, 1));
                }
                const Matrix sums = sumSpace.matrix(scores.rows, m_size);
                computeHere({weights.someColumns(0, block.keyCount), values.someRows(block.firstKey, block.keyCount),
                             RowsAre::Inputs},
                            sums, false);
                copy(sums, to);
            };
            if (segment.length == 1) { // the heads that share these keys go together
                const auto asRows = [&](const Matrix &x) {
                    return Matrix{x.data, x.format, m_group, m_size,
                                  m_size, nullptr,  0,       x.indexOf(segment.start) + head * m_size};
                };
                return attend(blockOf(asRows(m_attention.inputs.queries), head, m_seen[index] - 1, 0), asRows(result));
            }
            forEachBlock(index, head, first, std::min(first + queriesPerTask, segment.length),
                         [&](const Block &block, int64_t row) {
                             attend(block, headOf(result, head).someRows(row, block.queries.rows));
                         });
        });
    }

    void backward(const Matrix &upstream, const AttentionInputs &gradients, float *dSinks) const
    {
        // Each head of each segment has its own gradients for the keys and values that it sees, as [2 · size, keys].
        // They are summed afterwards, in a fixed order.
        std::vector<Matrix> shares(m_seen.size() * m_heads);
        Scratch space;
        int64_t total = 0;
        for (const int64_t seen : m_seen)
            total += roundedUp(seen, 16) | 16;
        auto *next = static_cast<float *>(space.bytes(total * m_heads * 2 * m_size * 4));
        for (size_t task = 0; task < shares.size(); ++task) {
            const int64_t seen = m_seen[task / m_heads];
            shares[task] = {next, Format::Float, 2 * m_size, seen, roundedUp(seen, 16) | 16};
            next += shares[task].rows * shares[task].stride;
        }
        std::vector<float> sinkShares(shares.size());
        forEachTask(std::ssize(shares), [&](int64_t task) {
            sinkShares[task] =
                backwardOfHead(task / m_heads, task % m_heads, upstream, gradients.queries, shares[task]);
        });
        for (size_t task = 0; task < shares.size() && m_attention.sinks; ++task)
            dSinks[task % m_heads] += sinkShares[task];
        forEachTask(std::ssize(m_seen) * m_keyHeads, [&](int64_t task) {
            const size_t index = task / m_keyHeads;
            const int64_t keyHead = task % m_keyHeads;
            const AttentionSegment &segment = m_attention.segments[index];
            const auto shareOf = [&](size_t reader, int64_t member) {
                return shares[reader * m_heads + keyHead * m_group + member].someColumns(m_seen[index] - segment.length,
                                                                                         segment.length);
            };
            const Matrix sum = shareOf(index, 0);
            for (size_t reader = index; reader < m_seen.size(); ++reader) {
                for (int64_t member = reader == index ? 1 : 0; member < m_group && sees(reader, index); ++member)
                    copy(shareOf(reader, member), sum, true);
            }
            kernels().transpose(sum.someRows(0, m_size),
                                headOf(gradients.keys, keyHead).someRows(segment.start, segment.length));
            kernels().transpose(sum.someRows(m_size, m_size),
                                headOf(gradients.values, keyHead).someRows(segment.start, segment.length));
        });
    }

private:
    Matrix headOf(const Matrix &x, int64_t head) const { return x.someColumns(head * m_size, m_size); }

    bool sees(size_t reader, size_t segment) const
    {
        const auto &prefix = m_attention.segments[reader].prefix;
        return reader == segment || (prefix && sees(*prefix, segment));
    }

    /// `part` is 0 for the keys and 1 for the values.
    Matrix cachedOf(const AttentionSegment &segment, int64_t part, int64_t keyHead) const
    {
        return segment.cache.someRows((part * m_keyHeads + keyHead) * (segment.cache.rows / (2 * m_keyHeads)),
                                      segment.cached + segment.length);
    }

    Matrix ownOf(const AttentionSegment &segment, int64_t part, int64_t keyHead) const
    {
        return headOf(part == 0 ? m_attention.inputs.keys : m_attention.inputs.values, keyHead)
            .someRows(segment.start, segment.length);
    }

    void fillCache(const AttentionSegment &segment) const
    {
        for (int64_t part = 0; part < 2; ++part) {
            for (int64_t head = 0; head < m_keyHeads; ++head)
                copy(ownOf(segment, part, head),
                     cachedOf(segment, part, head).someRows(segment.cached, segment.length));
        }
    }

    /// The keys and the values, gathered if there is a prefix.
    std::array<Matrix, 2> visibleTo(size_t index, int64_t keyHead) const
    {
        std::array<Matrix, 2> parts;
        for (int64_t part = 0; part < 2; ++part) {
            const auto lastOf = [&](const AttentionSegment &segment) {
                return segment.cache.data ? cachedOf(segment, part, keyHead) : ownOf(segment, part, keyHead);
            };
            parts[part] = lastOf(m_attention.segments[index]);
            if (!m_attention.segments[index].prefix)
                continue;
            thread_local std::array<Scratch, 2> spaces;
            parts[part] = spaces[part].matrix(m_seen[index], m_size, parts[part].format);
            for (std::optional link = index; link; link = m_attention.segments[*link].prefix) {
                const Matrix rows = lastOf(m_attention.segments[*link]);
                copy(rows, parts[part].someRows(m_seen[*link] - rows.rows, rows.rows));
            }
        }
        return parts;
    }

    Block blockOf(const Matrix &queries, int64_t head, int64_t ownKey, int64_t advance) const
    {
        const int64_t window = m_attention.window;
        const int64_t firstKey = window > 0 ? std::max<int64_t>(0, ownKey + 1 - window) / 16 * 16 : 0;
        return {queries,           firstKey, ownKey + 1 + advance * (queries.rows - 1) - firstKey,
                ownKey - firstKey, advance,  head};
    }

    /// Calls visit(block, its first row in the batch). Larger blocks pack the keys less often, but compute more
    /// scores that are hidden.
    template <typename Visit>
    void forEachBlock(size_t index, int64_t head, int64_t first, int64_t end, const Visit &visit) const
    {
        const AttentionSegment &segment = m_attention.segments[index];
        const int64_t earlier = m_seen[index] - segment.length;
        for (int64_t count = 0; first < end; first += count) {
            const int64_t row = segment.start + first;
            const int32_t *ahead = m_attention.ahead ? m_attention.ahead + row : nullptr;
            count = std::min<int64_t>(earlier + first + (ahead ? ahead[0] : 0) < 384 ? 48 : 96, end - first);
            Block block =
                blockOf(headOf(m_attention.inputs.queries, head).someRows(row, count), head, earlier + first, 1);
            block.ahead = ahead;
            block.keyCount += ahead ? ahead[count - 1] : 0;
            visit(block, row);
        }
    }

    /// With a soft cap, they are the values of its tanh.
    Matrix scoresOf(const Block &block, const Matrix &keys) const
    {
        thread_local Scratch space;
        const Matrix scores = rowsFor(block, space);
        computeHere({block.queries, keys.someRows(block.firstKey, block.keyCount), RowsAre::Outputs}, scores, false);
        padWithZeros(scores);
        for (int64_t row = 0; row < scores.rows && m_attention.softCap > 0; ++row)
            kernels().tanh(scores.row<float>(row), roundedUp(scores.columns, 16),
                           m_attention.scale / m_attention.softCap);
        return scores;
    }

    /// Whole vectors, which the loops take faster than a part of one. A sink stands at the start of a further one.
    int64_t widthFor(int64_t keys) const { return roundedUp(keys, 16) + (m_attention.sinks ? 16 : 0); }

    /// A column for each key, and room up to widthFor() them.
    Matrix rowsFor(const Block &block, Scratch &space) const
    {
        return space.matrix(block.queries.rows, widthFor(block.keyCount)).someColumns(0, block.keyCount);
    }

    void padWithZeros(const Matrix &x) const
    {
        for (int64_t row = 0; row < x.rows; ++row)
            std::fill(x.row<float>(row) + x.columns, x.row<float>(row) + widthFor(x.columns), 0);
    }

    struct Denominator {
        float all;
        float sink; ///< its part of that
    };

    Denominator exponentiate(const Block &block, const Matrix &scores, int64_t row, float *weights) const
    {
        const int64_t next = block.ownKey + row * block.advance + 1;
        const int64_t end = next + (block.ahead ? block.ahead[row] : 0);
        const int64_t first = m_attention.window > 0 ? std::max<int64_t>(0, next - m_attention.window) : 0;
        const float factor = m_attention.softCap > 0 ? m_attention.softCap : m_attention.scale;
        const auto [largest, sum] =
            kernels().exponentials(scores.row<float>(row), roundedUp(scores.columns, 16), first, end, factor, weights);
        if (!m_attention.sinks)
            return {sum, 0};
        constexpr float overwhelming = 60; // from here on, the keys' weights are as good as zero
        const float lead = m_attention.sinks[block.head + row * (1 - block.advance)] - largest * factor;
        const float sink = std::exp(std::min(lead, overwhelming));
        return {sum + sink, sink};
    }

    /// Returns the gradient of the head's sink.
    float backwardOfHead(size_t index, int64_t head, const Matrix &upstream, const Matrix &dQueries,
                         const Matrix &share) const
    {
        std::fill_n(share.row<float>(0), share.rows * share.stride, 0);
        const auto [allKeys, allValues] = visibleTo(index, head / m_group);
        float dSink = 0;
        forEachBlock(index, head, 0, m_attention.segments[index].length, [&](const Block &block, int64_t firstRow) {
            thread_local std::array<Scratch, 7> spaces;
            const int64_t rows = block.queries.rows;
            const int64_t padded = roundedUp(block.keyCount, 16);
            const Format format = allKeys.format;
            const Matrix dy = headOf(upstream, head).someRows(firstRow, rows);
            const Matrix scores = scoresOf(block, allKeys);
            const Matrix dWeights = rowsFor(block, spaces[0]);
            computeHere({dy, allValues.someRows(block.firstKey, block.keyCount), RowsAre::Outputs}, dWeights, false);
            padWithZeros(dWeights);

            const Matrix weights = spaces[1].matrix(rows, padded, format);
            const Matrix dScores = spaces[2].matrix(rows, padded, format);
            const Matrix dWithSink = spaces[6].matrix(1, widthFor(padded));
            auto *raw = spaces[3].matrix(1, widthFor(padded)).row<float>(0);
            std::fill(raw + padded, raw + widthFor(padded), 0);
            for (int64_t row = 0; row < rows; ++row) {
                const auto [all, sink] = exponentiate(block, scores, row, raw);
                const float inverse = 1 / all;
                kernels().weigh(raw, inverse, nullptr, nullptr, weights.someRows(row, 1));
                const auto weighInto = [&](const Matrix &to) {
                    kernels().weigh(raw, inverse * m_attention.scale, dWeights.row<float>(row),
                                    m_attention.softCap > 0 ? scores.row<float>(row) : nullptr, to);
                };
                if (m_attention.sinks) {
                    raw[padded] = sink;
                    weighInto(dWithSink);
                    copy(dWithSink.someColumns(0, padded), dScores.someRows(row, 1));
                    dSink += dWithSink.row<float>(0)[padded] / m_attention.scale;
                } else {
                    weighInto(dScores.someRows(row, 1));
                }
            }

            const Matrix sums = spaces[4].matrix(rows, m_size);
            computeHere({dScores.someColumns(0, block.keyCount), allKeys.someRows(block.firstKey, block.keyCount),
                         RowsAre::Inputs},
                        sums, false);
            copy(sums, headOf(dQueries, head).someRows(firstRow, rows));
            const Matrix turned = spaces[5].matrix(m_size, rows, format);
            const auto addShare = [&](int64_t part, const Matrix &byQuery, const Matrix &byKey) {
                kernels().transpose(byQuery, turned);
                computeHere({turned, byKey, RowsAre::Inputs},
                            share.someRows(part * m_size, m_size).someColumns(block.firstKey, padded), true);
            };
            addShare(0, block.queries, dScores);
            addShare(1, dy, weights);
        });
        return dSink;
    }

    const Attention &m_attention;
    int64_t m_size;
    int64_t m_heads;
    int64_t m_keyHeads;
    int64_t m_group;
    std::vector<int64_t> m_seen; ///< how many keys each segment's last query has before it, its own included
};

} // namespace

void Attention::forward(const Matrix &result) const
{
    Work(*this).forward(result);
}

void Attention::backward(const Matrix &upstream, const AttentionInputs &gradients, float *dSinks) const
{
    Work(*this).backward(upstream, gradients, dSinks);
}

} // namespace luthier::cpu
