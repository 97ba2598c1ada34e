#pragma once

#include "core/model/memoryaccount.h"
#include "core/tasks/plan/plan.h"
#include "core/tasks/predict/workload.h"

namespace luthier {

/// What a short trial of a scale model measured. The first five are seconds for each FLOP of a forward pass.
struct Speed {
    double forward = 0;
    double backward = 0;
    double headForward = 0;
    double headTraining = 0;
    double generating = 0;
    double update = 0;  ///< seconds for each trained parameter
    double saving = 0;  ///< seconds for each byte
    double loading = 0; ///< seconds for each parameter, to quantise it or draw it

    /// The trial is kept for recipes that compute alike.
    static std::optional<Speed> recall(const Plan &plan, const Workload &workload, const Target &target);
    void remember(const Plan &plan, const Workload &workload, const Target &target) const;
};

/// The sizes that a trial should have.
struct TypicalPart {
    int64_t tokens;
    int64_t sequenceLength;

    static TypicalPart of(const Plan &plan, const Workload &workload, const Target &target);
};

struct TimeEstimate {
    double stepSeconds = 0;
    std::optional<double> seconds; ///< of the whole run, if its length is known; without downloads
};

/// It leaves out the time that several workers take to exchange gradients.
TimeEstimate estimateTime(const Plan &plan, const Workload &workload, const Speed &speed, const Target &target);
/// How many checkpoints the run writes, apart from those that the clock calls for.
int64_t checkpointCount(const Plan &plan);
int64_t mostCheckpointsAtOnce(const Plan &plan);
/// A checkpoint holds the weights and the optimizer of these.
MemoryEstimate trainedBytes(const Plan &plan);
double checkpointBytes(const Plan &plan);

} // namespace luthier
