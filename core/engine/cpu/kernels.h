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

/// Rows of activations, and the panel that they are multiplied by.
struct PackedTerm {
    Matrix left;
    const void *panel = nullptr;
};

/// What becomes of whole sums: result = scale · sums + bias, or that added to it. `bias` may be null.
struct Ending {
    Matrix result;
    float scale = 1;
    const float *bias = nullptr;
    bool adds = false;
};

/// Some rows of a sum of products, for the outputs of one panel. The rows count from the start of each matrix.
struct Multiplication {
    const PackedTerm *terms; ///< their left sides have one format
    int64_t termCount;
    int64_t outputs;
    Sums sums;
    const Ending *ending =
        nullptr; ///< if given, it takes the place of storing the sums; the outputs are a multiple of 16
    int64_t firstRow = 0;
    int64_t rows = 0;
    Upcoming upcoming{};
};

/// Which values of each row a dropout sets to zero.
struct DropMask {
    const int64_t *rowKeys;
    uint32_t salt;
    uint32_t threshold;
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
    void (*multiply)(const Multiplication &job);
    /// left · rightᵀ with no packing, for a few rows of a multiple of 64 values.
    void (*dots)(const Matrix &left, const Matrix &right, const Sums &sums);
    /// `factors`, if given, multiplies each column first.
    void (*toIntegers)(const Matrix &from, const float *factors, const IntegerRows &to);
    /// For one term, whose left side has these notes. `factors`, if given, multiplies each output.
    void (*multiplyIntegers)(const Multiplication &job, float *notes, const float *factors);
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
    /// to = from · gain where the mask keeps a value and 0 elsewhere, or that added to it.
    void (*drop)(const Matrix &from, const DropMask &mask, float gain, bool adds, const Matrix &to);
    void (*rescale)(const Rescaling &rescaling, const Matrix &result);
    /// It adds to `dFactors`.
    void (*rescaleBack)(const Rescaling &rescaling, const Matrix &dResult, const Matrix &dy, float *dFactors);
    void (*tanh)(float *values, int64_t count, float factor);
    /// weights = exp((scores - largest) · factor), with 0 outside [first, end). The two may be the same row.
    Exponentials (*exponentials)(const float *scores, int64_t count, int64_t first, int64_t end, float factor,
                                 float *weights);
    /// Writes one row: weights · factor, times (upstream - its weighted mean) and (1 - tanhs²) where those are given.
    void (*weigh)(const float *weights, float factor, const float *upstream, const float *tanhs, const Matrix &to);
};

extern const Kernels genericKernels, avx2Kernels, avx512Kernels, avx512vnniKernels, avx512bf16Kernels;

} // namespace luthier::cpu
