#include "core/engine/cpu/recurrence.h"

#include "core/engine/cpu/instructions.h"
#include "core/engine/cpu/scratch.h"
#include "core/engine/cpu/tasks.h"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <vector>

namespace luthier::cpu {
namespace {

/// Some rows of one team.
struct TeamPart {
    const Recurrence &whole;
    int64_t team;
    int64_t start;
    int64_t length;
    int64_t keyHead = team / whole.teamsPerKey();
    int64_t firstHead = keyHead * whole.headsPerKey() + team % whole.teamsPerKey() * Recurrence::teamSize;
    int64_t heads = std::min(Recurrence::teamSize, (keyHead + 1) * whole.headsPerKey() - firstHead);

    Matrix ofHeads(const Matrix &x, int64_t size) const
    {
        return x.someRows(start, length).someColumns(firstHead * size, heads * size);
    }
    RecurrenceRows of(const RecurrenceRows &x) const
    {
        const auto ofKeyHead = [&](const Matrix &keys) {
            return keys.someRows(start, length).someColumns(keyHead * whole.keySize, whole.keySize);
        };
        return {ofKeyHead(x.queries), ofKeyHead(x.keys), ofHeads(x.values, whole.valueSize), ofHeads(x.logDecays, 1),
                ofHeads(x.strengths, 1)};
    }
    Recurrence recurrence() const
    {
        const float *skips = whole.skips ? whole.skips + firstHead : nullptr;
        return {of(whole.inputs), skips, 1, heads, whole.keySize, whole.valueSize, whole.isDelta};
    }
    /// `all` is a dense state of all heads.
    Matrix statesIn(float *all) const
    {
        return {all + firstHead * whole.keySize * whole.valueSize, Format::Float, heads * whole.keySize,
                whole.valueSize};
    }
    /// A copy of those for the kernels to work on, or zeros.
    Matrix statesFrom(float *all, Scratch &space) const
    {
        const Matrix states = space.matrix(heads * whole.keySize, whole.valueSize);
        std::memset(states.data, 0, states.rows * states.stride * sizeof(float));
        if (all)
            kernels().convert(statesIn(all), 1, nullptr, false, states);
        return states;
    }
    void *scratch(bool isBack) const
    {
        thread_local Scratch space;
        return space.bytes(kernels().recurrence->scratchBytes(recurrence(), isBack));
    }
};

class RecurrenceWork
{
public:
    RecurrenceWork(const Recurrence &recurrence, std::span<const RecurrentSequence> sequences)
        : m_whole(recurrence)
        , m_sequences(sequences)
        , m_teams(recurrence.keyHeads * recurrence.teamsPerKey())
        , m_spaces(2 * sequences.size())
    {
        for (size_t index = 0; const RecurrentSequence &sequence : sequences) {
            m_depths.resize(std::max<size_t>(m_depths.size(), sequence.depth + 1));
            m_depths[sequence.depth].push_back(index);
            m_lastStates.push_back(sequence.stored || sequence.firstHeir < 0 ? sequence.stored : newState(index));
            ++index;
        }
    }

    /// Without a result, it makes only the states that heirs start from.
    void forward(const Matrix *result)
    {
        for (const std::vector<size_t> &indexes : m_depths) {
            forEachPart(indexes, [&](size_t index, const TeamPart &part) {
                if (!result && !m_lastStates[index])
                    return;
                const Matrix rows = result ? part.ofHeads(*result, m_whole.valueSize) : Matrix();
                if (m_sequences[index].isOneStep())
                    return m_loops.step(part.recurrence(), part.statesIn(m_lastStates[index]), rows,
                                        part.scratch(false));
                const Matrix states = firstStatesOf(index, part);
                m_loops.advance(part.recurrence(), m_sequences[index].outerStates(), states, result ? &rows : nullptr,
                                part.scratch(false));
                if (m_lastStates[index])
                    kernels().convert(states, 1, nullptr, false, part.statesIn(m_lastStates[index]));
            });
        }
    }

