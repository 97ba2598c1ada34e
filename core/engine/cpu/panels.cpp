#include "core/engine/cpu/panels.h"

#include "core/engine/cpu/instructions.h"

#include <algorithm>

namespace luthier::cpu {
namespace {

// Two panels of this many steps stay in a core's second cache, beside the sums.
constexpr int64_t mostSteps = 576;
constexpr int64_t sliceInputs = 64;

Matrix rightOf(const Piece &piece, int64_t first, int64_t count)
{
    const Term &term = piece.of->term;
    first += piece.firstInput;
    return term.rowsAre == RowsAre::Outputs
               ? term.right.someRows(piece.firstOutput, piece.outputs).someColumns(first, count)
               : term.right.someColumns(piece.firstOutput, piece.outputs).someRows(first, count);
}

Matrix leftOf(const Piece &piece, const Panels::Turn &turn)
{
    return piece.of->term.left.someColumns(piece.firstInput, piece.inputs).someRows(turn.firstRow, turn.rows);
}

void multiplyRows(const Piece &piece, const Multiplication &job)
{
    const Kernels &loops = kernels();
    const auto &[term, byDots, notes] = *piece.of;
    if (!byDots && !notes)
        return loops.multiply(job);
    const Matrix right = rightOf(piece, 0, piece.inputs);
    if (byDots)
        return notes ? loops.integerDots({job.terms->left, notes}, right, job.sums)
                     : loops.dots(job.terms->left, right, job.sums);
    loops.multiplyIntegers(job, notes, term.rowsAre == RowsAre::Outputs ? right.scales + right.firstRow : nullptr);
}

} // namespace

void listPieces(const PreparedTerm &term, int64_t firstOutput, int64_t outputs, Pieces &pieces)
{
    const Matrix &left = term.term.left;
    const int64_t most = mostSteps * 4 / (term.integerNotes ? kernels().integerBytes : bytesEach(left.format));
    const int64_t parts = term.byDots ? 1 : (left.columns + most - 1) / most;
    const int64_t each = roundedUp((left.columns + parts - 1) / parts, term.integerNotes ? integerBlock : sliceInputs);
    for (int64_t first = 0; first < left.columns; first += each)
        pieces.push_back({&term, firstOutput, outputs, first, std::min(each, left.columns - first)});
}

Panels &Panels::during(uint64_t call)
{
    thread_local Panels panels;
    if (std::exchange(panels.m_call, call) != call)
        std::ranges::for_each(panels.m_slots, [](Slot &slot) { slot.piece = {}; });
    return panels;
}

Panel Panels::panelIn(Slot &slot, const Piece &piece)
{
    slot.piece = piece;
    return {slot.space.bytes(mostSteps * panelWidth * 4), piece.of->term.left.format, piece.inputs};
}

Panels::PackedTerms Panels::packLeading(const Turn &turn)
{
    const auto bytesOf = [](const Piece &piece) { return piece.inputs * panelWidth * 4; };
    int64_t total = 0;
    for (const Piece &piece : turn.leading)
        total += bytesOf(piece);
    auto *place = static_cast<char *>(m_leading.bytes(total));
    PackedTerms terms;
    for (const Piece &piece : turn.leading) {
        const Term &term = piece.of->term;
        kernels().pack(rightOf(piece, 0, piece.inputs), term.rowsAre, {place, term.left.format, piece.inputs}, 0);
        terms.push_back({leftOf(piece, turn), std::exchange(place, place + bytesOf(piece))});
    }
    return terms;
}

void Panels::multiply(const Piece &piece, const Turn &turn)
{
    const Kernels &loops = kernels();
    auto *slot = std::ranges::find(m_slots, piece, &Slot::piece);
    const bool isPacked = m_call != 0 && slot != m_slots.end();
    if (!isPacked)
        slot = &m_slots[piece.isLarge() ? 1 - m_latest : 2];
    const Panel panel = panelIn(*slot, piece);
    if (!isPacked && !piece.of->byDots)
        loops.pack(rightOf(piece, 0, piece.inputs), piece.of->term.rowsAre, panel, 0);

    const Piece *next = turn.next && *turn.next != piece ? turn.next : nullptr;
    if (next)
        m_latest = slot == m_slots.data() ? 1 : 0;
    const Panel nextPanel = next ? panelIn(m_slots[m_latest], *next) : Panel{};
    const int64_t slices = next ? (next->inputs + sliceInputs - 1) / sliceInputs : 0;
    const int64_t tiles = (turn.rows + tileRows - 1) / tileRows;
    const int64_t groups = piece.of->byDots ? 1 : std::min(tiles, std::max(slices, turn.ending ? tiles / 8 + 1 : 1));
    PackedTerms terms = packLeading(turn);
    terms.push_back({leftOf(piece, turn), panel.data});
    const Ending *ending = turn.ending;
    Multiplication job{terms.data(), std::ssize(terms), piece.outputs, turn.sums,
                       piece.of->byDots || piece.outputs % 16 != 0 ? nullptr : ending};

    for (int64_t group = 0; group < groups; ++group) {
        job.firstRow = tiles * group / groups * tileRows;
        job.rows = std::min(turn.rows, tiles * (group + 1) / groups * tileRows) - job.firstRow;
        const int64_t firstInput = slices * group / groups * sliceInputs;
        const int64_t inputs =
            next ? std::min(next->inputs, slices * (group + 1) / groups * sliceInputs) - firstInput : 0;
        const Matrix slice = inputs > 0 ? rightOf(*next, firstInput, inputs) : Matrix();
        // A tile stores its rows at once, so those of the next group are asked for.
        const int64_t done = job.firstRow + job.rows;
        job.upcoming = {Prefetch::of(slice),
                        ending ? Prefetch::of(ending->result.someRows(done, std::min(job.rows, turn.rows - done)))
                               : Prefetch()};
        multiplyRows(piece, job);
        if (inputs > 0)
            loops.pack(slice, next->of->term.rowsAre, nextPanel, firstInput);
    }
    if (ending && !job.ending)
        loops.convert({turn.sums.data, Format::Float, turn.rows, piece.outputs, turn.sums.stride}, ending->scale,
                      ending->bias, ending->adds, ending->result);
}

} // namespace luthier::cpu
