#pragma once

#include "core/tasks/score/results.h"

namespace luthier {

/// How far a model's matrices are from the first model's, as shares of their size.
struct Movement {
    std::string model; ///< its label
    std::vector<std::string> modules;
    std::vector<std::vector<double>> layers; ///< by layer, then module

    double largest() const;
};

/// Some models, each measured against the first. As JSON, it is what "compare --json" prints.
struct Comparison {
    struct Run {
        std::string name;
        std::string path;

        bool operator==(const Run &) const = default;
    };
    /// A row on which a model did better or worse than the first.
    struct Change {
        bool isBetter = false;
        EvaluatedRow first;
        EvaluatedRow own;
    };
    struct Model {
        std::string id;
        std::string label;
        EvalSummary summary; ///< of no rows without an evaluation; it also has loss_change and accuracy_change
        std::vector<EvaluatedRow> rows; ///< which are no part of the JSON
        std::optional<std::vector<Change>> changes;
        std::optional<Movement> movement;
    };

    std::vector<Run> runs;
    std::vector<std::pair<std::string, std::vector<std::string>>>
        differences; ///< a setting's key, and its values by run
    std::string data;
    std::vector<Model> models;
    std::vector<Message> notices;

    Json toJson() const;
    static Comparison fromJson(const Json &json);
};

} // namespace luthier
