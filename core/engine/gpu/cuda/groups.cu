// Products of experts, whose numbers of rows only the device knows. Weights are read as they are stored.

#include "core/engine/gpu/cuda/squares.h"
#include "core/engine/gpu/cuda/stored.h"

namespace luthier::gpu {
namespace {

/// A block makes a tile of the result, and each of its eight warps 4 × 2 squares of that.
constexpr int tileSide = 128;
constexpr int tileThreads = 256;
constexpr int squaresDown = 4;
constexpr int squaresAcross = 2;

template <typename T>
constexpr int tileSteps = 128 / sizeof(T);

constexpr int64_t tilesIn(int64_t values)
{
    return (values + tileSide - 1) / tileSide;
}

/// Some steps of one side of a tile's product, in shared memory and laid out as they are in the device's.
template <typename T, bool StepsAreRows>
struct alignas(32) Staged {
    static constexpr int rows = StepsAreRows ? tileSteps<T> : tileSide;
    static constexpr int columns = StepsAreRows ? tileSide : tileSteps<T>;
    static constexpr int stride = columns + Pack::size; // so that rows start in different banks

    T values[rows * stride];

    /// fetch(row, column, count) gives PackBits. What lies past the places and steps that are left becomes zero, as
    /// far as any square reads it.
    template <typename Fetch>
    KERNEL_CODE void fill(int thread, int64_t places, int64_t steps, const Fetch &fetch)
    {
        constexpr int perRow = columns / Pack::size;
        const int64_t height = StepsAreRows ? steps : places, width = StepsAreRows ? places : steps;
        UNROLLED
        for (int turn = 0; turn < rows * perRow / tileThreads; ++turn) {
            const int row = (turn * tileThreads + thread) / perRow, column = thread % perRow * Pack::size;
            if (row - row % squareSide < height && column - column % squareSide < width)
                *reinterpret_cast<PackBits<T> *>(values + row * stride + column) =
                    row < height && column < width ? fetch(row, column, width - column) : PackBits<T>{};
        }
    }
    KERNEL_CODE const T *square(int place, int step) const
    {
        return values + (StepsAreRows ? step * stride + place : place * stride + step);
    }
};

/// fillLeft(staged, first step) and fillRight() give the operands. store(row, column, values) takes the sums.
template <typename T, bool LeftByStep, bool RightByStep, typename FillLeft, typename FillRight, typename Store>
KERNEL_CODE void multiplyTile(int thread, int64_t rows, int64_t columns, int64_t steps, const FillLeft &fillLeft,
                              const FillRight &fillRight, const Store &store)
{
    BLOCK_DATA Staged<T, LeftByStep> left;
    BLOCK_DATA Staged<T, RightByStep> right;
    const int warp = thread / 32, lane = thread % 32;
    // The squares of the two rows of warps take turns, so that both have work in a tile of few rows.
    const auto rowOf = [=](int down) { return (2 * down + warp / 4) * squareSide; };
    const auto columnOf = [=](int across) { return (warp % 4 * squaresAcross + across) * squareSide; };
    SquareSums<T> sums[squaresDown][squaresAcross];
    const auto forEachSquare = [&](const auto &beginRow, const auto &visit) {
        UNROLLED
        for (int down = 0; down < squaresDown; ++down) {
            if (rowOf(down) >= rows)
                continue;
            beginRow(down);
            UNROLLED
            for (int across = 0; across < squaresAcross; ++across) {
                if (columnOf(across) < columns)
                    visit(down, across);
            }
        }
    };
    forEachSquare([](int) {}, [&](int down, int across) { sums[down][across].clear(); });
    for (int64_t first = 0; first < steps; first += tileSteps<T>) {
        fillLeft(left, first);
        fillRight(right, first);
        awaitBlock();
        for (int step = 0; step < tileSteps<T> && first + step < steps; step += squareSide) {
            SquareInput<T, true, LeftByStep> one;
            SquareInput<T, false, RightByStep> others[squaresAcross];
            UNROLLED
            for (int across = 0; across < squaresAcross; ++across)
                others[across].load(right.square(columnOf(across), step), right.stride);
            forEachSquare([&](int down) { one.load(left.square(rowOf(down), step), left.stride); },
                          [&](int down, int across) { sums[down][across].add(lane, one, others[across]); });
        }
        awaitBlock();
    }
    forEachSquare([](int) {},
                  [&](int down, int across) {
                      const Pack values = sums[down][across].share(warp, lane);
                      const int row = rowOf(down) + lane / 2, column = columnOf(across) + lane % 2 * Pack::size;
                      if (row < rows && column < columns)
                          store(row, column, values);
                  });
}

KERNEL_CODE int64_t startOf(const GroupEnds &groups, int64_t group)
{
    return group == 0 ? 0 : *reach(groups.ends + group - 1);
}

/// Shares out tiles of rows, of which none crosses the edge of a group, without knowing how many are needed.
struct RowTiles {
    struct Tile {
        int64_t group;
        int64_t firstRow;
        int64_t rows; ///< to the end of the group; not positive for a spare tile
    };

