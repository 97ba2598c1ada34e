#pragma once

// Products of small matrices by one block, for kernels that are made of many.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {

/// A matrix of any float format, from some corner on. It is read times a number, and times one more for each row if
/// those are given.
struct View {
    struct Fetched {
        PackBits<float> bits; ///< those of a narrower type fill its start
        float factor;

        template <typename T>
        KERNEL_CODE Pack as() const
        {
            PackBits<T> own;
            memcpy(own.words, bits.words, sizeof own.words);
            return own.unpacked();
        }
    };

    void *data = nullptr;
    int64_t stride = 0;
    cpu::Format format = cpu::Format::Float;
    int64_t offset = 0;
    const float *factors = nullptr;
    float factor = 1;

    static View of(const Matrix &x) { return {x.data, x.stride, x.format, x.indexOf(0)}; }

    KERNEL_CODE View from(int64_t row, int64_t column = 0) const
    {
        return {data, stride, format, offset + row * stride + column, factors ? factors + row : nullptr, factor};
    }
    KERNEL_CODE View times(const float *ofRows, float ofAll = 1) const
    {
        return {data, stride, format, offset, ofRows, ofAll};
    }

    KERNEL_CODE float operator()(int64_t row, int64_t column) const
    {
        return factorOf(row) * withAddress(row, column, [](const auto *at) { return static_cast<float>(*reach(at)); });
    }
    /// A thread waits for a read only in unpacked(), so fetch several before unpacking any.
    KERNEL_CODE Fetched fetch(int64_t row, int64_t column, int64_t left) const
    {
        const int64_t index = offset + row * stride + column;
        Fetched fetched{{}, factors && left > 0 ? *reach(factors + row) : 1};
        if (left > 0 && format == cpu::Format::Float) {
            fetched.bits = fetchPack(static_cast<const float *>(data) + index, left);
        } else if (left > 0) {
            const PackBits<Bf16> narrow = fetchPack(static_cast<const Bf16 *>(data) + index, left);
            memcpy(fetched.bits.words, narrow.words, sizeof narrow.words);
        }
        return fetched;
    }
    KERNEL_CODE Pack unpacked(const Fetched &fetched) const
    {
        Pack values = format == cpu::Format::Float  ? fetched.as<float>()
                      : format == cpu::Format::Bf16 ? fetched.as<Bf16>()
                                                    : fetched.as<Half>();
        forEachInPack([&](int i) { values[i] *= fetched.factor * factor; });
        return values;
    }
    KERNEL_CODE Pack pack(int64_t row, int64_t column, int64_t left) const
    {
        return unpacked(fetch(row, column, left));
    }
    KERNEL_CODE void set(int64_t row, int64_t column, float value) const
    {
        withAddress(row, column, [=]<typename T>(T *at) { *reach(at) = static_cast<T>(value); });
    }
    /// For fp32.
    KERNEL_CODE float &at(int64_t row, int64_t column) const
    {
        return *reach(static_cast<float *>(data) + offset + row * stride + column);
    }

private:
    KERNEL_CODE float factorOf(int64_t row) const { return factors ? *reach(factors + row) * factor : factor; }

    template <typename Use>
    KERNEL_CODE auto withAddress(int64_t row, int64_t column, const Use &use) const
        -> decltype(use(static_cast<float *>(nullptr)))
    {
        const int64_t index = offset + row * stride + column;
        return format == cpu::Format::Float  ? use(static_cast<float *>(data) + index)
               : format == cpu::Format::Bf16 ? use(static_cast<Bf16 *>(data) + index)
                                             : use(static_cast<Half *>(data) + index);
    }
};

/// Calls visit(row, column) for each, shared among the group's lanes.
template <typename Visit>
KERNEL_CODE void forEachCell(const Group &group, int rows, int columns, const Visit &visit)
{
    for (int cell = group.lane; cell < rows * columns; cell += group.width)
        visit(cell / columns, cell % columns);
}

enum class Side { Plain, Turned };

/// Up to 64 × 64 fp32 sums, in the registers of a block of 256 threads. All of them must make the same calls. It takes
/// 36 KiB of shared memory, which every card has.
class Tile
{
public:
    static constexpr int size = 64;
    static constexpr int threads = 256;
    using Square = float[size][size + 1];

    /// Rows and columns past `size` are left out. Unless it `isExact`, tensor cores multiply, in TF32.
    KERNEL_CODE Tile(const Group &group, int rows, int columns, bool isExact)
        : m_lane(group.lane)
        , m_rows(rows < size ? rows : size)
        , m_columns(columns < size ? columns : size)
        , m_isExact(isExact)
    {
    }

