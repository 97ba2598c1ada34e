#pragma once

#include "core/engine/ops/segments.h"

namespace luthier::ops {

/// Each value head has a state S of [key size, value size]. A token multiplies it by exp(its log decay), adds
/// strength · k zᵀ, and gives Sᵀq + skip · v. The rules differ in z.
enum class RecurrenceRule {
    /// Gated DeltaNet (Yang et al., 2025): z = v - Sᵀk. First q and k are scaled to length 1, and q by 1 / √key size.
    Delta,
    /// Mamba-2 (Dao and Gu, 2024): z = v. Its C, B, x, Δ and D are q, k, v, the strength and the skip.
    StateSpace,
};

struct RecurrenceInputs {
    at::Tensor queries;   ///< [tokens, key heads, key size]; a key head serves consecutive value heads
    at::Tensor keys;      ///< the same
    at::Tensor values;    ///< [tokens, heads, value size]
    at::Tensor logDecays; ///< fp32 [tokens, heads], at most 0
    at::Tensor strengths; ///< fp32 [tokens, heads]; from 0 to 2 under the delta rule
    at::Tensor skips;     ///< fp32 [heads], or none
};

/// Has the shape and type of the values. States are [heads, key size, value size]. Only the inputs are kept for the
/// backward pass.
at::Tensor recur(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule);

namespace reference {
/// Token by token.
at::Tensor recur(const RecurrenceInputs &inputs, const StateSegments &segments, RecurrenceRule rule);
} // namespace reference

} // namespace luthier::ops
