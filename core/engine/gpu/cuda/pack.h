#pragma once

#include "core/engine/gpu/cuda/group.h"

#include <cstring>

namespace luthier::gpu {

/// What one thread reads or writes at a time: 16 bytes of a 16-bit type.
struct Pack {
    static constexpr int size = 8;

    float values[size];

    KERNEL_CODE float &operator[](int index) { return values[index]; }
    KERNEL_CODE float operator[](int index) const { return values[index]; }
};

constexpr uint32_t packsIn(int64_t values)
{
    return static_cast<uint32_t>((values + Pack::size - 1) / Pack::size);
}

/// The width of a group whose lanes share so many values.
inline int lanesFor(int64_t values, uint32_t most = 256)
{
    return static_cast<int>(std::min(most, std::bit_ceil(packsIn(values))));
}

template <typename Visit>
KERNEL_CODE void forEachInPack(const Visit &visit)
{
    UNROLLED
    for (int index = 0; index < Pack::size; ++index)
        visit(index);
}

/// Calls visit(first value, values left) for this lane's packs among `count` values.
template <typename Visit>
KERNEL_CODE void forEachPack(const Group &group, int count, const Visit &visit)
{
    for (int first = group.lane * Pack::size; first < count; first += group.width * Pack::size)
        visit(first, count - first);
}

template <typename T>
struct alignas(sizeof(T) == 1 ? 8 : 16) PackBits {
    uint32_t words[Pack::size * sizeof(T) / 4];

    KERNEL_CODE static bool fit(const T *address, int64_t count)
    {
        return count >= Pack::size && reinterpret_cast<uintptr_t>(address) % alignof(PackBits) == 0;
    }
    /// A thread waits for a read only here, so fetch several before unpacking any.
    KERNEL_CODE Pack unpacked() const
    {
        T values[Pack::size];
        memcpy(static_cast<void *>(values), words, sizeof words);
        Pack pack;
        forEachInPack([&](int i) { pack[i] = static_cast<float>(values[i]); });
        return pack;
    }
};

/// Those past `count` are zero.
template <typename T>
KERNEL_CODE PackBits<T> fetchPack(const T *from, int64_t count)
{
    if (PackBits<T>::fit(from, count))
        return *reach(reinterpret_cast<const PackBits<T> *>(from));
    T values[Pack::size];
    forEachInPack([&](int i) { values[i] = i < count ? *reach(from + i) : static_cast<T>(0.0F); });
    PackBits<T> bits;
    memcpy(&bits, values, sizeof bits);
    return bits;
}

template <typename T>
KERNEL_CODE Pack readPack(const T *from, int64_t count)
{
    return fetchPack(from, count).unpacked();
}

/// Writes value(i) for the first `count` places of a pack.
template <typename T, typename Value>
KERNEL_CODE void writePack(T *to, int64_t count, const Value &value)
{
    T values[Pack::size];
    forEachInPack([&](int i) { values[i] = static_cast<T>(value(i)); });
    if (PackBits<T>::fit(to, count)) {
        PackBits<T> bits;
        memcpy(&bits, values, sizeof bits);
        *reach(reinterpret_cast<PackBits<T> *>(to)) = bits;
    } else {
        forEachInPack([&](int i) {
            if (i < count)
                *reach(to + i) = values[i];
        });
    }
}

template <typename T>
struct Rows {
    T *data;
    int64_t stride;

    explicit Rows(const Matrix &matrix)
        : data(matrix.row<T>(0))
        , stride(matrix.stride)
    {
    }
    KERNEL_CODE T *at(int64_t row, int64_t column = 0) const { return data + row * stride + column; }
};

/// Cuts each row into pieces of `size` values, one for each unit. The last may be shorter.
struct Pieces {
    struct Piece {
        int64_t row;
        int64_t column;
        int64_t left; ///< to the end of the row
    };

    uint32_t columns;
    uint32_t size;
    uint32_t perRow;

    explicit Pieces(int64_t rowSize, int64_t pieceSize = Pack::size)
        : columns(static_cast<uint32_t>(rowSize))
        , size(static_cast<uint32_t>(pieceSize))
        , perRow((columns + size - 1) / size)
    {
    }
    int64_t in(int64_t rows) const { return rows * perRow; }
    KERNEL_CODE Piece operator[](uint32_t unit) const
    {
        const uint32_t column = unit % perRow * size;
        return {unit / perRow, column, columns - column};
    }
};

/// scale · x, or cap · tanh(scale · x / cap) if there is a cap.
struct Capping {
    float scale;
    float cap;

    KERNEL_CODE float operator()(float x) const { return cap > 0 ? cap * tanhf(x * (scale / cap)) : x * scale; }
    /// Without the scale, from the result.
    KERNEL_CODE float slopeAt(float y) const { return cap > 0 ? 1 - y * y * (1 / (cap * cap)) : 1; }
};

/// The sum of exp(score - largest) over the scores so far. A score that is not a number makes it none either.
struct RunningSoftmax {
    float largest = -0x1p127F;
    float total = 0;

    /// Replaces scores by their weights, and returns the factor by which earlier weights shrink.
    template <size_t Count>
    KERNEL_CODE float add(float (&scores)[Count])
    {
        const float before = largest;
        UNROLLED
        for (const float score : scores)
            largest = fmaxf(largest, score);
        const float fading = expf(before - largest);
        total *= fading;
        UNROLLED
        for (float &score : scores)
            total += score = expf(score - largest);
        return fading;
    }
    /// Makes it that of all the lanes' scores.
    KERNEL_CODE float join(const Group &group)
    {
        float all[]{largest};
        group.max(all);
        const float fading = expf(largest - all[0]);
        float totals[]{total * fading};
        group.sum(totals);
        largest = all[0];
        total = totals[0];
        return fading;
    }
};

} // namespace luthier::gpu
