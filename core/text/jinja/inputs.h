#pragma once

#include "core/text/jinja/syntax.h"

#include <set>

namespace luthier::jinja {

/// The names that a program may read before it has set them, without those of the global functions.
std::set<std::string> inputsOf(const Block &program);

} // namespace luthier::jinja
