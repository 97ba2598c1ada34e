#pragma once

#include "core/engine/cpu/rowkernels.h"

namespace luthier::gpu {

using cpu::Matrix;

/// A sequence's cache of [2, key heads, capacity, size] in one layer.
struct CacheEntry {
    void *data;
    int64_t capacity;
    int64_t cached;
};

/// One new token of each sequence. All that changes from step to step is in the device's memory, as a graph needs.
struct Decoding {
    static constexpr int64_t largestHead = 256;

    Matrix queries;
    Matrix keys;
    Matrix values;
    Matrix result;
    const CacheEntry *caches;
    int64_t headSize;
    float scale;
    float softCap;
    int64_t window;
};

struct Kernels {
    cpu::RowKernels rows;
    /// Stores the keys and values, and attends to all that the caches then hold.
    void (*decode)(const Decoding &decoding);
};

} // namespace luthier::gpu
