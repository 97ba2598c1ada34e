#pragma once

#include "core/base/json.h"

#include <string>
#include <vector>

namespace luthier {

enum class ExportFormat { Peft, Merged, Gguf, GgufAdapter };

/// From peft, merged, gguf or gguf-adapter.
ExportFormat exportFormatNamed(const std::string &name);

/// The number types that a format offers, the default first. "auto" keeps the model's own.
std::vector<std::string> exportTypes(ExportFormat format);

/// The mean KL divergence from the checkpoint, in nats a token, past which an export of this type is refused.
double divergenceLimit(const std::string &type);

/// How an export's predictions differ from the checkpoint's.
struct Divergence {
    double kl = 0;
    double maxLogitDifference = 0;
    double agreement = 0; ///< the share of places where the likeliest token is the same

    /// What that means for someone who uses the export.
    Message verdict() const;
};

struct ExportRequest {
    std::string model;
    ExportFormat format;
    std::string type; ///< one of exportTypes(); empty for the first
    fs::path out;     ///< a new or empty folder; for GGUF also a new file ending in .gguf
};

/// As JSON, it is what "export --json" prints.
struct ExportResult {
    fs::path path;
    ExportFormat format = ExportFormat::Peft;
    std::string type;
    std::vector<fs::path> files;
    uint64_t bytes = 0;
    Divergence divergence;

    /// The shell's line that gives it to Ollama and starts a chat; empty if it has no Modelfile.
    std::string ollamaCommand() const;

    Json toJson() const;
    static ExportResult fromJson(const Json &json);
};

} // namespace luthier
