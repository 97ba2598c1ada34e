// Norms, rotations, gates, and expanding quantised weights.

#include "core/engine/gpu/cuda/stored.h"

namespace luthier::gpu {
namespace {

using cpu::GateShape;

template <typename T>
KERNEL_CODE float inverseRoot(const Group &group, const T *run, int size, float epsilon)
{
    float squares[]{0};
    forEachPack(group, size, [&](int first, int left) {
        const Pack x = readPack(run + first, left);
        forEachInPack([&](int i) { squares[0] += x[i] * x[i]; });
    });
    group.sum(squares);
    return 1 / sqrtf(squares[0] / static_cast<float>(size) + epsilon);
}

template <typename T>
void norm(const Matrix &input, const float *weight, int size, float epsilon, const Matrix &output)
{
    const Rows<T> x(input), y(output);
    const Pieces runs(input.columns, size);
    launch("norm", runs.in(input.rows), lanesFor(size), [=] KERNEL_CODE(const Group &group) {
        const auto run = runs[group.unit];
        const T *from = x.at(run.row, run.column);
        const float inverse = inverseRoot(group, from, size, epsilon);
        forEachPack(group, size, [&](int first, int left) {
            const Pack values = readPack(from + first, left);
            const Pack weights = readPack(weight + first, left);
            writePack(y.at(run.row, run.column + first), left, [&](int i) { return values[i] * inverse * weights[i]; });
        });
    });
}

template <typename T>
void normBack(const Matrix &input, const float *weight, int size, float epsilon, const Matrix &upstream,
              const Matrix &result)
{
    const Rows<T> x(input), dy(upstream), dx(result);
    const Pieces runs(input.columns, size);
    launch("normBack", runs.in(input.rows), lanesFor(size), [=] KERNEL_CODE(const Group &group) {
        const auto run = runs[group.unit];
        const auto forEachPair = [&](const auto &visit) {
            forEachPack(group, size, [&](int first, int left) {
                const Pack weights = readPack(weight + first, left);
                Pack slopes = readPack(dy.at(run.row, run.column + first), left);
                forEachInPack([&](int i) { slopes[i] *= weights[i]; });
                visit(first, left, readPack(x.at(run.row, run.column + first), left), slopes);
            });
        };
        float sums[2]{};
        forEachPair([&](int, int, const Pack &values, const Pack &slopes) {
            forEachInPack([&](int i) {
                sums[0] += values[i] * values[i];
                sums[1] += values[i] * slopes[i];
            });
        });
        group.sum(sums);
        const float inverse = 1 / sqrtf(sums[0] / static_cast<float>(size) + epsilon);
        const float along = sums[1] / static_cast<float>(size) * inverse * inverse;
        forEachPair([&](int first, int left, const Pack &values, const Pack &slopes) {
            writePack(dx.at(run.row, run.column + first), left,
                      [&](int i) { return inverse * (slopes[i] - values[i] * along); });
        });
    });
}

template <typename T>
void normWeightShares(const Matrix &input, const Matrix &upstream, float epsilon, const Matrix &result)
{
    const Rows<T> x(input), dy(upstream);
    const Rows<float> shares(result);
    const auto size = static_cast<int>(result.columns);
    const Pieces runs(input.columns, size);
    const auto count = static_cast<uint32_t>(runs.in(input.rows));
    const auto tasks = static_cast<uint32_t>(result.rows);
    launch("normWeightShares", tasks, lanesFor(size), [=] KERNEL_CODE(const Group &group) {
        for (uint32_t index = group.unit; index < count; index += tasks) {
            const auto run = runs[index];
            const float inverse = inverseRoot(group, x.at(run.row, run.column), size, epsilon);
            forEachPack(group, size, [&](int first, int left) {
                const Pack values = readPack(x.at(run.row, run.column + first), left);
                const Pack slopes = readPack(dy.at(run.row, run.column + first), left);
                const Pack sums = readPack(shares.at(group.unit, first), index < tasks ? 0 : left);
                writePack(shares.at(group.unit, first), left,
                          [&](int i) { return sums[i] + values[i] * slopes[i] * inverse; });
            });
        }
    });
}

template <typename T>
void rotate(const Matrix &input, int64_t size, const Matrix &cosines, const Matrix &sines, float direction,
            const Matrix &output)
{
    const Rows<T> x(input), cos(cosines), sin(sines), y(output);
    const int64_t pairs = cosines.columns;
    const uint32_t turning = packsIn(pairs);
    const uint32_t perHead = turning + packsIn(size - 2 * pairs);
    const Pieces heads(input.columns, size);
    launch("rotate", heads.in(input.rows) * perHead, 1, [=] KERNEL_CODE(const Group &group) {
        const auto head = heads[group.unit / perHead];
        const T *from = x.at(head.row, head.column);
        T *to = y.at(head.row, head.column);
        const int64_t pack = group.unit % perHead;
        if (pack >= turning) {
            const int64_t first = 2 * pairs + (pack - turning) * Pack::size;
            const Pack rest = readPack(from + first, size - first);
            writePack(to + first, size - first, [&](int i) { return rest[i]; });
            return;
        }
        const int64_t first = pack * Pack::size;
        const int64_t left = pairs - first;
        const Pack a = readPack(from + first, left), b = readPack(from + pairs + first, left);
        const Pack c = readPack(cos.at(head.row, first), left), s = readPack(sin.at(head.row, first), left);
        writePack(to + first, left, [&](int i) { return a[i] * c[i] - b[i] * s[i] * direction; });
        writePack(to + pairs + first, left, [&](int i) { return b[i] * c[i] + a[i] * s[i] * direction; });
    });
}

/// With `IsBack`, `output` receives the gradient of the gate and of up.
template <typename T, bool IsBack>
void gate(const Matrix &input, GateShape shape, const Matrix &upstream, const Matrix &output)
{
    const Rows<T> gateAndUp(input), dy(upstream), y(output);
    const Pieces packs(input.columns / 2);
    launch(IsBack ? "gateBack" : "gate", packs.in(input.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const Pack given = readPack(gateAndUp.at(pack.row, pack.column), pack.left);
        const Pack up = readPack(gateAndUp.at(pack.row, packs.columns + pack.column), pack.left);
        Pack x, opening;
        forEachInPack([&](int i) {
            x[i] = shape.capped(given[i]);
            opening[i] = 1 / (1 + expf(-shape.inner(x[i])));
        });
        if (!IsBack)
            return writePack(y.at(pack.row, pack.column), pack.left,
                             [&](int i) { return x[i] * opening[i] * shape.factor(up[i]); });
        const Pack slopes = readPack(dy.at(pack.row, pack.column), pack.left);
        writePack(y.at(pack.row, pack.column), pack.left, [&](int i) {
            const float passed = slopes[i] * opening[i] * shape.factor(up[i]);
            return shape.unlessCapped(given[i], passed * (1 + x[i] * (1 - opening[i]) * shape.innerSlope(x[i])));
        });
        writePack(y.at(pack.row, packs.columns + pack.column), pack.left,
                  [&](int i) { return shape.unlessCapped(fabsf(up[i]), slopes[i] * opening[i] * x[i]); });
    });
}

template <typename T, cpu::Format F>
void expand(const Matrix &from, const Matrix &output)
{
    const Rows<T> to(output);
    const Pieces packs(output.columns);
    launch("expand", packs.in(output.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto pack = packs[group.unit];
        const Pack values = readStored<F>(from, pack.row, pack.column, pack.left);
        writePack(to.at(pack.row, pack.column), pack.left, [&](int i) { return values[i]; });
    });
}

} // namespace

void listRowKernels(Kernels &kernels)
{
    cpu::RowKernels &rows = kernels.rows;
    rows.rmsNorm = [](const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &y) {
        withTypeOf(x, [&]<typename T>(T) { norm<T>(x, weight, static_cast<int>(size), epsilon, y); });
    };
    rows.rmsNormBack = [](const Matrix &x, const float *weight, int64_t size, float epsilon, const Matrix &dy,
                          const Matrix &dx, float *) {
        withTypeOf(x, [&]<typename T>(T) { normBack<T>(x, weight, static_cast<int>(size), epsilon, dy, dx); });
    };
    kernels.normWeightShares = [](const Matrix &x, const Matrix &dy, float epsilon, const Matrix &shares) {
        withTypeOf(x, [&]<typename T>(T) { normWeightShares<T>(x, dy, epsilon, shares); });
    };
    rows.rotate = [](const Matrix &x, int64_t size, const Matrix &cos, const Matrix &sin, float direction,
                     const Matrix &y) {
        withTypeOf(x, [&]<typename T>(T) { rotate<T>(x, size, cos, sin, direction, y); });
    };
    rows.gate = [](const Matrix &x, GateShape shape, const Matrix &y) {
        withTypeOf(x, [&]<typename T>(T) { gate<T, false>(x, shape, y, y); });
    };
    rows.gateBack = [](const Matrix &x, GateShape shape, const Matrix &dy, const Matrix &dx) {
        withTypeOf(x, [&]<typename T>(T) { gate<T, true>(x, shape, dy, dx); });
    };
    rows.expand = [](const Matrix &from, const Matrix &to) {
        withTypeOf(to, [&]<typename T>(T) {
            withFormat(from.format, [&](auto format) {
                if constexpr (cpu::bitsOf(decltype(format)::value) <= 8)
                    expand<T, decltype(format)::value>(from, to);
            });
        });
    };
}

} // namespace luthier::gpu
