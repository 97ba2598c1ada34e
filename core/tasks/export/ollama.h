#pragma once

#include "core/tasks/export/samplingdefaults.h"
#include "core/text/chatformat.h"

namespace luthier {

/// A Modelfile for the GGUF file of this name beside it. Its Go template spells system, user and assistant turns as
/// the model's own does; it has no tools.
std::string ollamaModelfile(const std::string &ggufName, const std::optional<std::string> &projectorName,
                            const ChatFormat &format, const std::vector<SamplingDefault> &sampling);

/// Refuses a file's name that a Modelfile cannot hold, as it has no escapes.
void requireNameForModelfile(const fs::path &gguf);

} // namespace luthier
