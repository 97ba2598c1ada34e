#pragma once

#include "core/model/mlpspec.h"

#include <optional>

namespace luthier {

/// `name` with the expert's number for its `*`.
std::string nameOfExpert(const std::string &name, int64_t index);

/// A mixture of experts. The router scores them all for each token, and the chosen ones' scores weigh their results.
struct ExpertsSpec {
    ProjectionSpec router;
    MlpSpec each; ///< with `*` in its names
    int64_t perToken = 0;
    bool renormalize = false; ///< the chosen experts' weights sum to one
    double routedScale = 1;   ///< and are then multiplied by this

    /// With it the scores are sigmoids of an fp32 product, rather than a softmax. It changes only which are chosen.
    std::optional<WeightSpec> correctionBias;
    /// The choice is among the `groupsKept` groups whose two best scores have the largest sum.
    int64_t groups = 1;
    int64_t groupsKept = 1;

    /// With it the router's input passes an RMSNorm, whose weight is this over the root of its size.
    std::optional<WeightSpec> inputScale;
    double inputEpsilon = 0;
    std::optional<WeightSpec> expertScales; ///< which multiply their weights

    /// Into and out of the narrower space that the chosen experts work in.
    std::optional<ProjectionSpec> toLatent;
    std::optional<ProjectionSpec> fromLatent;

    /// An expert that every token passes, times the sigmoid of the gate's one output if there is a gate.
    std::optional<MlpSpec> shared;
    std::optional<ProjectionSpec> sharedGate;

    /// The names of all experts' two products, each as one tensor, under which adapters have them.
    std::string inputStack;
    std::string outputStack;

    static ExpertsSpec read(const LayerPlace &layer);

    int64_t count() const { return router.outputs(); }
    MlpSpec expert(int64_t index) const;
    /// Whether Transformers trains such a router with a balance loss.
    bool hasBalanceLoss() const { return !correctionBias && !expertScales; }

    /// Those that every token passes, but not the router or the shared expert's gate, which are never quantised.
    std::vector<ProjectionSpec> denseProjections() const;
    std::vector<ProjectionSpec> routedProjections() const;
    /// All but those of denseProjections().
    std::vector<WeightSpec> otherWeights() const;
    /// For each token, for the backward pass.
    int64_t keptValues() const;
};

} // namespace luthier
