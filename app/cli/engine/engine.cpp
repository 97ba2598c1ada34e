#include "app/cli/engine.h"

#include "core/engine/compare/modelcomparison.h"
#include "core/engine/eval/evaluation.h"
#include "core/engine/export/exporter.h"
#include "core/engine/serve/localchat.h"
#include "core/engine/serve/localteacher.h"
#include "core/engine/train/device/about.h"
#include "core/engine/train/device/speedtrial.h"
#include "core/engine/train/session.h"

namespace luthier::cli {

bool hasEngine()
{
    return true;
}

const Engine &requireEngine()
{
    static constexpr Engine engine{describeEngine,    trainRun,      trainAsWorker, measureSpeed,  evaluateData,
                                   evaluateBenchmark, compareModels, exportModel,   openLocalChat, openLocalTeacher};
    return engine;
}

} // namespace luthier::cli
