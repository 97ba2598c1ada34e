#pragma once

#include "core/engine/cpu/matrix.h"

namespace luthier::cpu {

/// A causal depthwise convolution over the rows of a batch.
struct Convolution {
    static constexpr int mostTaps = 8;

    /// What comes before a row. It begins as a row of ops::cacheTable() does.
    struct Link {
        float *state;     ///< or null for zeros: its sequence's inputs before this batch, [taps - 1, channels]
        int64_t previous; ///< a row, or -1
        int64_t closes;   ///< 1 for the last row of a sequence
    };
    /// A row whose sum has another row's input in it, `lag` tokens later.
    struct Reader {
        int32_t row;
        int32_t lag;
    };

    /// With gates it has three parts: a factor of the input, a factor of the result, and the input.
    Matrix x;
    int64_t channels;
    int taps;
    const float *weights; ///< [taps, channels], the longest lag first
    const float *bias;    ///< may be null
    bool hasSilu;
    bool hasGates;
    const Link *links;
    /// Only on a GPU: each row is a sequence of its own, and only the links' states count, from this offset on.
    bool isOneEach;
    int64_t stateOffset;
};

/// An RMS norm over each run of `size` values, and a factor of SiLU(gate).
struct GatedNorm {
    Matrix x;
    Matrix gate;
    const float *weights; ///< they repeat along a row
    int64_t weightCount;  ///< a multiple of the size
    int64_t size;
    float epsilon;
    bool gatesFirst; ///< before the norm, rather than after it
};

/// What surrounds a recurrence, in fp32 and rounded once. A call computes the rows that its last matrix has, and takes
/// the others whole. The CUDA module fills the same table.
struct MixerKernels {
    void (*convolve)(const Convolution &convolution, const Matrix &y);
    /// Moves the states on, once all rows are convolved. `rows` are some of x.
    void (*storeInputs)(const Convolution &convolution, const Matrix &rows);
    /// The gradient of the sums, and in `dx` that of the result's factor.
    void (*convolveBackToSums)(const Convolution &convolution, const Matrix &dy, const Matrix &dx, const Matrix &dSums);
    /// The rest of `dx`. A row's readers lie from its index in `firstReaders` to the next row's.
    void (*convolveBackToInputs)(const Convolution &convolution, const Matrix &dSums, const int32_t *firstReaders,
                                 const Convolution::Reader *readers, const Matrix &dx);
    /// Each row of the fp32 `shares` receives the gradient of the weights and then of the bias, over `rowsEach` rows.
    void (*tapShares)(const Convolution &convolution, const Matrix &dSums, int64_t rowsEach, const Matrix &shares);

    void (*gatedNorm)(const GatedNorm &norm, const Matrix &y);
    /// `dWeights`, if it has data, is fp32 and receives each value's share of its weight's gradient.
    void (*gatedNormBack)(const GatedNorm &norm, const Matrix &dy, const Matrix &dWeights, const Matrix &dGate,
                          const Matrix &dx);
};

} // namespace luthier::cpu
