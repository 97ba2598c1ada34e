#pragma once

#include "core/base/rowshape.h"
#include "core/recipe/recipe.h"

namespace luthier {

/// What a step asks of the machine under one recipe. Memory, time and lengths are all counted from this.
struct MethodNeeds {
    bool reference = false;  ///< the starting model is kept, and scores each batch too
    int64_t textsPerRow = 1; ///< that continue one prompt
    int64_t drawnTokens = 0; ///< the most in a reply that the model draws itself
    int64_t updates = 1;     ///< from each batch
    bool looksAhead = false; ///< the model and the reference both score other texts before each batch
    bool teacher = false;    ///< distill.teacher reads each batch too
};

/// A figure that a method's objective reports beside the loss.
struct MethodMetric {
    const char *key;
    const char *chart; ///< the name that the window remembers its chart by
    const char *title;
    const char *pattern = "%1"; ///< a value with its unit
    int decimals = 3;
    double unit = 1;
    bool isEvaluated = false;
    bool isLogged = false; ///< in the log's line for a step
};

/// A way to train. Other code asks what a method needs, never which one it is. Its loss is the Objective that
/// core/engine/train/objectives lists under the same name.
struct Method {
    std::string_view name;
    RowShape rows;
    bool imitates = false;    ///< its loss is a mean over the data's tokens, from a single pass
    bool usesRewards = false; ///< the settings under "reward" apply
    /// The heading of the settings under its own name, such as dpo.beta, if it has any. They apply to no other method.
    const char *settingsTitle = nullptr;
    /// What train.learning_rate: auto stands for.
    const char *rateWithAdapter;
    const char *rateWithoutAdapter;
    MethodNeeds (*needs)(const Recipe &) = [](const Recipe &) { return MethodNeeds(); };
    std::vector<MethodMetric> metrics;
};

const std::vector<Method> &allMethods();
const Method *findMethod(std::string_view name);
/// A recipe that names no known method, and so has a problem, reads as one with the default.
const Method &methodOf(const Recipe &recipe);
/// Only for a recipe without problems.
MethodNeeds needsOf(const Recipe &recipe);

} // namespace luthier
