#pragma once

#include "core/text/jinja/value.h"

namespace luthier::jinja {

/// Arithmetic, "~", comparisons and "in", by their symbol.
Value applyOperator(std::string_view symbol, const Value &left, const Value &right);

/// `container[key]`, or undefined.
Value itemOf(const Value &container, const Value &key);
Value sliceOf(const Value &sequence, const Value &start, const Value &stop, const Value &step);

} // namespace luthier::jinja
