#pragma once

#include "core/text/jinja/value.h"

namespace luthier::jinja {

/// `value | name(arguments)`
Value applyFilter(std::string_view name, const Value &value, const Arguments &arguments);
/// `value is name(arguments)`
bool applyTest(std::string_view name, const Value &value, const Arguments &arguments);

} // namespace luthier::jinja
