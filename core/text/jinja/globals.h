#pragma once

#include "core/text/jinja/value.h"

#include <ctime>

namespace luthier::jinja {

/// The function that every template sees under this name, or undefined.
Value globalFunction(std::string_view name, std::time_t now);

} // namespace luthier::jinja
