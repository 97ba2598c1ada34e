#pragma once

#include "core/net/hub/hubclient.h"
#include "core/tasks/compare/comparison.h"
#include "core/tasks/plan/evalrequest.h"
#include "core/tasks/score/judge.h"

namespace luthier {

/// The object that docs/compare.md describes. It takes a judge if the score is judge.
Comparison compareModels(ComparisonRequest request, const Judge *judge, const Watcher &watcher);

} // namespace luthier
