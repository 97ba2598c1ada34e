#pragma once

#include "core/plan/modellocation.h"
#include "core/recipe/recipe.h"
#include "core/score/benchmarks.h"
#include "core/score/statistics.h"

namespace luthier {

struct EvalRequest {
    Recipe recipe; ///< the model, its precision, the data and how that is read
    size_t maxRows = SIZE_MAX;
    int64_t maxTokens = 256;
};

struct Evaluation {
    Json summary = Json::object();
    std::vector<Json> rows;

    /// As NAME and NAME_interval.
    void add(const std::string &name, const Estimate &estimate)
    {
        summary[name] = jsonNumber(estimate.value);
        summary[name + "_interval"] = Json::array({jsonNumber(estimate.low), jsonNumber(estimate.high)});
    }

    /// The share of rows in which `key` is true.
    void addShare(const std::string &name, const char *key)
    {
        std::vector<double> outcomes;
        for (const Json &row : rows) {
            if (row.contains(key))
                outcomes.push_back(row[key] == true ? 1 : 0);
        }
        add(name, estimateShare(outcomes));
    }
};

// Both check all the data before they load a weight.

/// The loss as training computes it. With a `score` (auto, final_number or exact_match), also whether the model's own
/// replies are right.
Evaluation evaluateData(const EvalRequest &request, const std::string &score, const Watcher &watcher);

/// `shotData` has the worked examples.
Evaluation evaluateBenchmark(const EvalRequest &request, const Benchmark &benchmark, size_t shots,
                             const std::string &shotData, const Watcher &watcher);

} // namespace luthier
