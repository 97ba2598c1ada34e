#pragma once

#include "core/engine/cpu/mixerkernels.h"
#include "core/engine/cpu/rowkernels.h"

namespace luthier::cpu {

/// A product is made this many outputs at a time.
constexpr int64_t panelWidth = 64;
/// And this many rows at a time.
constexpr int tileRows = 6;
/// Products of integers give each row of activations a scale for this many of its values.
constexpr int64_t integerBlock = 192;

/// What the rows of a product's right side are.
enum class RowsAre { Outputs, Inputs };

/// Where a kernel leaves fp32 sums. It may overwrite columns up to the next multiple of 16.
struct Sums {
    float *data;
    int64_t stride;
    bool adds;
};

/// Activations as integers of Kernels::integerBytes. For each row and block, `notes` has a scale and the sum of the
/// integers.
struct IntegerRows {
    Matrix values; ///< its stride is a multiple of integerBlock
    float *notes;
};

/// Rows of memory that a product asks for while it multiplies, so that they have arrived when they are needed.
struct Prefetch {
    const char *start = nullptr;
    int64_t rows = 0;
    int64_t rowBytes = 0;
    int64_t strideBytes = 0;

    [[gnu::always_inline]] static Prefetch of(const Matrix &x)
    {
        const int64_t bits = bitsOf(x.format);
        if (x.rows == 0)
            return {};
        return {static_cast<const char *>(x.data) + x.indexOf(0) * bits / 8, x.rows, x.columns * bits / 8,
                x.stride * bits / 8};
    }
};

struct Upcoming {
    Prefetch right; ///< what is packed next
    Prefetch result;
};

/// At most panelWidth outputs of a right side, laid out for multiply().
struct Panel {
    void *data = nullptr;
    Format format = Format::Float;
    int64_t inputs = 0;
};

struct Exponentials {
    float largest;
    float sum;
};

struct RecurrenceKernels;

/// The inner loops, for one instruction set and one thread. Activations are Float or Bf16.
struct Kernels {
    bool multipliesBf16;
    /// The size of the integers that multiply 8-bit weights faster than floats do: 1, 2, or 0 if there are none.
    int64_t integerBytes;
    /// Up to this many rows, packing a weight costs more than it saves.
    int64_t fewRows;

    /// `right` has the panel's inputs from `firstInput` on, which is a multiple of 64.
    void (*pack)(const Matrix &right, RowsAre rowsAre, const Panel &panel, int64_t firstInput);
    void (*multiply)(const Matrix &left, const void *panel, int64_t outputs, const Sums &sums,
                     const Upcoming &upcoming);
    /// left · rightᵀ with no packing, for a few rows of a multiple of 64 values.
    void (*dots)(const Matrix &left, const Matrix &right, const Sums &sums);
    /// `factors`, if given, multiplies each column first.
    void (*toIntegers)(const Matrix &from, const float *factors, const IntegerRows &to);
    /// `factors`, if given, multiplies each output.
    void (*multiplyIntegers)(const IntegerRows &left, const void *panel, int64_t outputs, const float *factors,
                             const Sums &sums, const Upcoming &upcoming);
    /// As dots(), for an Int8 right side. Only for integers of 2 bytes.
    void (*integerDots)(const IntegerRows &left, const Matrix &right, const Sums &sums);

    /// to = from · scale + bias, or that added to it. `bias` may be null.
    void (*convert)(const Matrix &from, float scale, const float *bias, bool adds, const Matrix &to);
    void (*transpose)(const Matrix &from, const Matrix &to);

    RowKernels rows;
    MixerKernels mixers;
    const RecurrenceKernels *recurrence;

    /// A gate with nothing to multiply.
    void (*activate)(const Matrix &x, GateShape shape, const Matrix &y);
    void (*tanh)(float *values, int64_t count, float factor);
    /// weights = exp((scores - largest) · factor), with 0 outside [first, end). The two may be the same row.
    Exponentials (*exponentials)(const float *scores, int64_t count, int64_t first, int64_t end, float factor,
                                 float *weights);
    /// Writes one row: weights · factor, times (upstream - its weighted mean) and (1 - tanhs²) where those are given.
    void (*weigh)(const float *weights, float factor, const float *upstream, const float *tanhs, const Matrix &to);
};

extern const Kernels genericKernels, avx2Kernels, avx512Kernels, avx512vnniKernels, avx512bf16Kernels;

} // namespace luthier::cpu
