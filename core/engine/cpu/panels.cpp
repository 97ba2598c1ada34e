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

void multiplyRows(const Piece &piece, const Panel &panel, const Matrix &left, const Sums &sums,
                  const Upcoming &upcoming)
{
    const Kernels &loops = kernels();
    const auto &[term, byDots, notes] = *piece.of;
    const Matrix right = rightOf(piece, 0, piece.inputs);
    if (byDots)
        return notes ? loops.integerDots({left, notes}, right, sums) : loops.dots(left, right, sums);
    if (!notes)
        return loops.multiply(left, panel.data, piece.outputs, sums, upcoming);
    loops.multiplyIntegers({left, notes}, panel.data, piece.outputs,
                           term.rowsAre == RowsAre::Outputs ? right.scales + right.firstRow : nullptr, sums, upcoming);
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
    const int64_t groups = piece.of->byDots ? 1 : std::min(tiles, std::max(slices, turn.finished ? tiles / 8 + 1 : 1));
    const Matrix left = piece.of->term.left.someColumns(piece.firstInput, piece.inputs);

    for (int64_t group = 0; group < groups; ++group) {
        const int64_t first = tiles * group / groups * tileRows;
        const int64_t rows = std::min(turn.rows, tiles * (group + 1) / groups * tileRows) - first;
        const Sums sums{turn.sums.data + first * turn.sums.stride, turn.sums.stride, turn.sums.adds};
        const Matrix result = turn.result.someRows(first, turn.finished ? rows : 0);
        const int64_t firstInput = slices * group / groups * sliceInputs;
        const int64_t inputs =
            next ? std::min(next->inputs, slices * (group + 1) / groups * sliceInputs) - firstInput : 0;
        const Matrix slice = inputs > 0 ? rightOf(*next, firstInput, inputs) : Matrix();

        multiplyRows(piece, panel, left.someRows(turn.firstRow + first, rows), sums,
                     {Prefetch::of(slice), Prefetch::of(result)});
        if (inputs > 0)
            loops.pack(slice, next->of->term.rowsAre, nextPanel, firstInput);
        if (const Product *product = turn.finished) {
            const int64_t firstColumn = turn.result.firstColumn - product->result.firstColumn;
            loops.convert({sums.data, Format::Float, rows, piece.outputs, sums.stride}, product->scale,
                          product->bias ? product->bias + firstColumn : nullptr, product->adds, result);
        }
    }
}

} // namespace luthier::cpu
