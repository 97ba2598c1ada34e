#pragma once

#include "core/engine/cpu/matrix.h"
#include "core/model/activation.h"

namespace luthier::cpu {

/// SiLU and GELU's tanh form are both x · sigmoid(inner(x)).
struct GateShape {
    float linear;
    float cubic;

    [[gnu::always_inline]] static constexpr GateShape of(Activation activation)
    {
        constexpr float gelu = 1.5957691216F; // 2 √(2/π)
        return activation == Activation::Silu ? GateShape{1, 0} : GateShape{gelu, gelu * 0.044715F};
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
    /// For SiLU and GELU's tanh form.
    void (*gate)(const Matrix &gateAndUp, Activation activation, const Matrix &y);
    void (*gateBack)(const Matrix &gateAndUp, Activation activation, const Matrix &dy, const Matrix &dx);
    /// From NF4.
    void (*expand)(const Matrix &from, const Matrix &to);
};

} // namespace luthier::cpu