    void backward(const RecurrenceGradients &gradients)
    {
        forward(nullptr);
        const bool sharesKeys = m_whole.teamsPerKey() > 1;
        const int64_t tokens = gradients.upstream.rows;
        const int64_t size = m_whole.keySize;
        Scratch shareSpace;
        const Matrix shares = shareSpace.matrix(sharesKeys ? m_teams * tokens : 0, 2 * size);
        std::vector<float *> dFirstStates(m_sequences.size());
        for (size_t index = 0; index < m_sequences.size(); ++index)
            dFirstStates[index] = m_sequences[index].prefix < 0 ? nullptr : newState(m_sequences.size() + index);

        for (const auto &indexes : std::views::reverse(m_depths)) {
            forEachPart(indexes, [&](size_t index, const TeamPart &part) {
                thread_local Scratch space;
                const Matrix dStates = part.statesFrom(nullptr, space);
                for (int64_t heir = m_sequences[index].firstHeir; heir >= 0; heir = m_sequences[heir].nextHeir)
                    kernels().convert(part.statesIn(dFirstStates[heir]), 1, nullptr, true, dStates);
                RecurrenceGradients own{part.ofHeads(gradients.upstream, m_whole.valueSize), part.of(gradients.inputs),
                                        part.ofHeads(gradients.skips, 1)};
                if (sharesKeys) {
                    const Matrix share = shares.someRows(part.team * tokens + part.start, part.length);
                    own.inputs.queries = share.someColumns(0, size);
                    own.inputs.keys = share.someColumns(size, size);
                }
                m_loops.advanceBack(part.recurrence(), m_sequences[index].outerStates(), firstStatesOf(index, part),
                                    dStates, own, sharesKeys, part.scratch(true));
                if (dFirstStates[index])
                    kernels().convert(dStates, 1, nullptr, false, part.statesIn(dFirstStates[index]));
            });
        }
        forEachRows(sharesKeys ? tokens : 0, m_teams * 2 * size, [&](int64_t first, int64_t count) {
            for (int64_t team = 0; team < m_teams; team += m_whole.teamsPerKey()) {
                const Matrix sum = shares.someRows(team * tokens + first, count);
                for (int64_t other = team + 1; other < team + m_whole.teamsPerKey(); ++other)
                    kernels().convert(shares.someRows(other * tokens + first, count), 1, nullptr, true, sum);
                const TeamPart part{m_whole, team, first, count};
                m_loops.finishKeys(part.recurrence(), sum.someColumns(0, size), sum.someColumns(size, size),
                                   part.of(gradients.inputs));
            }
        });
    }

private:
    float *newState(size_t place)
    {
        return static_cast<float *>(m_spaces[place].bytes(m_whole.heads * m_whole.keySize * m_whole.valueSize * 4));
    }

    Matrix firstStatesOf(size_t index, const TeamPart &part) const
    {
        thread_local Scratch space;
        const RecurrentSequence &sequence = m_sequences[index];
        return part.statesFrom(sequence.prefix < 0 ? sequence.stored : m_lastStates[sequence.prefix], space);
    }

    template <typename Visit>
    void forEachPart(const std::vector<size_t> &indexes, const Visit &visit) const
    {
        forEachTask(std::ssize(indexes) * m_teams, [&](int64_t task) {
            const size_t index = indexes[task / m_teams];
            visit(index, TeamPart{m_whole, task % m_teams, m_sequences[index].start, m_sequences[index].length});
        });
    }

    const RecurrenceKernels &m_loops = *kernels().recurrence;
    const Recurrence &m_whole;
    std::span<const RecurrentSequence> m_sequences;
    int64_t m_teams;
    std::vector<std::vector<size_t>> m_depths; ///< the sequences at each
    std::vector<Scratch> m_spaces;
    std::vector<float *> m_lastStates; ///< null where nothing needs it
};

} // namespace

void recur(const Recurrence &recurrence, std::span<const RecurrentSequence> sequences, const Matrix &result)
{
    RecurrenceWork(recurrence, sequences).forward(&result);
}

void recurBack(const Recurrence &recurrence, std::span<const RecurrentSequence> sequences,
               const RecurrenceGradients &gradients)
{
    RecurrenceWork(recurrence, sequences).backward(gradients);
}

} // namespace luthier::cpu
