#pragma once

// The CUDA kernels, with nothing of CUDA in them, so that the tests can run them on a CPU. A unit of work belongs to
// one warp, which is a type with `size`, lane() and sum().

#include "core/engine/gpu/kernels.h"
#include "core/model/nf4levels.h"

#include <cmath>
#include <cstring>

#ifndef KERNEL_CODE
#define KERNEL_CODE
#endif

namespace luthier::gpu {

using cpu::GateShape;

template <typename T>
struct Rows {
    T *data;
    int64_t stride;

    Rows(const Matrix &matrix)
        : data(matrix.row<T>(0))
        , stride(matrix.stride)
    {
    }
    KERNEL_CODE float get(int64_t row, int64_t column) const { return static_cast<float>(data[row * stride + column]); }
    KERNEL_CODE void set(int64_t row, int64_t column, float value) const { data[row * stride + column] = T(value); }
};

/// Cuts each row into runs of `size`, one for each unit. The last may be shorter.
struct Runs {
    int64_t columns;
    int64_t size;

    constexpr int64_t perRow() const { return (columns + size - 1) / size; }
    constexpr int64_t rowOf(int64_t unit) const { return unit / perRow(); }
    /// Calls visit(column, place in the run) for this lane's share.
    template <typename Warp, typename Visit>
    KERNEL_CODE void forEach(int64_t unit, const Visit &visit) const
    {
        const int64_t first = unit % perRow() * size;
        for (int64_t i = Warp::lane(); i < size && first + i < columns; i += Warp::size)
            visit(first + i, i);
    }
};

/// With `IsBack`, y receives x's gradient.
template <typename T, bool IsBack>
struct NormBody {
    Runs runs;
    Rows<T> x, dy, y;
    const float *weight;
    float epsilon;

    template <typename Warp>
    KERNEL_CODE void run(int64_t unit) const
    {
        const int64_t row = runs.rowOf(unit);
        float squares = 0;
        float products = 0;
        runs.forEach<Warp>(unit, [&](int64_t column, int64_t i) {
            squares += x.get(row, column) * x.get(row, column);
            if (IsBack)
                products += dy.get(row, column) * weight[i] * x.get(row, column);
        });
        const auto count = static_cast<float>(runs.size);
        const float inverse = 1 / sqrtf(Warp::sum(squares) / count + epsilon);
        const float along = IsBack ? Warp::sum(products) / count * inverse * inverse : 0;
        runs.forEach<Warp>(unit, [&](int64_t column, int64_t i) {
            const float value = x.get(row, column);
            y.set(row, column,
                  inverse * (IsBack ? dy.get(row, column) * weight[i] - value * along : value * weight[i]));
        });
    }
};

template <typename T>
struct RotateBody {
    Runs runs;
    Rows<T> x, cos, sin, y;
    int64_t pairs;
    float direction;

    template <typename Warp>
    KERNEL_CODE void run(int64_t unit) const
    {
        const int64_t row = runs.rowOf(unit);
        runs.forEach<Warp>(unit, [&](int64_t column, int64_t i) {
            float value = x.get(row, column);
            if (i < 2 * pairs) {
                const int64_t pair = i < pairs ? i : i - pairs;
                const float partner = i < pairs ? -x.get(row, column + pairs) : x.get(row, column - pairs);
                value = value * cos.get(row, pair) + partner * sin.get(row, pair) * direction;
            }
            y.set(row, column, value);
        });
    }
};

template <typename T, bool IsBack>
struct GateBody {
    Runs runs;
    Rows<T> gateAndUp, dy, y;
    GateShape shape;

    template <typename Warp>
    KERNEL_CODE void run(int64_t unit) const
    {
        const int64_t row = runs.rowOf(unit);
        runs.forEach<Warp>(unit, [&](int64_t column, int64_t) {
            const float x = gateAndUp.get(row, column);
            const float up = gateAndUp.get(row, runs.columns + column);
            const float opening = 1 / (1 + expf(-shape.inner(x)));
            if (!IsBack)
                return y.set(row, column, x * opening * up);
            const float passed = dy.get(row, column) * opening;
            y.set(row, column, passed * up * (1 + x * (1 - opening) * shape.innerSlope(x)));
            y.set(row, runs.columns + column, passed * x);
        });
    }
};

template <typename T>
struct ExpandBody {
    Runs runs;
    Rows<T> to;
    const uint8_t *codes;
    const float *scales;
    int64_t start;
    int64_t stride;
    float levels[16];

    template <typename Warp>
    KERNEL_CODE void run(int64_t unit) const
    {
        const int64_t row = runs.rowOf(unit);
        runs.forEach<Warp>(unit, [&](int64_t column, int64_t) {
            const int64_t index = start + row * stride + column;
            to.set(row, column, levels[codes[index >> 1] >> ((index & 1) == 0 ? 4 : 0) & 15] * scales[index >> 6]);
        });
    }
};

/// A unit is a head of a sequence. It keeps a running softmax, and takes the new key from the input, as another warp
/// may not have stored it yet.
template <typename T>
struct DecodeBody {
    Rows<T> queries, keys, values, result;
    Decoding decoding;

