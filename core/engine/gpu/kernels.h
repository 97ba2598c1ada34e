#pragma once

// What Luthier's own CUDA kernels do. All pointers are to the GPU's memory, unless it says otherwise.

#include "core/engine/cpu/mixerkernels.h"
#include "core/engine/cpu/rowkernels.h"

namespace luthier::gpu {

using cpu::Matrix;

/// A sequence's cache of [layers, 2, key heads, capacity, size]. All zeros stand for a row that only fills a batch up.
struct CacheEntry {
    void *data;
    int64_t capacity;
    int64_t cached;
};

/// One new token of each sequence. All that changes from step to step is in the device's memory, as a graph needs.
struct Decoding {
    static constexpr int64_t largestHead = 1024;

    Matrix queries;
    Matrix keys;
    Matrix values;
    Matrix result;
    /// Each head's keys are cut into `splits` stretches. These fp32 matrices have a row for each stretch of each head:
    /// its weighted values, and its largest score with the sum of its weights.
    Matrix partialValues;
    Matrix partialTotals;
    int64_t splits; ///< a power of two, up to 32
    const CacheEntry *caches;
    int64_t layer;
    int64_t headSize;
    float scale;
    float softCap;
    int64_t window;
    const float *sinks; ///< null, or one for each head
};

/// The products of some queries with a stretch of keys. Rows go by key head, then query, then the heads that share it.
struct Band {
    Matrix scores; ///< fp32, before the scale and the cap
    Matrix weights;
    const int32_t *sights; ///< for each query, the first key that it sees, and one past the last
    int64_t queries;
    int64_t sharingHeads;
    int64_t firstKey;
    float scale;
    float softCap;
    const float *sinks; ///< null, or one for each head
};

struct HeadRows {
    Matrix logits; ///< before the scale, the cap and the temperature
    const int64_t *targets;
    float *logProbabilities;
    float scale;
    float softCap;
    float temperature;
    /// Replaces the logits by probability less one-hot target, times the cap's slope.
    bool leavesSlope;
};

/// A matrix that is zero but for a few dense fp32 ones, which do not overlap.
struct Mosaic {
    static constexpr int mostTiles = 3;
    struct Tile {
        float *data;
        int64_t firstRow;
        int64_t rows;
        int64_t firstColumn;
        int64_t columns;
        float scale;
    };

    Matrix whole;
    Tile tiles[mostTiles];
};

/// ops::keyedDropout() with several salts. The copies of a row lie side by side.
struct Dropping {
    const int64_t *rowKeys;
    uint32_t salts[Mosaic::mostTiles];
    double probability;
};

using cpu::Rescaling;

/// A flat run of trained values. Its moments may be in pinned memory: fp32, or bytes if they have scales.
struct MomentRun {
    static constexpr int64_t blockSize = 256;

    float *values;
    const float *gradients;
    void *means;
    void *squares;
    float *meanScales;
    float *squareScales;
    int64_t count;
    int64_t firstBlock; ///< counted over all runs
    double weightDecay;
};

struct AdamStep {
    const MomentRun *runs;
    int64_t runCount;
    int64_t blocks;
    float learningRate;
    float meanFading; ///< 1 - beta
    float squareFading;
    float epsilon;
    float meanCorrection; ///< 1 - beta ^ step
    float squareCorrection;
    float roundingPhase;
};

struct RecurrenceKernels;

/// For rows that are sorted by group: one past each group's last.
struct GroupEnds {
    const int32_t *ends;
    int64_t count;
};

/// result = scale · left · rightᵀ + bias, or that added to it. Each group has an equal share of the rows of `right`,
/// which is of any format, and of the bias, which may be null.
struct GroupedProduct {
    GroupEnds groups;
    Matrix left;
    Matrix right;
    Matrix result;
    const float *bias;
    float scale;
    bool isBack; ///< then `right` is not transposed
    bool adds;
};

/// `shares` are fp32 matrices of any height, whose rows add up to a gradient. No kernel adds atomically, so each gives
/// the same bits every time.
struct Kernels {
    /// `expand` also takes int8.
    cpu::RowKernels rows;
    cpu::MixerKernels mixers;
    void (*normWeightShares)(const Matrix &x, const Matrix &dy, float epsilon, const Matrix &shares);

    /// Stores the keys and values, and attends to all that the caches then hold.
    void (*decode)(const Decoding &decoding);
    void (*weighBand)(const Band &band);
    /// The same, and from the weights' fp32 gradient that of the raw scores, and of each row's sink unless that is
    /// null.
    void (*weighBandBack)(const Band &band, const Matrix &dWeights, const Matrix &dScores, float *dSinks);

    const RecurrenceKernels *recurrence;

    void (*scoreTargets)(const HeadRows &rows);

    /// Fills two whole matrices from their tiles, or adds to the tiles from them, times the tiles' scales.
    void (*layTiles)(const Mosaic &first, const Mosaic &second);
    void (*addToTiles)(const Mosaic &first, const Mosaic &second);
    void (*drop)(const Dropping &dropping, const Matrix &x, const Matrix &copies);
    void (*dropBack)(const Dropping &dropping, const Matrix &dCopies, const Matrix &dx);
    void (*rescale)(const Rescaling &rescaling, const Matrix &result);
    void (*rescaleBack)(const Rescaling &rescaling, const Matrix &dResult, const Matrix &dy, const Matrix &shares);

    void (*multiplyGroups)(const GroupedProduct &product);
    /// Adds each group's dyᵀ · x to its share of `sum`, which is fp32.
    void (*addGroupGradients)(const GroupEnds &groups, const Matrix &dy, const Matrix &x, const Matrix &sum);
    /// Each row of the result is the sum of equally many rows, by their places, times their weights unless null.
    void (*collectRows)(const Matrix &rows, const int64_t *places, const float *weights, const Matrix &result);

    void (*adamW)(const AdamStep &step);
};

} // namespace luthier::gpu
