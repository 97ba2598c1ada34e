#pragma once

#include "core/text/jinja/syntax.h"

#include <ctime>

namespace luthier::jinja {

/// `now` is what strftime_now() sees. `line` follows the progress, so that the caller can place an error.
std::string interpret(const Block &program, const Json &variables, std::time_t now, int &line);

} // namespace luthier::jinja