    GroupEnds groups;
    bool oneForEachRow;
    int64_t count;

    RowTiles(const GroupEnds &ends, int64_t rows)
        : groups(ends)
        , oneForEachRow(rows <= ends.count)
        , count(oneForEachRow ? rows : rows / tileSide + ends.count)
    {
    }
    KERNEL_CODE int64_t firstOf(int64_t group) const
    {
        return oneForEachRow ? startOf(groups, group) : startOf(groups, group) / tileSide + group;
    }
    KERNEL_CODE Tile operator[](int64_t index) const
    {
        int64_t group = 0;
        for (int64_t end = groups.count; group + 1 < end;) {
            const int64_t middle = (group + end) / 2;
            (firstOf(middle) <= index ? group : end) = middle;
        }
        const int64_t firstRow = startOf(groups, group) + (index - firstOf(group)) * tileSide;
        return {group, firstRow, startOf(groups, group + 1) - firstRow};
    }
};

template <typename T>
KERNEL_CODE PackBits<T> bitsOfPack(const Pack &pack)
{
    T values[Pack::size];
    forEachInPack([&](int i) { values[i] = static_cast<T>(pack[i]); });
    PackBits<T> bits;
    memcpy(&bits, values, sizeof bits);
    return bits;
}

template <typename T, bool IsBack>
void multiplyGroups(const GroupedProduct &given)
{
    const GroupedProduct product = given;
    const Rows<T> x(product.left), y(product.result);
    const RowTiles tiles(product.groups, product.left.rows);
    const int64_t inputs = product.left.columns, outputs = product.result.columns;
    // Blocks that follow one another read the same weights.
    launch("multiplyGroups", tiles.count * tilesIn(outputs), tileThreads, [=] KERNEL_CODE(const Group &group) {
        const RowTiles::Tile tile = tiles[group.unit % tiles.count];
        if (tile.rows <= 0)
            return;
        const int64_t firstOutput = group.unit / tiles.count * tileSide, columns = outputs - firstOutput;
        const auto fillLeft = [&](auto &staged, int64_t step) {
            staged.fill(group.lane, tile.rows, inputs - step, [&](int row, int column, int64_t count) {
                return fetchPack(x.at(tile.firstRow + row, step + column), count);
            });
        };
        const auto fillRight = [&](auto &staged, int64_t step) {
            const int64_t firstRow = IsBack ? tile.group * inputs + step : tile.group * outputs + firstOutput;
            const int64_t firstColumn = IsBack ? firstOutput : step;
            withFormat(product.right.format, [&](auto format) {
                staged.fill(group.lane, columns, inputs - step, [&](int row, int column, int64_t count) {
                    return bitsOfPack<T>(readStored<decltype(format)::value>(product.right, firstRow + row,
                                                                             firstColumn + column, count));
                });
            });
        };
        const auto store = [&](int row, int column, const Pack &sums) {
            T *place = y.at(tile.firstRow + row, firstOutput + column);
            const int64_t left = columns - column;
            const Pack held = product.adds ? readPack(place, left) : Pack{};
            const Pack bias =
                product.bias ? readPack(product.bias + tile.group * outputs + firstOutput + column, left) : Pack{};
            writePack(place, left, [&](int i) { return sums[i] * product.scale + bias[i] + held[i]; });
        };
        multiplyTile<T, false, IsBack>(group.lane, tile.rows, columns, inputs, fillLeft, fillRight, store);
    });
}

template <typename T>
void addGroupGradients(const GroupEnds &given, const Matrix &upstream, const Matrix &input, const Matrix &result)
{
    const GroupEnds groups = given;
    const Rows<T> dy(upstream), x(input);
    const Rows<float> sum(result);
    const int64_t outputs = upstream.columns, inputs = input.columns;
    const int64_t down = tilesIn(outputs), across = tilesIn(inputs);
    launch("addGroupGradients", groups.count * down * across, tileThreads, [=] KERNEL_CODE(const Group &group) {
        const int64_t own = group.unit / (down * across);
        const int64_t firstOutput = group.unit / across % down * tileSide, firstInput = group.unit % across * tileSide;
        const int64_t start = startOf(groups, own), steps = startOf(groups, own + 1) - start;
        if (steps == 0)
            return;
        const auto fillFrom = [&](const Rows<T> &from, int64_t first, int64_t width) {
            return [&, from, first, width](auto &staged, int64_t step) {
                staged.fill(group.lane, width - first, steps - step, [&](int row, int column, int64_t count) {
                    return fetchPack(from.at(start + step + row, first + column), count);
                });
            };
        };
        const auto store = [&](int row, int column, const Pack &sums) {
            float *place = sum.at(own * outputs + firstOutput + row, firstInput + column);
            const Pack held = readPack(place, inputs - firstInput - column);
            writePack(place, inputs - firstInput - column, [&](int i) { return held[i] + sums[i]; });
        };
        multiplyTile<T, true, true>(group.lane, outputs - firstOutput, inputs - firstInput, steps,
                                    fillFrom(dy, firstOutput, outputs), fillFrom(x, firstInput, inputs), store);
    });
}

template <typename T>
void collectRows(const Matrix &input, const int64_t *places, const float *weights, const Matrix &output)
{
    const Rows<T> rows(input), y(output);
    const Pieces packs(output.columns);
    const int64_t each = input.rows / output.rows;
    launch("collectRows", packs.in(output.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        Pack sums{};
        for (int64_t choice = pack.row * each; choice < (pack.row + 1) * each; ++choice) {
            const Pack values = readPack(rows.at(*reach(places + choice), pack.column), pack.left);
            const float weight = weights ? *reach(weights + choice) : 1;
            forEachInPack([&](int i) { sums[i] += values[i] * weight; });
        }
        writePack(y.at(pack.row, pack.column), pack.left, [&](int i) { return sums[i]; });
    });
}

} // namespace

void listGroupKernels(Kernels &kernels)
{
    kernels.multiplyGroups = [](const GroupedProduct &product) {
        withTypeOf(product.left, [&]<typename T>(T) {
            product.isBack ? multiplyGroups<T, true>(product) : multiplyGroups<T, false>(product);
        });
    };
    kernels.addGroupGradients = [](const GroupEnds &groups, const Matrix &dy, const Matrix &x, const Matrix &sum) {
        withTypeOf(x, [&]<typename T>(T) { addGroupGradients<T>(groups, dy, x, sum); });
    };
    kernels.collectRows = [](const Matrix &rows, const int64_t *places, const float *weights, const Matrix &result) {
        withTypeOf(rows, [&]<typename T>(T) { collectRows<T>(rows, places, weights, result); });
    };
}

} // namespace luthier::gpu
