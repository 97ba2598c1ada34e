#pragma once

#include "core/hub/hubclient.h"
#include "core/plan/evalrequest.h"

namespace luthier {

/// The object that docs/compare.md describes.
Json compareModels(ComparisonRequest request, const Watcher &watcher);

} // namespace luthier
