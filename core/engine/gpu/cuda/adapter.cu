// Around LoRA's products: laying its matrices out, dropout, and DoRA's magnitudes.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {
namespace {

template <typename T, bool IsBack>
struct Tiling {
    Mosaic mosaic;
    Rows<T> whole{mosaic.whole};
    Pieces values{mosaic.whole.columns, 1};

    KERNEL_CODE void visit(uint32_t unit) const
    {
        const auto value = values[unit];
        T *place = reach(whole.at(value.row, value.column));
        float laid = 0;
        UNROLLED
        for (const Mosaic::Tile &tile : mosaic.tiles) {
            const int64_t row = value.row - tile.firstRow, column = value.column - tile.firstColumn;
            if (row < 0 || row >= tile.rows || column < 0 || column >= tile.columns)
                continue;
            float *own = reach(tile.data + row * tile.columns + column);
            if (IsBack)
                *own += tile.scale * static_cast<float>(*place);
            else
                laid = tile.scale * *own;
        }
        if (!IsBack)
            *place = static_cast<T>(laid);
    }
};

template <typename T, bool IsBack>
void visitTiles(const Mosaic &first, const Mosaic &second)
{
    const Tiling<T, IsBack> one{first}, other{second};
    const auto inFirst = static_cast<uint32_t>(first.whole.rows * first.whole.columns);
    const int64_t units = inFirst + second.whole.rows * second.whole.columns;
    launch(IsBack ? "addToTiles" : "layTiles", units, 1, [=] KERNEL_CODE(const Group &group) {
        group.unit < inFirst ? one.visit(group.unit) : other.visit(group.unit - inFirst);
    });
}

template <typename T, bool IsBack>
void drop(const Dropping &given, const Matrix &single, const Matrix &several)
{
    const Dropping dropping = given;
    const Rows<T> x(single), copies(several);
    const Pieces packs(single.columns);
    const int64_t count = several.columns / single.columns;
    const auto threshold = static_cast<uint32_t>(dropping.probability * 0x1p32);
    const auto gain = static_cast<float>(1 / (1 - dropping.probability));
    launch(IsBack ? "dropBack" : "drop", packs.in(single.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const auto key = static_cast<uint32_t>(*reach(dropping.rowKeys + pack.row));
        Pack values = readPack(x.at(pack.row, pack.column), IsBack ? 0 : pack.left);
        UNROLLED
        for (int64_t copy = 0; copy < Mosaic::mostTiles; ++copy) {
            if (copy >= count)
                break;
            const uint32_t rowBits = cpu::scrambled(key ^ dropping.salts[copy]);
            const auto passed = [&](int i, float value) {
                return cpu::scrambled(rowBits ^ cpu::scrambled(static_cast<uint32_t>(pack.column) + i)) < threshold
                           ? 0
                           : value * gain;
            };
            T *place = copies.at(pack.row, copy * packs.columns + pack.column);
            if (IsBack) {
                const Pack slopes = readPack(place, pack.left);
                forEachInPack([&](int i) { values[i] += passed(i, slopes[i]); });
            } else {
                writePack(place, pack.left, [&](int i) { return passed(i, values[i]); });
            }
        }
        writePack(x.at(pack.row, pack.column), IsBack ? pack.left : 0, [&](int i) { return values[i]; });
    });
}

template <typename T>
void rescale(const Rescaling &rescaling, const Matrix &output)
{
    const Rows<T> y(rescaling.y), result(output);
    const Pieces packs(output.columns);
    const float *allFactors = rescaling.factors, *allBias = rescaling.bias;
    launch("rescale", packs.in(output.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const Pack values = readPack(y.at(pack.row, pack.column), pack.left);
        const Pack factors = readPack(allFactors + pack.column, pack.left);
        const Pack bias = allBias ? readPack(allBias + pack.column, pack.left) : Pack{};
        writePack(result.at(pack.row, pack.column), pack.left,
                  [&](int i) { return (values[i] - bias[i]) * factors[i] + bias[i]; });
    });
}

template <typename T>
void rescaleBack(const Rescaling &rescaling, const Matrix &upstream, const Matrix &gradient, const Matrix &result)
{
    const Rows<T> y(rescaling.y), dResult(upstream), dy(gradient);
    const Rows<float> shares(result);
    const Pieces packs(result.columns);
    const float *allFactors = rescaling.factors, *allBias = rescaling.bias;
    const int64_t rows = upstream.rows, tasks = result.rows;
    launch("rescaleBack", packs.in(tasks), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const Pack factors = readPack(allFactors + pack.column, pack.left);
        const Pack bias = allBias ? readPack(allBias + pack.column, pack.left) : Pack{};
        Pack sums{};
        for (int64_t row = pack.row; row < rows; row += tasks) {
            const Pack values = readPack(y.at(row, pack.column), pack.left);
            const Pack slopes = readPack(dResult.at(row, pack.column), pack.left);
            forEachInPack([&](int i) { sums[i] += slopes[i] * (values[i] - bias[i]); });
            writePack(dy.at(row, pack.column), pack.left, [&](int i) { return slopes[i] * factors[i]; });
        }
        writePack(shares.at(pack.row, pack.column), pack.left, [&](int i) { return sums[i]; });
    });
}

} // namespace

void listAdapterKernels(Kernels &kernels)
{
    kernels.layTiles = [](const Mosaic &first, const Mosaic &second) {
        withTypeOf(first.whole, [&]<typename T>(T) { visitTiles<T, false>(first, second); });
    };
    kernels.addToTiles = [](const Mosaic &first, const Mosaic &second) {
        withTypeOf(first.whole, [&]<typename T>(T) { visitTiles<T, true>(first, second); });
    };
    kernels.drop = [](const Dropping &dropping, const Matrix &x, const Matrix &copies) {
        withTypeOf(x, [&]<typename T>(T) { drop<T, false>(dropping, x, copies); });
    };
    kernels.dropBack = [](const Dropping &dropping, const Matrix &dCopies, const Matrix &dx) {
        withTypeOf(dx, [&]<typename T>(T) { drop<T, true>(dropping, dx, dCopies); });
    };
    kernels.rescale = [](const Rescaling &rescaling, const Matrix &result) {
        withTypeOf(result, [&]<typename T>(T) { rescale<T>(rescaling, result); });
    };
    kernels.rescaleBack = [](const Rescaling &rescaling, const Matrix &dResult, const Matrix &dy,
                             const Matrix &shares) {
        withTypeOf(dy, [&]<typename T>(T) { rescaleBack<T>(rescaling, dResult, dy, shares); });
    };
}

} // namespace luthier::gpu
