#pragma once

#include "core/engine/cpu/isa/convolution.h"
#include "core/engine/cpu/isa/rows.h"

namespace luthier::cpu {
namespace {

/// One run of a gated norm.
template <typename T>
struct GatedRun {
    const T *x;
    const T *gate;
    const float *weights;
    bool gatesFirst;

    ALWAYS_INLINE GatedRun(const GatedNorm &norm, int64_t row, int64_t first)
        : x(norm.x.row<T>(row) + first)
        , gate(norm.gate.row<T>(row) + first)
        , weights(norm.weights + first % norm.weightCount)
        , gatesFirst(norm.gatesFirst)
    {
    }

    ALWAYS_INLINE Vec factor(int64_t i, int64_t count) const
    {
        const Vec value = load(gate + i, count);
        return value * sigmoid(value);
    }
};

void gatedNorm(const GatedNorm &norm, const Matrix &y)
{
    const int64_t size = norm.size;
    forEachRun(y, size, [&]<typename T>(T, int64_t row, int64_t first) {
        const GatedRun<T> run(norm, y.firstRow + row, first);
        Vec squares{};
        forEachVec(size, [&](int64_t i, int64_t count) ALWAYS_INLINE {
            const Vec value = load(run.x + i, count) * (run.gatesFirst ? run.factor(i, count) : all(1));
            squares += value * value;
        });
        const float inverse = 1 / __builtin_sqrtf(sumOf(squares) / static_cast<float>(size) + norm.epsilon);
        forEachVec(size, [=, output = y.row<T>(row) + first](int64_t i, int64_t count) ALWAYS_INLINE {
            store(output + i, load(run.x + i, count) * run.factor(i, count) * inverse * load(run.weights + i, count),
                  count);
        });
    });
}

// In either order y = x · factor · inverse · weight. They differ in whether the factor is under the root.
void gatedNormBack(const GatedNorm &norm, const Matrix &dy, const Matrix &dWeights, const Matrix &dGate,
                   const Matrix &dx)
{
    const int64_t size = norm.size;
    forEachRun(dx, size, [&]<typename T>(T, int64_t ownRow, int64_t first) {
        const int64_t row = dx.firstRow + ownRow;
        const GatedRun<T> run(norm, row, first);
        const T *upstream = dy.row<T>(row) + first;
        Vec squares{};
        Vec products{};
        forEachVec(size, [&](int64_t i, int64_t count) ALWAYS_INLINE {
            const Vec x = load(run.x + i, count);
            const Vec gated = x * run.factor(i, count);
            squares += run.gatesFirst ? gated * gated : x * x;
            products += gated * load(upstream + i, count) * load(run.weights + i, count);
        });
        const float inverse = 1 / __builtin_sqrtf(sumOf(squares) / static_cast<float>(size) + norm.epsilon);
        const float along = sumOf(products) / static_cast<float>(size) * inverse * inverse * inverse;
        T *toX = dx.row<T>(ownRow) + first;
        T *toGate = dGate.row<T>(row) + first;
        float *toWeights = dWeights.data ? dWeights.row<float>(row) + first : nullptr;
        forEachVec(size, [=](int64_t i, int64_t count) ALWAYS_INLINE {
            const Vec x = load(run.x + i, count);
            const Vec gate = load(run.gate + i, count);
            const Vec opening = sigmoid(gate);
            const Vec gated = x * gate * opening;
            const Vec slope = load(upstream + i, count) * inverse;
            const Vec dGated = slope * load(run.weights + i, count) - (run.gatesFirst ? gated * along : Vec{});
            store(toX + i, dGated * gate * opening - (run.gatesFirst ? Vec{} : x * along), count);
            store(toGate + i, dGated * x * siluSlope(gate, opening), count);
            if (toWeights)
                store(toWeights + i, slope * gated, count);
        });
    });
}

} // namespace
} // namespace luthier::cpu
