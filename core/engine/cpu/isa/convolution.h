#pragma once

#include "core/engine/cpu/isa/vec.h"

namespace luthier::cpu {
namespace {

ALWAYS_INLINE inline Vec siluSlope(Vec x, Vec opening)
{
    return opening * (1 + x * (1 - opening));
}

/// The inputs in one row's sum. The first `fresh` lags are rows of the batch, and the rest are in the state.
template <typename T>
struct TapWindow {
    const Convolution convolution;
    const T *rows[Convolution::mostTaps];
    int fresh = 0;
    float *state = nullptr;

    ALWAYS_INLINE TapWindow(const Convolution &of, int64_t row)
        : convolution(of)
    {
        for (; row >= 0 && fresh < of.taps; row = of.links[row].previous) {
            rows[fresh++] = of.x.row<T>(row);
            state = of.links[row].state;
        }
    }

    /// How many lags have an input.
    ALWAYS_INLINE int depth() const { return state ? convolution.taps : fresh; }

    ALWAYS_INLINE Vec input(int lag, int64_t i, int64_t count) const
    {
        const int64_t channels = convolution.channels;
        if (lag >= fresh) [[unlikely]]
            return load(state + (convolution.taps - 2 - lag + fresh) * channels + i, count);
        const Vec first = load(rows[lag] + i, count);
        return convolution.hasGates ? first * load(rows[lag] + 2 * channels + i, count) : first;
    }

    ALWAYS_INLINE Vec sum(int64_t i, int64_t count) const
    {
        Vec total = convolution.bias ? load(convolution.bias + i, count) : Vec{};
        const float *weight = convolution.weights + convolution.taps * convolution.channels + i;
        for (int lag = 0, end = depth(); lag < end; ++lag)
            total += load(weight -= convolution.channels, count) * input(lag, i, count);
        return total;
    }
};

/// Calls visit(type, window, row of the batch) for each of some rows.
template <typename Visit>
ALWAYS_INLINE inline void forEachWindow(const Convolution &convolution, int64_t first, int64_t count,
                                        const Visit &visit)
{
    withType(convolution.x.format, [&]<typename T>(T type) {
        for (int64_t row = first; row < first + count; ++row)
            visit(type, TapWindow<T>(convolution, row), row);
    });
}

void convolve(const Convolution &convolution, const Matrix &y)
{
    forEachWindow(convolution, y.firstRow, y.rows, [&]<typename T>(T, const TapWindow<T> window, int64_t row) {
        const Convolution &own = window.convolution;
        forEachVec(own.channels, [&, output = y.row<T>(row - y.firstRow)](int64_t i, int64_t count) ALWAYS_INLINE {
            Vec value = window.sum(i, count);
            if (own.hasSilu)
                value *= sigmoid(value);
            store(output + i, own.hasGates ? value * load(window.rows[0] + own.channels + i, count) : value, count);
        });
    });
}

void storeInputs(const Convolution &convolution, const Matrix &rows)
{
    forEachWindow(convolution, rows.firstRow, rows.rows, [&]<typename T>(T, const TapWindow<T> window, int64_t row) {
        if (!convolution.links[row].state || convolution.links[row].closes == 0)
            return;
        float *target = convolution.links[row].state;
        // The oldest first, which is read from a later place than it is written to.
        for (int lag = convolution.taps - 2; lag >= 0; --lag, target += convolution.channels) {
            forEachVec(convolution.channels, [&](int64_t i, int64_t count) ALWAYS_INLINE {
                store(target + i, window.input(lag, i, count), count);
            });
        }
    });
}

void convolveBackToSums(const Convolution &convolution, const Matrix &dy, const Matrix &dx, const Matrix &dSums)
{
    forEachWindow(convolution, dSums.firstRow, dSums.rows, [&]<typename T>(T, const TapWindow<T> window, int64_t row) {
        const Convolution &own = window.convolution;
        const T *upstream = dy.row<T>(row);
        T *dInputs = dx.row<T>(row);
        T *output = dSums.row<T>(row - dSums.firstRow);
        forEachVec(own.channels, [&](int64_t i, int64_t count) ALWAYS_INLINE {
            const Vec sum = window.sum(i, count);
            const Vec opening = own.hasSilu ? sigmoid(sum) : all(1);
            Vec slope = load(upstream + i, count);
            if (own.hasGates) {
                store(dInputs + own.channels + i, slope * sum * opening, count);
                slope *= load(window.rows[0] + own.channels + i, count);
            }
            store(output + i, slope * siluSlope(sum, opening), count);
        });
    });
}

void convolveBackToInputs(const Convolution &convolution, const Matrix &dSums, const int32_t *firstReaders,
                          const Convolution::Reader *readers, const Matrix &dx)
{
    withType(dx.format, [&, own = convolution, dSums]<typename T>(T) {
        for (int64_t row = dx.firstRow; row < dx.firstRow + dx.rows; ++row) {
            const T *input = own.x.row<T>(row);
            T *output = dx.row<T>(row - dx.firstRow);
            forEachVec(own.channels, [=, begin = readers + firstReaders[row],
                                      end = readers + firstReaders[row + 1]](int64_t i, int64_t count) ALWAYS_INLINE {
                Vec slope{};
                for (const Convolution::Reader *reader = begin; reader != end; ++reader) {
                    slope += load(own.weights + (own.taps - 1 - reader->lag) * own.channels + i, count)
                             * load(dSums.row<T>(reader->row) + i, count);
                }
                if (!own.hasGates)
                    return store(output + i, slope, count);
                store(output + i, slope * load(input + 2 * own.channels + i, count), count);
                store(output + 2 * own.channels + i, slope * load(input + i, count), count);
            });
        }
    });
}

void tapShares(const Convolution &convolution, const Matrix &dSums, int64_t rowsEach, const Matrix &shares)
{
    const int64_t channels = convolution.channels;
    for (int64_t share = 0; share < shares.rows; ++share) {
        float *ofBias = shares.row<float>(share) + convolution.taps * channels;
        __builtin_memset(shares.row<float>(share), 0, shares.columns * sizeof(float));
        const int64_t first = (shares.firstRow + share) * rowsEach;
        forEachWindow(convolution, first, lesser(rowsEach, dSums.rows - first),
                      [&]<typename T>(T, const TapWindow<T> window, int64_t row) {
                          forEachVec(channels, [&, slopes = dSums.row<T>(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                              const Vec slope = load(slopes + i, count);
                              float *sums = ofBias + i;
                              store(sums, load(sums, count) + slope, count);
                              for (int lag = 0; lag < window.depth(); ++lag) {
                                  sums -= channels;
                                  store(sums, load(sums, count) + slope * window.input(lag, i, count), count);
                              }
                          });
                      });
    }
}

} // namespace
} // namespace luthier::cpu
