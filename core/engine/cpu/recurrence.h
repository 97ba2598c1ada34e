#pragma once

// The recurrence of ops::recur(), a chunk of tokens at a time. Q, K, V and Y have a row for each token of the chunk,
// and S is the state before it. Γᵢⱼ is the decay from token j to token i, or 0 if j comes later; γᵢ is that from the
// chunk's start; β is the strength; B = Γ diag(β); and f is B's last row. All decays are at most 1, so none overflows.
//
//   Z  = V, or under the delta rule N (V - γ K S), where N = (I + KKᵀ ∘ B below the diagonal)⁻¹
//   Y  = γ Q S + (QKᵀ ∘ B) Z
//   S' = γₙ S + Kᵀ f Z
//
// The backward pass makes each chunk's S, Z and N again, and then goes from the last chunk to the first:
//
//   dV = Nᵀ ((QKᵀ ∘ B)ᵀ dY + f K dS')
//   L  = dY, and under the delta rule -dV below it; X = Q, and likewise K below it
//   dX = γ L Sᵀ + (L Zᵀ ∘ B) K, and dK also gets (L Zᵀ ∘ B)ᵀ X + f Z dS'ᵀ
//   dS = γₙ dS' + Xᵀ γ L
//
// The gradient of a token's log decay is the sum of the terms that span that token. It is not taken as a difference of
// running sums, which would lose it where decays are strong.

#include "core/engine/cpu/matrix.h"

#include <span>

namespace luthier::cpu {

/// Each has a row for each token, with its heads side by side. The last two are fp32.
struct RecurrenceRows {
    Matrix queries;
    Matrix keys;
    Matrix values;
    Matrix logDecays;
    Matrix strengths;
};

struct Recurrence {
    /// Added to the square of a query's or key's length.
    static constexpr float epsilon = 1e-6F;
    /// A team is up to this many heads of one key head, which share the work on its queries and keys.
    static constexpr int64_t teamSize = 4;

    RecurrenceRows inputs;
    const float *skips; ///< may be null
    int64_t keyHeads;
    int64_t heads;
    int64_t keySize;
    int64_t valueSize;
    bool isDelta;

    [[gnu::always_inline]] constexpr int64_t headsPerKey() const { return heads / keyHeads; }
    [[gnu::always_inline]] constexpr int64_t teamsPerKey() const { return (headsPerKey() + teamSize - 1) / teamSize; }
};

struct RecurrenceGradients {
    Matrix upstream;
    RecurrenceRows inputs;
    Matrix skips; ///< fp32, with each token's share; filled only if there are skips
};

/// Which of a sequence's states matter, beside those between its chunks. Short sequences would spend most of their time
/// on these two.
struct OuterStates {
    bool hasFirst; ///< or else it is zeros
    bool hasLast;  ///< or else nothing reads it
};

/// Its heirs are the sequences whose prefix it is. An index of -1 stands for none.
struct RecurrentSequence {
    int64_t start;
    int64_t length;
    float *stored; ///< the state that it updates, or null
    int64_t prefix = -1;
    int64_t depth = 0; ///< how many prefixes come before it
    int64_t firstHeir = -1;
    int64_t nextHeir = -1; ///< of its prefix

    /// Then it needs no chunk.
    [[gnu::always_inline]] constexpr bool isOneStep() const { return length == 1 && stored && firstHeir < 0; }
    [[gnu::always_inline]] constexpr OuterStates outerStates() const
    {
        return {stored || prefix >= 0 || length == 0, stored || firstHeir >= 0 || length == 0};
    }
};

/// For one team's part of one sequence, on one thread. Its heads' states are fp32, one below the other, in rows that
/// have room for whole vectors.
struct RecurrenceKernels {
    int64_t (*scratchBytes)(const Recurrence &part, bool isBack);
    /// `result` may be null.
    void (*advance)(const Recurrence &part, OuterStates outer, const Matrix &states, const Matrix *result,
                    void *scratch);
    /// Overwrites the states, and takes their gradient from the end to the start. If `sharesKeys`, the gradients of
    /// the queries and keys still have to be summed over the teams, and go through finishKeys().
    void (*advanceBack)(const Recurrence &part, OuterStates outer, const Matrix &states, const Matrix &dStates,
                        const RecurrenceGradients &gradients, bool sharesKeys, void *scratch);
    void (*finishKeys)(const Recurrence &part, const Matrix &dQueries, const Matrix &dKeys, const RecurrenceRows &to);
    /// For one token. The states' rows need no room.
    void (*step)(const Recurrence &part, const Matrix &states, const Matrix &result, void *scratch);
};

void recur(const Recurrence &recurrence, std::span<const RecurrentSequence> sequences, const Matrix &result);
/// No sequence may have a stored state.
void recurBack(const Recurrence &recurrence, std::span<const RecurrentSequence> sequences,
               const RecurrenceGradients &gradients);

} // namespace luthier::cpu
