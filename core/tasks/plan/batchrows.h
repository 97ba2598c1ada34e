#pragma once

#include "core/base/image.h"
#include "core/net/hub/hubclient.h"
#include "core/runs/runfolder.h"

namespace luthier {

struct BatchRow {
    std::string place;
    size_t tokens = 0;
    std::string text; ///< as the model saw it
    std::vector<Image> images;
};

/// The examples of one of a run's steps. It reads the run's data again, and refuses data that has changed.
std::vector<BatchRow> readBatch(const RunFolder &run, int64_t step, const Watcher &watcher);

} // namespace luthier
