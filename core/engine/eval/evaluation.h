#pragma once

#include "core/tasks/models/modellocation.h"
#include "core/tasks/plan/evalrequest.h"
#include "core/tasks/score/benchmarks.h"

namespace luthier {

// Both check all the data before they load a weight.

/// The loss as training computes it. With a `score` (see QuizRequest), also whether the model's own replies are right.
Evaluation evaluateData(const EvalRequest &request, const std::string &score, const Watcher &watcher);

/// `shotData` has the worked examples.
Evaluation evaluateBenchmark(const EvalRequest &request, const Benchmark &benchmark, size_t shots,
                             const std::string &shotData, const Watcher &watcher);

} // namespace luthier
