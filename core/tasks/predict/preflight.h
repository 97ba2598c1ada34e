#pragma once

#include "core/tasks/maxtext/translation.h"
#include "core/tasks/predict/fitting.h"
#include "core/tasks/predict/hostresources.h"
#include "core/tasks/predict/speed.h"

namespace luthier {

/// How much of the data a prediction reads.
constexpr DataExtent preflightExtent{.wholeUpToBytes = 32 << 20};

/// What a run will need, against what the machine has. It reads no weight.
struct Preflight {
    HostResources resources;
    Target target;
    MemoryEstimate memory;
    std::optional<TimeEstimate> time; ///< once the speed has been measured
    bool isUpperBound = false;
    std::optional<int64_t> steps;
    std::optional<size_t> examples; ///< to train on, if all the data was read
    std::optional<double> epochs;
    std::optional<size_t> heldOutRows; ///< likewise; 0 if the run is not evaluated
    double diskBytes = 0;
    double downloadBytes = 0;
    std::vector<Message> problems;
    /// Those of the problems that rest on a prediction, and that train.force overrides.
    Message memoryShortage;
    Message diskShortage;
    std::optional<Fitting> fitting; ///< if memory or else the disk is short, and that can be helped
    std::optional<MaxTextRecipe> maxText;

    bool fits() const { return memory.total() <= static_cast<double>(target.freeBytes); }
    bool isShort() const { return !memoryShortage.empty() || !diskShortage.empty(); }
    /// Refuses a run with a shortage, unless its recipe forces it.
    void requireRoom(const Recipe &recipe) const;
    /// What will happen, for how long, and in how much memory and disk.
    Message describe() const;
    Message describeMemory() const;
    Message describeTime() const;
    Message describeDisk() const;

    /// `out` is the run's folder, if it is not to be in the usual place.
    static Preflight of(const Plan &plan, const Workload &workload, const HostResources &resources,
                        const std::optional<fs::path> &out = {});
};

Target targetAt(const HostResources &resources, const Recipe &recipe);

/// A new run's plan, with data.max_length: auto kept within the memory there.
Plan makePlanFor(const HostResources &resources, const Recipe &recipe, const DataExtent &extent,
                 const Watcher &watcher);

/// Refuses a run whose checkpoints could not be sent to its bucket.
void requireBucketTakes(const Plan &plan);

} // namespace luthier
