#pragma once

#include "core/base/json.h"
#include "core/runs/runfolder.h"

namespace luthier {

/// What happened to a run's machines, as lines with `time`, `kind`, `text`, `step` and `launch`.
inline constexpr const char *timelineFile = "events.jsonl";

void addToTimeline(const RunFolder &run, Json event);
std::vector<Json> readTimeline(const RunFolder &run);

} // namespace luthier