    /// Adds left · right. It sees what the block has written before, and has read both sides whole when it returns.
    /// A right side without data stands for zeros.
    template <Side Left = Side::Plain, Side Right = Side::Plain>
    KERNEL_CODE Tile &add(const View &left, const View &right, int depth)
    {
        using LeftStage = Stage<Left == Side::Plain>;
        using RightStage = Stage<Right == Side::Turned>;
        const LeftStage lefts{shared().stages[0]};
        const RightStage rights{shared().stages[1]};
        const int row = firstRow(), column = m_lane / 128 * 8, across = m_lane % 32 / 4, along = m_lane % 4;
        for (int first = 0; first < depth && right.data; first += size) {
            const int steps = depth - first < size ? depth - first : size;
            awaitBlock();
            View::Fetched fetched[packsPerThread][2];
            UNROLLED
            for (int i = 0; i < packsPerThread; ++i) {
                fetched[i][0] = LeftStage::fetch(i * threads + m_lane, left, m_rows, first, steps);
                fetched[i][1] = RightStage::fetch(i * threads + m_lane, right, m_columns, first, steps);
            }
            UNROLLED
            for (int i = 0; i < packsPerThread; ++i) {
                lefts.store(i * threads + m_lane, left.unpacked(fetched[i][0]), m_isExact);
                rights.store(i * threads + m_lane, right.unpacked(fetched[i][1]), m_isExact);
            }
            awaitBlock();
            for (int step = 0; step < steps && hasTf32 && !m_isExact; step += 8) {
                const float ofLeft[]{lefts(row, step + along), lefts(row + 8, step + along),
                                     lefts(row, step + along + 4), lefts(row + 8, step + along + 4)};
                forEachPart([&](int part) {
                    const int place = 16 * part + column + across;
                    const float ofRight[]{rights(place, step + along), rights(place, step + along + 4)};
                    multiplyInWarp(m_sums[part], ofLeft, ofRight);
                });
            }
            for (int step = 0; step < steps && (!hasTf32 || m_isExact); ++step) {
                forEachPlace([&](int part, int i) {
                    m_sums[part][i] += lefts(rowOf(i), step) * rights(columnOf(part, i), step);
                });
            }
        }
        return *this;
    }

    /// Calls visit(row, column, sum). A place belongs to the same thread in every tile.
    template <typename Visit>
    KERNEL_CODE void forEach(const Visit &visit) const
    {
        forEachHeld([&](int part, int i) { visit(rowOf(i), columnOf(part, i), m_sums[part][i]); });
    }

    /// Adds value(row, column, sum) for each of another tile's sums.
    template <typename Value>
    KERNEL_CODE void gather(const Tile &other, const Value &value)
    {
        other.forEachHeld(
            [&](int part, int i) { m_sums[part][i] += value(rowOf(i), columnOf(part, i), other.m_sums[part][i]); });
    }

    /// In shared memory, until any tile's next call.
    KERNEL_CODE Square &spilled() const
    {
        Square &square = shared().square;
        awaitBlock();
        forEach([&](int row, int column, float sum) { square[row][column] = sum; });
        awaitBlock();
        return square;
    }

    /// Each of the first lanes gets that of the row of its number.
    KERNEL_CODE float rowSum(const Square &square) const
    {
        float sum = 0;
        for (int column = 0; column < m_columns && m_lane < m_rows; ++column)
            sum += square[m_lane][column];
        return sum;
    }

private:
    static constexpr int packsInRow = size / Pack::size;
    static constexpr int packsPerThread = size * packsInRow / threads;

    union alignas(16) Shared {
        float stages[2][size * (size + 8)];
        Square square;
    };

    /// Some steps of one side, as it lies in memory. The strides let a warp read its share from 32 different banks.
    template <bool StepsAreColumns>
    struct Stage {
        static constexpr int stride = size + (StepsAreColumns ? 4 : 8);

        float *values;

        KERNEL_CODE float operator()(int place, int step) const
        {
            return values[StepsAreColumns ? place * stride + step : step * stride + place];
        }

        KERNEL_CODE static View::Fetched fetch(int pack, const View &side, int places, int firstStep, int steps)
        {
            const int row = pack / packsInRow, column = pack % packsInRow * Pack::size;
            return StepsAreColumns ? side.fetch(row, firstStep + column, row < places ? steps - column : 0)
                                   : side.fetch(firstStep + row, column, row < steps ? places - column : 0);
        }

        KERNEL_CODE void store(int pack, Pack given, bool isExact) const
        {
            forEachInPack([&](int i) { given[i] = isExact ? given[i] : roundedToTf32(given[i]); });
            PackBits<float> bits;
            memcpy(bits.words, given.values, sizeof bits.words);
            *reinterpret_cast<PackBits<float> *>(
                values + (pack / packsInRow * stride + pack % packsInRow * Pack::size)) = bits;
        }
    };

    KERNEL_CODE static Shared &shared()
    {
        BLOCK_DATA Shared memory;
        return memory;
    }

    // A warp has 16 rows, and 8 columns of each 16, in the places that multiplyInWarp() gives its lanes.
    KERNEL_CODE int firstRow() const { return m_lane / 32 % 4 * 16 + m_lane % 32 / 4; }
    KERNEL_CODE int rowOf(int i) const { return firstRow() + i / 2 * 8; }
    KERNEL_CODE int columnOf(int part, int i) const { return 16 * part + m_lane / 128 * 8 + m_lane % 4 * 2 + i % 2; }

    template <typename Visit>
    KERNEL_CODE void forEachPart(const Visit &visit) const
    {
        UNROLLED
        for (int part = 0; part < 4; ++part) {
            if (16 * part < m_columns)
                visit(part);
        }
    }
    template <typename Visit>
    KERNEL_CODE void forEachPlace(const Visit &visit) const
    {
        forEachPart([&](int part) {
            UNROLLED
            for (int i = 0; i < 4; ++i)
                visit(part, i);
        });
    }
    template <typename Visit>
    KERNEL_CODE void forEachHeld(const Visit &visit) const
    {
        forEachPlace([&](int part, int i) {
            if (rowOf(i) < m_rows && columnOf(part, i) < m_columns)
                visit(part, i);
        });
    }

    int m_lane;
    int m_rows;
    int m_columns;
    bool m_isExact;
    float m_sums[4][4]{};
};

} // namespace luthier::gpu
