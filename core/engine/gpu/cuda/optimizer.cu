// AdamW in one launch, for moments that are held in bytes or in the host's memory. See optim/bytemoments.h.

#include "core/engine/gpu/cuda/pack.h"

#include <numbers>

namespace luthier::gpu {
namespace {

/// One lane's share of a block's moments.
struct Moments {
    Pack means;
    Pack squares;
};

KERNEL_CODE Moments expandMoments(const MomentRun &run, int64_t first)
{
    const float meanScale = *reach(run.meanScales + first / MomentRun::blockSize);
    const float rootScale = *reach(run.squareScales + first / MomentRun::blockSize);
    Moments moments{readPack(static_cast<uint8_t *>(run.means) + first, Pack::size),
                    readPack(static_cast<uint8_t *>(run.squares) + first, Pack::size)};
    forEachInPack([&](int i) {
        const float mean = (moments.means[i] - 127) / 127, share = moments.squares[i] / 255;
        const float root = share * share * rootScale;
        moments.means[i] = mean * fabsf(mean) * meanScale;
        moments.squares[i] = root * root;
    });
    return moments;
}

KERNEL_CODE void storeMoments(const Group &group, const MomentRun &run, int64_t first, const Moments &moments,
                              float phase)
{
    Pack roots, nudges;
    float largest[2]{};
    forEachInPack([&](int i) {
        roots[i] = sqrtf(moments.squares[i]);
        largest[0] = fmaxf(largest[0], fabsf(moments.means[i]));
        largest[1] = fmaxf(largest[1], roots[i]);
        const float turn = static_cast<float>(group.lane * Pack::size + i) * std::numbers::sqrt2_v<float> + phase;
        nudges[i] = (turn - floorf(turn)) * 0.999F;
    });
    group.max(largest);
    writePack(static_cast<uint8_t *>(run.means) + first, Pack::size, [&](int i) {
        const float share = sqrtf(fabsf(moments.means[i]) / fmaxf(largest[0], 1e-38F));
        return floorf((copysignf(share, moments.means[i]) + 1) * 127 + nudges[i]);
    });
    writePack(static_cast<uint8_t *>(run.squares) + first, Pack::size,
              [&](int i) { return fmaxf(1, floorf(sqrtf(roots[i] / fmaxf(largest[1], 1e-38F)) * 255 + nudges[i])); });
    if (group.lane == 0) {
        *reach(run.meanScales + first / MomentRun::blockSize) = largest[0];
        *reach(run.squareScales + first / MomentRun::blockSize) = largest[1];
    }
}

KERNEL_CODE MomentRun runOf(const AdamStep &step, int64_t block)
{
    int64_t low = 0;
    for (int64_t high = step.runCount; high - low > 1;) {
        const int64_t middle = (low + high) / 2;
        (reach(step.runs + middle)->firstBlock <= block ? low : high) = middle;
    }
    return *reach(step.runs + low);
}

void adamW(const AdamStep &given)
{
    const AdamStep step = given;
    const float stride = step.learningRate / step.meanCorrection;
    const float rootCorrection = std::sqrt(step.squareCorrection);
    launch("adamW", step.blocks, MomentRun::blockSize / Pack::size, [=] KERNEL_CODE(const Group &group) {
        const MomentRun run = runOf(step, group.unit);
        const int64_t first = (group.unit - run.firstBlock) * MomentRun::blockSize + int64_t{group.lane} * Pack::size;
        const int64_t left = run.count - first;
        float *means = static_cast<float *>(run.means) + first, *squares = static_cast<float *>(run.squares) + first;
        Moments moments =
            run.meanScales ? expandMoments(run, first) : Moments{readPack(means, left), readPack(squares, left)};
        const Pack values = readPack(run.values + first, left), gradients = readPack(run.gradients + first, left);
        const float decay = step.learningRate * static_cast<float>(run.weightDecay);
        writePack(run.values + first, left, [&](int i) {
            moments.means[i] += step.meanFading * (gradients[i] - moments.means[i]);
            moments.squares[i] += step.squareFading * (gradients[i] * gradients[i] - moments.squares[i]);
            const float spread = sqrtf(moments.squares[i]) / rootCorrection + step.epsilon;
            return values[i] - decay * values[i] - stride * moments.means[i] / spread;
        });
        if (run.meanScales)
            return storeMoments(group, run, first, moments, step.roundingPhase);
        writePack(means, left, [&](int i) { return moments.means[i]; });
        writePack(squares, left, [&](int i) { return moments.squares[i]; });
    });
}

} // namespace

void listOptimizerKernels(Kernels &kernels)
{
    kernels.adamW = adamW;
}

} // namespace luthier::gpu
