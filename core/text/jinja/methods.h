#pragma once

#include "core/text/jinja/value.h"

namespace luthier::jinja {

/// Whether values of this type have a Python method of this name. None of them changes its value.
bool hasMethod(const Value &self, std::string_view name);
Value callMethod(const Value &self, std::string_view name, const Arguments &arguments);

} // namespace luthier::jinja
