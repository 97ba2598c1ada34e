#pragma once

#include "core/base/seat.h"
#include "core/runs/claim.h"
#include "core/tasks/compare/comparison.h"
#include "core/tasks/export/exportformat.h"
#include "core/tasks/plan/chatservice.h"
#include "core/tasks/plan/evalrequest.h"
#include "core/tasks/plan/plan.h"
#include "core/tasks/predict/speed.h"
#include "core/tasks/score/benchmarks.h"
#include "core/tasks/score/judge.h"

#include <memory>

// The commands' only way to LibTorch. A program links either app/cli/engine or app/cli/noengine.
namespace luthier::cli {

/// Each is the function of its name in core/engine.
struct Engine {
    Json (*describeEngine)();
    void (*trainRun)(RunClaim, std::optional<Plan>, const StopCheck &);
    WorkerEnding (*trainAsWorker)(const RunFolder &, RunClaim, const Seat &, const StopCheck &);
    Speed (*measureSpeed)(const Plan &, const Workload &, const Target &);
    Evaluation (*evaluateData)(const EvalRequest &, const std::string &score, const Watcher &);
    Evaluation (*evaluateBenchmark)(const EvalRequest &, const Benchmark &, size_t shots, const std::string &shotData,
                                    const Watcher &);
    Comparison (*compareModels)(ComparisonRequest, const Judge *, const Watcher &);
    ExportResult (*exportModel)(const ExportRequest &, const Watcher &);
    std::unique_ptr<ChatService> (*openLocalChat)(const Loading &, ChatService::EventSink, Watcher);
    std::unique_ptr<Teacher> (*openLocalTeacher)(const std::string &model, const Watcher &);
};

bool hasEngine();
/// Refuses in a build without LibTorch.
const Engine &requireEngine();

} // namespace luthier::cli
