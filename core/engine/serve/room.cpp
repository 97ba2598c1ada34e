#include "core/engine/serve/room.h"

#include "core/base/machine/machine.h"
#include "core/base/units.h"
#include "core/model/memoryaccount.h"
#include "core/runs/runfolder.h"

#include <ATen/ops/empty.h>

namespace luthier {

ReplyRoom requireRoomFor(const ModelConfig &config, bool hasSafetensors, Quantization quantization,
                         const Compute &compute)
{
    const Machine machine = Machine::here();
    const bool onGpu = !compute.device.is_cpu() && machine.gpu;
    auto room = static_cast<double>(onGpu ? machine.gpu->freeBytes : machine.freeBytes);
    bool isShared = false;
    for (const RunListing &run : listRuns()) {
        if (!run.status.isActiveHere())
            continue;
        isShared = true;
        // Until its first step, a run may hold nothing yet. Runs take the GPU where there is one.
        constexpr double margin = 1.1;
        if (onGpu == machine.gpu.has_value())
            room -= std::max(0.0, margin * run.status.predictedBytes.value_or(0) - run.status.peakBytes.value_or(0));
    }
    constexpr double working = 1.1; // caches and activations
    const bool isBuiltin = ops::isBuiltin(compute.route, at::empty({0}, at::TensorOptions(compute.device)));
    const double weights =
        frozenWeightBytes(config, quantization, precisionOf(compute), isBuiltin, onGpu, hasSafetensors);
    const double states = stateBytesPerReply(config);
    const double needed = working * weights + states;
    if (needed <= room) {
        constexpr double slack = 3; // a cache grows by half at a time, and the passes need room too
        const double eachToken = std::max(1.0, cacheBytesPerToken(config, precisionOf(compute)));
        return {std::llround((room - weights - states) / slack / eachToken), states / (room - weights)};
    }
    const Message wanted = formatBytes(std::llround(needed));
    const Message spare = formatBytes(std::llround(std::max(0.0, room)));
    throw failure(isShared ? tr("This model needs %1, and only %2 can be spared beside the run.", wanted, spare)
                           : tr("This model needs %1, and only %2 are free.", wanted, spare),
                  {},
                  onGpu ? tr("Load it with 4-bit weights, or on the CPU.")
                        : tr("Load it with 4-bit weights, or free some memory."));
}

} // namespace luthier
