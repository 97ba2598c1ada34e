#pragma once

#include "core/text/jinja/syntax.h"

namespace luthier::jinja {

/// `line` follows the progress, so that the caller can place an error.
Block parse(std::string_view source, int &line);

} // namespace luthier::jinja