    template <typename Warp>
    KERNEL_CODE void run(int64_t unit) const
    {
        constexpr int share = Decoding::largestHead / Warp::size;
        const int64_t size = decoding.headSize;
        const int64_t heads = decoding.queries.columns / size;
        const int64_t keyHeads = decoding.keys.columns / size;
        const int64_t row = unit / heads;
        const int64_t head = unit % heads;
        const int64_t keyHead = head / (heads / keyHeads);
        const CacheEntry cache = decoding.caches[row];
        T *oldKeys = static_cast<T *>(cache.data) + keyHead * cache.capacity * size;
        T *oldValues = oldKeys + keyHeads * cache.capacity * size;
        const T *newKey = keys.data + row * keys.stride + keyHead * size;
        const T *newValue = values.data + row * values.stride + keyHead * size;
        const auto forEach = [&](const auto &visit) {
            for (int slot = 0; slot < share; ++slot) {
                if (const int i = slot * Warp::size + Warp::lane(); i < size)
                    visit(slot, i);
            }
        };

        float query[share]{};
        float sums[share]{};
        forEach([&](int slot, int i) {
            query[slot] = queries.get(row, head * size + i) * decoding.scale;
            if (head % (heads / keyHeads) == 0) {
                oldKeys[cache.cached * size + i] = newKey[i];
                oldValues[cache.cached * size + i] = newValue[i];
            }
        });
        float largest = -INFINITY;
        float total = 0;
        const int64_t first =
            decoding.window > 0 && cache.cached >= decoding.window ? cache.cached + 1 - decoding.window : 0;
        for (int64_t place = first; place <= cache.cached; ++place) {
            const T *key = place < cache.cached ? oldKeys + place * size : newKey;
            const T *value = place < cache.cached ? oldValues + place * size : newValue;
            float score = 0;
            forEach([&](int slot, int i) { score += query[slot] * static_cast<float>(key[i]); });
            score = Warp::sum(score);
            if (decoding.softCap > 0)
                score = decoding.softCap * tanhf(score / decoding.softCap);
            const float fading = expf(largest - fmaxf(largest, score));
            largest = fmaxf(largest, score);
            const float weight = expf(score - largest);
            total = total * fading + weight;
            forEach([&](int slot, int i) { sums[slot] = sums[slot] * fading + weight * static_cast<float>(value[i]); });
        }
        forEach([&](int slot, int i) { result.set(row, head * size + i, sums[slot] / total); });
    }
};

/// `Device` names its Bf16 and Half, and has launch(units, body).
template <typename Device>
class Launchers
{
public:
    static Kernels table() { return {{rmsNorm, rmsNormBack, rotate, gate, gateBack, expand}, decode}; }

private:
    static constexpr int64_t columnsPerUnit = 256;

    /// `make` gets a value of the matrix's type, and gives a body. There is a unit for each run of each row.
    template <typename Make>
    static void launch(const Matrix &x, int64_t size, const Make &make)
    {
        const Runs runs{x.columns, size};
        const auto as = [&](auto type) { Device::launch(x.rows * runs.perRow(), make(type, runs)); };
        x.format == cpu::Format::Float  ? as(float{})
        : x.format == cpu::Format::Bf16 ? as(typename Device::Bf16{})
                                        : as(typename Device::Half{});
    }

    static void rmsNorm(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &y)
    {
        launch(x, size, [&]<typename T>(T, Runs runs) { return NormBody<T, false>{runs, x, x, y, weight, epsilon}; });
    }

    static void rmsNormBack(const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &dy,
                            const Matrix &dx, float *)
    {
        launch(x, size, [&]<typename T>(T, Runs runs) { return NormBody<T, true>{runs, x, dy, dx, weight, epsilon}; });
    }

    static void rotate(const Matrix &x, int64_t size, const Matrix &cos, const Matrix &sin, float direction,
                       const Matrix &y)
    {
        launch(x, size,
               [&]<typename T>(T, Runs runs) { return RotateBody<T>{runs, x, cos, sin, y, cos.columns, direction}; });
    }

    static void gate(const Matrix &gateAndUp, Activation activation, const Matrix &y)
    {
        launch(y, columnsPerUnit, [&]<typename T>(T, Runs runs) {
            return GateBody<T, false>{runs, gateAndUp, y, y, GateShape::of(activation)};
        });
    }

    static void gateBack(const Matrix &gateAndUp, Activation activation, const Matrix &dy, const Matrix &dx)
    {
        launch(dy, columnsPerUnit, [&]<typename T>(T, Runs runs) {
            return GateBody<T, true>{runs, gateAndUp, dy, dx, GateShape::of(activation)};
        });
    }

    static void expand(const Matrix &from, const Matrix &to)
    {
        launch(to, columnsPerUnit, [&]<typename T>(T, Runs runs) {
            ExpandBody<T> body{runs,        to, static_cast<const uint8_t *>(from.data), from.scales, from.indexOf(0),
                               from.stride, {}};
            std::memcpy(body.levels, nf4Levels, sizeof nf4Levels);
            return body;
        });
    }

    static void decode(const Decoding &decoding)
    {
        launch(decoding.queries, decoding.headSize, [&]<typename T>(T, Runs) {
            return DecodeBody<T>{decoding.queries, decoding.keys, decoding.values, decoding.result, decoding};
        });
    }
};

} // namespace luthier::gpu
