#pragma once

#include "core/base/metricvalues.h"
#include "core/base/random.h"
#include "core/data/example.h"
#include "core/engine/cluster/team.h"
#include "core/engine/nn/scoring.h"
#include "core/recipe/recipe.h"
#include "core/text/chatformat.h"

#include <ATen/core/Tensor.h>

#include <functional>
#include <memory>
#include <optional>

namespace luthier {

/// A step's loss, cut into parts that each fit in memory.
struct StepWork {
    /// Each gives its share of the step's loss, already divided by the whole step's normaliser. So the shares just
    /// add up, and how the step was cut cannot change the gradient.
    std::vector<std::function<at::Tensor()>> parts;
    int64_t tokens = 0;
    /// How often the parts are computed, each time followed by an update.
    int64_t passes = 1;
    /// The method's own metrics, once the parts have been computed. All members of a team must ask for them.
    std::function<MetricValues()> figures = [] { return MetricValues(); };
    std::vector<Json> completions; ///< what the model wrote, for people to read
    Message warning;
};

/// All that an objective is made from.
struct ObjectiveInputs {
    const Team &team;
    const Recipe &recipe;
    Policy policy;
    std::optional<Policy> reference; ///< if the method needs one
    std::shared_ptr<const ChatFormat> format;
    StopCheck stopRequested;
    std::optional<Policy> teacher; ///< if the method needs one
};

/// What a method adds to the one training loop. It sees the whole step before that is split.
class Objective
{
public:
    explicit Objective(const Team &team)
        : m_team(team)
    {
    }
    virtual ~Objective() = default;

    /// `random` is the step's own stream in training, and nothing in evaluation. A part has about `partTokens`.
    virtual StepWork split(std::vector<Example> examples, std::optional<Random> random, int64_t partTokens) = 0;

protected:
    /// Every member gets the same parts, and computes only some of them.
    const Team &team() const { return m_team; }

private:
    const Team &m_team;
};

/// That of the recipe's method.
std::unique_ptr<Objective> makeObjective(const ObjectiveInputs &inputs);

} // namespace luthier
