#pragma once

#include "core/plan/modellocation.h"
#include "core/publish/exportformat.h"

namespace luthier {

struct ExportRequest {
    std::string model;
    ExportFormat format;
    std::string type; ///< one of exportTypes(); empty for the first
    fs::path out;     ///< a new or empty folder; for GGUF also a new file ending in .gguf
};

struct ExportResult {
    std::string type;
    std::vector<fs::path> files;
    uint64_t bytes = 0;
    Divergence divergence;
};

/// Writes into a hidden folder, reads the result back and compares it with the checkpoint. Only then does it take
/// its name, so an export that is there is whole and checked. Nothing is ever overwritten.
ExportResult exportModel(const ExportRequest &request, const Watcher &watcher);

} // namespace luthier
