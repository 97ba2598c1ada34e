#pragma once

#include "core/text/chatformat.h"

namespace luthier {

/// A Modelfile for the GGUF file of this name beside it. Its Go template spells system, user and assistant turns as
/// the model's own does; it has no tools.
std::string ollamaModelfile(const std::string &ggufName, const ChatFormat &format);

} // namespace luthier
