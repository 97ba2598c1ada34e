#pragma once

#include "core/net/hub/hubclient.h"
#include "core/runs/runfolder.h"
#include "core/tasks/plan/evalrequest.h"

namespace luthier {

/// Has a request without data score the rows that an SFT run was evaluated on, read as the run read them. False if
/// the run has none, or has them in several datasets. Refuses a share of data that has changed since.
bool takeHeldOutRows(EvalRequest &request, const RunFolder &run, const Watcher &watcher);

} // namespace luthier
