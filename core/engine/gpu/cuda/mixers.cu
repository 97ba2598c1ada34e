// Causal convolutions and gated norms.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {
namespace {

using cpu::Convolution;
using cpu::GatedNorm;

KERNEL_CODE inline float openingOf(float x)
{
    return 1 / (1 + expf(-x));
}

KERNEL_CODE inline float siluSlopeAt(float x, float opening)
{
    return opening * (1 + x * (1 - opening));
}

/// Reads a convolution's operands, a pack of channels at a time.
template <typename T>
struct TapReader {
    Convolution of;
    Rows<T> x{of.x};

    KERNEL_CODE Pack part(int index, const Pieces::Piece &at) const
    {
        return readPack(x.at(at.row, index * of.channels + at.column), at.left);
    }
    KERNEL_CODE Pack weights(int lag, const Pieces::Piece &at) const
    {
        return readPack(of.weights + (of.taps - 1 - lag) * of.channels + at.column, at.left);
    }
    KERNEL_CODE float *stateOf(int64_t row) const
    {
        float *state = reach(of.links + row)->state;
        return state ? state + of.stateOffset : nullptr;
    }

    KERNEL_CODE Pack input(int lag, Pieces::Piece at) const
    {
        for (; lag > 0; --lag) {
            const int64_t previous = of.isOneEach ? -1 : reach(of.links + at.row)->previous;
            if (previous < 0) {
                const float *state = stateOf(at.row);
                return state ? readPack(state + (of.taps - 1 - lag) * of.channels + at.column, at.left) : Pack{};
            }
            at.row = previous;
        }
        Pack values = part(0, at);
        if (of.hasGates) {
            const Pack others = part(2, at);
            forEachInPack([&](int i) { values[i] *= others[i]; });
        }
        return values;
    }

