#pragma once

// Around LoRA's products: dropout, and DoRA's magnitudes.

#include "core/engine/cpu/isa/vec.h"

namespace luthier::cpu {
namespace {

void drop(const Matrix &from, const DropMask &mask, float gain, bool adds, const Matrix &to)
{
    constexpr int64_t width = 2048; // the columns whose hashes are kept at once
    Words ofColumns[width / lanes];
    withType(from.format, [&, threshold = mask.threshold, gain, adds]<typename T>(T) {
        for (int64_t first = 0; first < to.columns; first += width) {
            const int64_t size = lesser(width, to.columns - first);
            for (int64_t i = 0; i < size; i += lanes)
                ofColumns[i / lanes] = scrambled(bits<Words>(laneIndex + static_cast<int32_t>(first + i)));
            for (int64_t row = 0; row < to.rows; ++row) {
                const uint32_t ofRow = scrambled(static_cast<uint32_t>(mask.rowKeys[row]) ^ mask.salt);
                const T *source = from.row<T>(row) + first;
                T *target = to.row<T>(row) + first;
                forEachVec(size, [=, hashes = &ofColumns[0]](int64_t i, int64_t count) ALWAYS_INLINE {
                    const Vec value = load(source + i, count) * gain;
                    const Vec kept = scrambled(ofRow ^ hashes[i / lanes]) < threshold ? Vec{} : value;
                    store(target + i, adds ? kept + load(target + i, count) : kept, count);
                });
            }
        }
    });
}

void rescale(const Rescaling &rescaling, const Matrix &result)
{
    withType(result.format, [&, factors = rescaling.factors, bias = rescaling.bias]<typename T>(T) {
        for (int64_t row = 0; row < result.rows; ++row) {
            forEachVec(result.columns, [=, y = rescaling.y.row<T>(row),
                                        target = result.row<T>(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                const Vec offset = bias ? load(bias + i, count) : Vec{};
                store(target + i, (load(y + i, count) - offset) * load(factors + i, count) + offset, count);
            });
        }
    });
}

void rescaleBack(const Rescaling &rescaling, const Matrix &dResult, const Matrix &dy, float *dFactors)
{
    withType(dy.format, [&, factors = rescaling.factors, bias = rescaling.bias]<typename T>(T) {
        for (int64_t row = 0; row < dy.rows; ++row) {
            forEachVec(dy.columns, [=, y = rescaling.y.row<T>(row), upstream = dResult.row<T>(row),
                                    target = dy.row<T>(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                const Vec slope = load(upstream + i, count);
                const Vec unbiased = load(y + i, count) - (bias ? load(bias + i, count) : Vec{});
                store(dFactors + i, load(dFactors + i, count) + slope * unbiased, count);
                store(target + i, slope * load(factors + i, count), count);
            });
        }
    });
}

} // namespace
} // namespace luthier::cpu
