// Cross-entropy over a chunk of logits, in two passes and no further memory.

#include "core/engine/gpu/cuda/pack.h"

namespace luthier::gpu {
namespace {

template <typename T>
void scoreTargets(const HeadRows &rows)
{
    const Rows<T> logits(rows.logits);
    const auto size = static_cast<int>(rows.logits.columns);
    const Capping capped{rows.scale / rows.temperature, rows.softCap / rows.temperature};
    const int64_t *targets = rows.targets;
    float *results = rows.logProbabilities;
    const bool leavesSlope = rows.leavesSlope;
    launch("scoreTargets", rows.logits.rows, lanesFor(size / 4, largestBlock), [=] KERNEL_CODE(const Group &group) {
        T *row = logits.at(group.unit);
        const auto target = static_cast<int>(*reach(targets + group.unit));
        const auto scoresAt = [&](int first, int left) {
            Pack scores = readPack(row + first, left);
            forEachInPack([&](int i) { scores[i] = i < left ? capped(scores[i]) : -INFINITY; });
            return scores;
        };
        RunningSoftmax softmax;
        float ofTarget[]{target >= 0 && target < size ? 0 : NAN};
        forEachPack(group, size, [&](int first, int left) {
            Pack scores = scoresAt(first, left);
            forEachInPack([&](int i) { ofTarget[0] += first + i == target ? scores[i] : 0; });
            softmax.add(scores.values);
        });
        softmax.join(group);
        group.sum(ofTarget);
        if (group.lane == 0)
            *reach(results + group.unit) = ofTarget[0] - softmax.largest - logf(softmax.total);
        const float inverse = 1 / softmax.total;
        forEachPack(group, leavesSlope ? size : 0, [&](int first, int left) {
            const Pack scores = scoresAt(first, left);
            writePack(row + first, left, [&](int i) {
                const float probability = expf(scores[i] - softmax.largest) * inverse;
                return (first + i == target ? probability - 1 : probability) * capped.slopeAt(scores[i]);
            });
        });
    });
}

} // namespace

void listHeadKernels(Kernels &kernels)
{
    kernels.scoreTargets = [](const HeadRows &rows) {
        withTypeOf(rows.logits, [&]<typename T>(T) { scoreTargets<T>(rows); });
    };
}

} // namespace luthier::gpu