    KERNEL_CODE Pack sum(const Pieces::Piece &at) const
    {
        Pack total = of.bias ? readPack(of.bias + at.column, at.left) : Pack{};
        for (int lag = 0; lag < of.taps; ++lag) {
            const Pack values = input(lag, at), factors = weights(lag, at);
            forEachInPack([&](int i) { total[i] += values[i] * factors[i]; });
        }
        return total;
    }
};

template <typename T>
void convolve(const Convolution &convolution, const Matrix &output)
{
    const TapReader<T> reader{convolution};
    const Rows<T> y(output);
    const Pieces packs(convolution.channels);
    launch("convolve", packs.in(output.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto at = packs[group.unit];
        const Pack sums = reader.sum(at);
        const Pack gate = reader.of.hasGates ? reader.part(1, at) : Pack{};
        writePack(y.at(at.row, at.column), at.left, [&](int i) {
            return sums[i] * (reader.of.hasSilu ? openingOf(sums[i]) : 1) * (reader.of.hasGates ? gate[i] : 1);
        });
    });
}

template <typename T>
void storeInputs(const Convolution &convolution, int64_t rows)
{
    const TapReader<T> reader{convolution};
    const Pieces packs(convolution.channels);
    launch("storeInputs", packs.in(rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto at = packs[group.unit];
        float *target = reader.stateOf(at.row);
        if (!target || !(reader.of.isOneEach || reach(reader.of.links + at.row)->closes > 0))
            return;
        // The oldest first, which is read from a later place than it is written to.
        for (int lag = reader.of.taps - 2; lag >= 0; --lag, target += reader.of.channels) {
            const Pack values = reader.input(lag, at);
            writePack(target + at.column, at.left, [&](int i) { return values[i]; });
        }
    });
}

template <typename T>
void backToSums(const Convolution &convolution, const Matrix &upstream, const Matrix &inputs, const Matrix &result)
{
    const TapReader<T> reader{convolution};
    const Rows<T> dy(upstream), dx(inputs), dSums(result);
    const Pieces packs(convolution.channels);
    launch("convolveBackToSums", packs.in(result.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto at = packs[group.unit];
        const Pack sums = reader.sum(at);
        Pack slopes = readPack(dy.at(at.row, at.column), at.left);
        Pack opening;
        forEachInPack([&](int i) { opening[i] = reader.of.hasSilu ? openingOf(sums[i]) : 1; });
        if (reader.of.hasGates) {
            writePack(dx.at(at.row, reader.of.channels + at.column), at.left,
                      [&](int i) { return slopes[i] * sums[i] * opening[i]; });
            const Pack gate = reader.part(1, at);
            forEachInPack([&](int i) { slopes[i] *= gate[i]; });
        }
        writePack(dSums.at(at.row, at.column), at.left,
                  [&](int i) { return slopes[i] * siluSlopeAt(sums[i], opening[i]); });
    });
}

template <typename T>
void backToInputs(const Convolution &convolution, const Matrix &sums, const int32_t *firstReaders,
                  const Convolution::Reader *readers, const Matrix &result)
{
    const TapReader<T> reader{convolution};
    const Rows<T> dSums(sums), dx(result);
    const Pieces packs(convolution.channels);
    launch("convolveBackToInputs", packs.in(result.rows), 1, [=] KERNEL_CODE(const Group &group) {
        const auto at = packs[group.unit];
        Pack slopes{};
        for (int32_t index = *reach(firstReaders + at.row), end = *reach(firstReaders + at.row + 1); index < end;
             ++index) {
            const Convolution::Reader later = *reach(readers + index);
            const Pack values = readPack(dSums.at(later.row, at.column), at.left);
            const Pack factors = reader.weights(later.lag, at);
            forEachInPack([&](int i) { slopes[i] += values[i] * factors[i]; });
        }
        if (!reader.of.hasGates)
            return writePack(dx.at(at.row, at.column), at.left, [&](int i) { return slopes[i]; });
        const Pack gate = reader.part(0, at), input = reader.part(2, at);
        writePack(dx.at(at.row, at.column), at.left, [&](int i) { return slopes[i] * input[i]; });
        writePack(dx.at(at.row, 2 * reader.of.channels + at.column), at.left,
                  [&](int i) { return slopes[i] * gate[i]; });
    });
}

template <typename T>
void tapShares(const Convolution &convolution, const Matrix &sums, int64_t rowsEach, const Matrix &result)
{
    const TapReader<T> reader{convolution};
    const Rows<T> dSums(sums);
    const Rows<float> shares(result);
    const Pieces packs(convolution.channels);
    const int64_t rows = sums.rows;
    const int parts = convolution.taps + 1;
    launch("tapShares", packs.in(result.rows * parts), 1, [=] KERNEL_CODE(const Group &group) {
        auto at = packs[group.unit];
        const int64_t share = at.row / parts;
        const auto tap = static_cast<int>(at.row % parts);
        const bool isBias = tap == reader.of.taps;
        Pack total{};
        for (at.row = share * rowsEach; at.row < rows && at.row < (share + 1) * rowsEach; ++at.row) {
            const Pack slopes = readPack(dSums.at(at.row, at.column), at.left);
            const Pack values = isBias ? Pack{} : reader.input(reader.of.taps - 1 - tap, at);
            forEachInPack([&](int i) { total[i] += isBias ? slopes[i] : slopes[i] * values[i]; });
        }
        writePack(shares.at(share, tap * reader.of.channels + at.column), at.left, [&](int i) { return total[i]; });
    });
}

/// In either order y = x · factor · inverse · weight. With `IsBack`, `output` receives the gradient of x.
template <typename T, bool IsBack>
void gatedNorm(const GatedNorm &norm, const Matrix &upstream, const Matrix &ofWeights, const Matrix &ofGate,
               const Matrix &output)
{
    const Rows<T> x(norm.x), gate(norm.gate), dy(upstream), dGate(ofGate), y(output);
    const Rows<float> dWeights(ofWeights);
    const auto size = static_cast<int>(norm.size);
    const Pieces runs(output.columns, size);
    launch(IsBack ? "gatedNormBack" : "gatedNorm", runs.in(output.rows), lanesFor(size),
           [=] KERNEL_CODE(const Group &group) {
               const auto run = runs[group.unit];
               const auto forEachPart = [&](const auto &visit) {
                   forEachPack(group, size, [&](int first, int left) {
                       const int64_t column = run.column + first;
                       const Pack values = readPack(x.at(run.row, column), left);
                       const Pack gates = readPack(gate.at(run.row, column), left);
                       const Pack weights = readPack(norm.weights + column % norm.weightCount, left);
                       const Pack slopes = IsBack ? readPack(dy.at(run.row, column), left) : Pack{};
                       Pack opening;
                       forEachInPack([&](int i) { opening[i] = openingOf(gates[i]); });
                       visit(column, left, values, gates, opening, weights, slopes);
                   });
               };
               float sums[2]{};
               forEachPart([&](int64_t, int, const Pack &values, const Pack &gates, const Pack &opening,
                               const Pack &weights, const Pack &slopes) {
                   forEachInPack([&](int i) {
                       const float gated = values[i] * gates[i] * opening[i];
                       sums[0] += norm.gatesFirst ? gated * gated : values[i] * values[i];
                       sums[1] += gated * weights[i] * slopes[i];
                   });
               });
               group.sum(sums);
               const float inverse = 1 / sqrtf(sums[0] / static_cast<float>(size) + norm.epsilon);
               const float along = sums[1] / static_cast<float>(size) * inverse * inverse * inverse;
               forEachPart([&](int64_t column, int left, const Pack &values, const Pack &gates, const Pack &opening,
                               const Pack &weights, const Pack &slopes) {
                   Pack gated, dGated;
                   forEachInPack([&](int i) {
                       gated[i] = values[i] * gates[i] * opening[i];
                       dGated[i] = slopes[i] * inverse * weights[i] - (norm.gatesFirst ? gated[i] * along : 0);
                   });
                   writePack(y.at(run.row, column), left, [&](int i) {
                       return IsBack ? dGated[i] * gates[i] * opening[i] - (norm.gatesFirst ? 0 : values[i] * along)
                                     : gated[i] * inverse * weights[i];
                   });
                   if (IsBack)
                       writePack(dGate.at(run.row, column), left,
                                 [&](int i) { return dGated[i] * values[i] * siluSlopeAt(gates[i], opening[i]); });
                   if (dWeights.data)
                       writePack(dWeights.at(run.row, column), left,
                                 [&](int i) { return slopes[i] * inverse * gated[i]; });
               });
           });
}

} // namespace

