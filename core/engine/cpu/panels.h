#pragma once

#include "core/engine/cpu/product.h"
#include "core/engine/cpu/scratch.h"

#include <c10/util/SmallVector.h>

#include <array>

namespace luthier::cpu {

/// A term, with its left side in the form that the kernels multiply.
struct PreparedTerm {
    Term term;
    bool byDots;
    float *integerNotes = nullptr;
};

/// As much of a term's right side as is packed at once.
struct Piece {
    const PreparedTerm *of = nullptr;
    int64_t firstOutput = 0;
    int64_t outputs = 0;
    int64_t firstInput = 0;
    int64_t inputs = 0;

    /// Whether it is worth packing while another piece is multiplied.
    bool isLarge() const { return !of->byDots && inputs > 128; }
    /// Whether it is so small that each tile of `other` had better take it along.
    bool leads(const Piece &other) const
    {
        const auto isPlain = [](const PreparedTerm *one) { return !one->byDots && !one->integerNotes; };
        return !isLarge() && isPlain(of) && isPlain(other.of) && of->term.left.format == other.of->term.left.format;
    }
    bool operator==(const Piece &) const = default;
};
using Pieces = c10::SmallVector<Piece, 16>;

/// Appends those of one panel of a term.
void listPieces(const PreparedTerm &term, int64_t firstOutput, int64_t outputs, Pieces &pieces);

/// One thread's packed pieces. A weight comes from main memory, and the rows of a piece lie too far apart to wait in
/// the cache together. So the next piece is fetched and packed a slice at a time, between the rows of the present one.
class Panels
{
public:
    struct Turn {
        int64_t firstRow;
        int64_t rows;
        Sums sums;
        const Piece *next = nullptr;
        std::span<const Piece> leading;
        const Ending *ending = nullptr; ///< with a panel's last piece, for these rows
    };

    /// This thread's. It forgets its pieces when `call` changes, as their memory may hold other values by then.
    /// With 0, it remembers none.
    static Panels &during(uint64_t call);

    void multiply(const Piece &piece, const Turn &turn);

private:
    struct Slot {
        Piece piece;
        Scratch space;
    };

    using PackedTerms = c10::SmallVector<PackedTerm, 4>;

    Panel panelIn(Slot &slot, const Piece &piece);
    PackedTerms packLeading(const Turn &turn);

    uint64_t m_call = 0;
    std::array<Slot, 3> m_slots; ///< two for large pieces
    Scratch m_leading;
    size_t m_latest = 0; ///< which of those was last packed ahead
};

} // namespace luthier::cpu
