#include "core/runs/timeline.h"

#include "core/base/system.h"
#include "core/runs/linetailer.h"

namespace luthier {

void addToTimeline(const RunFolder &run, Json event)
{
    event["time"] = unixTime();
    File(run.path() / timelineFile, File::Mode::Append).write(jsonLine(event));
}

std::vector<Json> readTimeline(const RunFolder &run)
{
    return readJsonLines(run.path() / timelineFile);
}

} // namespace luthier
