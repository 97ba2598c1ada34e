#pragma once

// What is done to each row of activations on its own. All of it computes in fp32 and rounds once.

#include "core/engine/cpu/isa/formats.h"

namespace luthier::cpu {
namespace {

void convert(const Matrix &from, float scale, const float *bias, bool adds, const Matrix &to)
{
    withType(from.format, [&]<typename From>(From) {
        withType(to.format, [&, scale, bias, adds]<typename To>(To) {
            for (int64_t row = 0; row < to.rows; ++row) {
                forEachVec(to.columns, [=, source = from.row<From>(row),
                                        target = to.row<To>(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                    Vec value = load(source + i, count) * scale;
                    if (bias)
                        value += load(bias + i, count);
                    store(target + i, adds ? value + load(target + i, count) : value, count);
                });
            }
        });
    });
}

void expand(const Matrix &from, const Matrix &to)
{
    withFormat(from.format, [&]<Format F>(FormatTag<F>) {
        withType(to.format, [&]<typename To>(To) {
            for (int64_t row = 0; row < to.rows; ++row) {
                forEachVec(to.columns,
                           [source = RowReader<F>::of(from, row), target = to.row<To>(row)](int64_t i, int64_t count)
                               ALWAYS_INLINE { store(target + i, source.floats(i, count), count); });
            }
        });
    });
}

void transpose(const Matrix &from, const Matrix &to)
{
    withType(from.format, [&]<typename From>(From) {
        withType(to.format, [from, to]<typename To>(To) {
            forEachVec(from.columns, [&](int64_t column, int64_t columns) ALWAYS_INLINE {
                forEachVec(from.rows, [&](int64_t row, int64_t rows) ALWAYS_INLINE {
                    Words square[lanes]{};
                    UNROLLED
                    for (int64_t i = 0; i < rows; ++i)
                        square[i] = bits<Words>(load(from.row<From>(row + i) + column, columns));
                    transposeSquare(square);
                    UNROLLED
                    for (int64_t i = 0; i < columns; ++i)
                        store(to.row<To>(column + i) + row, bits<Vec>(square[i]), rows);
                });
            });
        });
    });
}

/// Calls visit(type, row, first column) for each run of `size` values.
template <typename Visit>
ALWAYS_INLINE inline void forEachRun(const Matrix &x, int64_t size, const Visit &visit)
{
    withType(x.format, [&](auto type) {
        for (int64_t row = 0; row < x.rows; ++row) {
            for (int64_t first = 0; first < x.columns; first += size)
                visit(type, row, first);
        }
    });
}

template <typename T>
ALWAYS_INLINE inline float inverseRoot(const T *x, int64_t size, float epsilon)
{
    Vec squares{};
    forEachVec(size,
               [&](int64_t i, int64_t count) ALWAYS_INLINE { squares += load(x + i, count) * load(x + i, count); });
    return 1 / __builtin_sqrtf(sumOf(squares) / static_cast<float>(size) + epsilon);
}

void rmsNorm(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &y)
{
    forEachRun(x, size, [&]<typename T>(T, int64_t row, int64_t first) {
        const T *input = x.row<T>(row) + first;
        T *output = y.row<T>(row) + first;
        const float inverse = inverseRoot(input, size, epsilon);
        forEachVec(size, [=](int64_t i, int64_t count) ALWAYS_INLINE {
            store(output + i, load(input + i, count) * inverse * load(weight + i, count), count);
        });
    });
}

void rmsNormBack(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &dy, const Matrix &dx,
                 float *dWeight)
{
    forEachRun(x, size, [&]<typename T>(T, int64_t row, int64_t first) {
        const T *input = x.row<T>(row) + first;
        const T *upstream = dy.row<T>(row) + first;
        T *output = dx.row<T>(row) + first;
        const float inverse = inverseRoot(input, size, epsilon);
        Vec products{};
        forEachVec(size, [&](int64_t i, int64_t count) ALWAYS_INLINE {
            products += load(upstream + i, count) * load(weight + i, count) * load(input + i, count);
        });
        const float along = sumOf(products) / static_cast<float>(size) * inverse * inverse;
        forEachVec(size, [=](int64_t i, int64_t count) ALWAYS_INLINE {
            const Vec value = load(input + i, count);
            const Vec slope = load(upstream + i, count);
            store(output + i, (slope * load(weight + i, count) - value * along) * inverse, count);
            if (dWeight)
                store(dWeight + i, load(dWeight + i, count) + slope * value * inverse, count);
        });
    });
}

void rotate(const Matrix &x, int64_t size, const Matrix &cos, const Matrix &sin, float direction, const Matrix &y)
{
    const int64_t pairs = cos.columns;
    forEachRun(x, size, [&]<typename T>(T, int64_t row, int64_t first) {
        const T *input = x.row<T>(row) + first;
        T *output = y.row<T>(row) + first;
        forEachVec(pairs,
                   [=, cosines = cos.row<T>(row), sines = sin.row<T>(row)](int64_t i, int64_t count) ALWAYS_INLINE {
                       const Vec cosine = load(cosines + i, count);
                       const Vec sine = load(sines + i, count) * direction;
                       const Vec low = load(input + i, count);
                       const Vec high = load(input + pairs + i, count);
                       store(output + i, low * cosine - high * sine, count);
                       store(output + pairs + i, high * cosine + low * sine, count);
                   });
        for (int64_t i = 2 * pairs; i < size; ++i)
            output[i] = input[i];
    });
}

/// Calls visit(index, count, x as given, x capped, the sigmoid of its inner function) for each vector of a row.
template <typename T, typename Visit>
ALWAYS_INLINE inline void forEachOpening(const T *input, int64_t size, GateShape shape, const Visit &visit)
{
    forEachFewVecs(size, [&]<int N>(Count<N>, int64_t i, int64_t count) ALWAYS_INLINE {
        Vec given[N];
        Vec openings[N];
        FOR_EACH_OF(N) given[n] = load(input + i + n * lanes, count);
        FOR_EACH_OF(N) openings[n] = shape.inner(shape.capped(given[n]));
        sigmoid(openings);
        FOR_EACH_OF(N) visit(i + n * lanes, count, given[n], shape.capped(given[n]), openings[n]);
    });
}

void activate(const Matrix &x, GateShape shape, const Matrix &y)
{
    forEachRun(y, y.columns, [&]<typename T>(T, int64_t row, int64_t) {
        forEachOpening(x.row<T>(row), y.columns, shape,
                       [output = y.row<T>(row)](int64_t i, int64_t count, Vec, Vec value, Vec opening)
                           ALWAYS_INLINE { store(output + i, value * opening, count); });
    });
}

void gate(const Matrix &gateAndUp, GateShape shape, const Matrix &y)
{
    const int64_t size = y.columns;
    forEachRun(y, size, [&]<typename T>(T, int64_t row, int64_t) {
        const T *input = gateAndUp.row<T>(row);
        T *output = y.row<T>(row);
        forEachOpening(input, size, shape, [=](int64_t i, int64_t count, Vec, Vec x, Vec opening) ALWAYS_INLINE {
            store(output + i, x * opening * shape.factor(load(input + size + i, count)), count);
        });
    });
}

void gateBack(const Matrix &gateAndUp, GateShape shape, const Matrix &dy, const Matrix &dx)
{
    const int64_t size = dy.columns;
    forEachRun(dy, size, [&]<typename T>(T, int64_t row, int64_t) {
        const T *input = gateAndUp.row<T>(row);
        const T *upstream = dy.row<T>(row);
        T *output = dx.row<T>(row);
        forEachOpening(input, size, shape, [=](int64_t i, int64_t count, Vec given, Vec x, Vec opening) ALWAYS_INLINE {
            const Vec up = load(input + size + i, count);
            const Vec passed = load(upstream + i, count) * opening;
            const Vec slope = passed * shape.factor(up) * (1 + x * (1 - opening) * shape.innerSlope(x));
            store(output + i, shape.unlessCapped(given, slope), count);
            store(output + size + i, shape.unlessCapped(up, shape.unlessCapped(-up, passed * x)), count);
        });
    });
}

} // namespace
} // namespace luthier::cpu
