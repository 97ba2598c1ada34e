#pragma once

// The parts of a softmax and its gradient, for attention, the head and sampling.

#include "core/engine/cpu/isa/vec.h"

namespace luthier::cpu {
namespace {

void tanhInPlace(float *values, int64_t count, float factor)
{
    forEachVec(count, [=](int64_t i, int64_t some)
                          ALWAYS_INLINE { store(values + i, tanh(load(values + i, some) * factor), some); });
}

Exponentials exponentials(const float *scores, int64_t count, int64_t first, int64_t end, float factor, float *weights)
{
    const Vec hidden = all(-__builtin_inff());
    const int64_t start = first / lanes * lanes;
    const auto visible = [&](int64_t i) ALWAYS_INLINE {
        if (i >= first && i + lanes <= end) [[likely]]
            return load(scores + i);
        const Ints place = laneIndex + static_cast<int32_t>(i);
        const Vec early = place < static_cast<int32_t>(end) ? load(scores + i, count - i) : hidden;
        return place >= static_cast<int32_t>(first) ? early : hidden;
    };
    const int64_t span = (end - start + lanes - 1) / lanes * lanes;
    Vec most = hidden;
    forEachFewVecs(span, [&]<int N>(Count<N>, int64_t i, int64_t) ALWAYS_INLINE {
        Vec own = visible(start + i);
        FOR_EACH_OF(N - 1) own = greater(own, visible(start + i + (n + 1) * lanes));
        most = greater(most, own);
    });
    const float largest = largestOf(most);
    Vec sum{};
    forEachFewVecs(span, [&]<int N>(Count<N>, int64_t i, int64_t) ALWAYS_INLINE {
        Vec own[N];
        FOR_EACH_OF(N) own[n] = (visible(start + i + n * lanes) - largest) * factor;
        exp(own);
        FOR_EACH_OF(N) sum += own[n];
        FOR_EACH_OF(N) store(weights + start + i + n * lanes, own[n], count - start - i - n * lanes);
    });
    for (int64_t i = 0; i < start; i += lanes)
        store(weights + i, Vec{});
    for (int64_t i = start + span; i < count; i += lanes)
        store(weights + i, Vec{}, count - i);
    return {largest, sumOf(sum)};
}

void weigh(const float *weights, float factor, const float *upstream, const float *tanhs, const Matrix &to)
{
    float mean = 0;
    if (upstream) {
        Vec total{};
        Vec weighted{};
        forEachVec(to.columns, [&](int64_t i, int64_t count) ALWAYS_INLINE {
            total += load(weights + i, count);
            weighted += load(weights + i, count) * load(upstream + i, count);
        });
        mean = sumOf(weighted) / sumOf(total);
    }
    withType(to.format, [&]<typename T>(T) {
        forEachVec(to.columns, [=, output = to.row<T>(0)](int64_t i, int64_t count) ALWAYS_INLINE {
            Vec value = load(weights + i, count) * factor;
            if (upstream)
                value *= load(upstream + i, count) - mean;
            if (tanhs)
                value *= 1 - load(tanhs + i, count) * load(tanhs + i, count);
            store(output + i, value, count);
        });
    });
}

} // namespace
} // namespace luthier::cpu
