#pragma once

#include "core/engine/cpu/matrix.h"
#include "core/model/activation.h"

namespace luthier::cpu {

/// SiLU and GELU's tanh form are both x · sigmoid(inner(x)). A gate multiplies that of capped(gate) by factor(up).
struct GateShape {
    float linear;
    float cubic;
    float limit = __builtin_inff();
    float upOffset = 0;

    [[gnu::always_inline]] static constexpr GateShape of(Activation activation, GateClamp clamp = {})
    {
        constexpr float gelu = 1.5957691216F; // 2 √(2/π)
        if (clamp.limit > 0)
            return {clamp.sharpness, 0, clamp.limit, 1};
        return activation == Activation::Silu ? GateShape{1, 0} : GateShape{gelu, gelu * 0.044715F};
    }
    /// What is not a number stays so.
    template <typename T>
    [[gnu::always_inline]] constexpr T capped(T x) const
    {
        return x > limit ? T{} + limit : x;
    }
    template <typename T>
    [[gnu::always_inline]] constexpr T factor(T up) const
    {
        return upOffset - capped(-capped(up));
    }
    /// No gradient passes a value that was capped.
    template <typename T>
    [[gnu::always_inline]] constexpr T unlessCapped(T x, T gradient) const
    {
        return x > limit ? T{} : gradient;
    }
    template <typename T>
    [[gnu::always_inline]] constexpr T inner(T x) const
    {
        return x * (linear + cubic * x * x);
    }
    template <typename T>
    [[gnu::always_inline]] constexpr T innerSlope(T x) const
    {
        return linear + 3 * cubic * x * x;
    }
};

/// (y - bias) · factor + bias, by column. The bias may be null.
struct Rescaling {
    Matrix y;
    const float *factors;
    const float *bias;
};

/// The hash of ops::keyedDropout(), for 32 bits or a vector of them.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits scrambled(Bits bits)
{
    bits = (bits ^ bits >> 16) * 0x45D9F3BU;
    return (bits ^ bits >> 16) * 0x45D9F3BU;
}

/// What is done to each row of activations on its own, in fp32 and rounded once. The activations of a call have one
/// format. The CUDA module fills the same table, for matrices in a GPU's memory.
struct RowKernels {
    /// Over each run of `size` values.
    void (*rmsNorm)(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &y);
    /// `dWeight`, which only a CPU takes, may be null, and is added to.
    void (*rmsNormBack)(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &dy,
                        const Matrix &dx, float *dWeight);
    void (*rotate)(const Matrix &x, int64_t size, const Matrix &cos, const Matrix &sin, float direction,
                   const Matrix &y);
    void (*gate)(const Matrix &gateAndUp, GateShape shape, const Matrix &y);
    void (*gateBack)(const Matrix &gateAndUp, GateShape shape, const Matrix &dy, const Matrix &dx);
    /// From a quantised format.
    void (*expand)(const Matrix &from, const Matrix &to);
};

} // namespace luthier::cpu