void listMixerKernels(Kernels &kernels)
{
    cpu::MixerKernels &mixers = kernels.mixers;
    mixers.convolve = [](const Convolution &convolution, const Matrix &y) {
        withTypeOf(y, [&]<typename T>(T) { convolve<T>(convolution, y); });
    };
    mixers.storeInputs = [](const Convolution &convolution, const Matrix &rows) {
        withTypeOf(rows, [&]<typename T>(T) { storeInputs<T>(convolution, rows.rows); });
    };
    mixers.convolveBackToSums = [](const Convolution &convolution, const Matrix &dy, const Matrix &dx,
                                   const Matrix &dSums) {
        withTypeOf(dx, [&]<typename T>(T) { backToSums<T>(convolution, dy, dx, dSums); });
    };
    mixers.convolveBackToInputs = [](const Convolution &convolution, const Matrix &dSums, const int32_t *firstReaders,
                                     const Convolution::Reader *readers, const Matrix &dx) {
        withTypeOf(dx, [&]<typename T>(T) { backToInputs<T>(convolution, dSums, firstReaders, readers, dx); });
    };
    mixers.tapShares = [](const Convolution &convolution, const Matrix &dSums, int64_t rowsEach, const Matrix &shares) {
        withTypeOf(dSums, [&]<typename T>(T) { tapShares<T>(convolution, dSums, rowsEach, shares); });
    };
    mixers.gatedNorm = [](const GatedNorm &norm, const Matrix &y) {
        withTypeOf(y, [&]<typename T>(T) { gatedNorm<T, false>(norm, {}, {}, {}, y); });
    };
    mixers.gatedNormBack = [](const GatedNorm &norm, const Matrix &dy, const Matrix &dWeights, const Matrix &dGate,
                              const Matrix &dx) {
        withTypeOf(dx, [&]<typename T>(T) { gatedNorm<T, true>(norm, dy, dWeights, dGate, dx); });
    };
}

} // namespace luthier::gpu
