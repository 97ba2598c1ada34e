#pragma once

#include "core/text/jinja/value.h"

namespace luthier::jinja {

/// Python's str(); an undefined value is empty.
std::string toText(const Value &value);

struct JsonStyle {
    bool asciiOnly = false;
    bool sortKeys = false;
    std::optional<std::string> indent;
    std::string itemSeparator = ", ";
    std::string keySeparator = ": ";
};

/// Python's json.dumps(), byte for byte.
std::string toJsonText(const Value &value, const JsonStyle &style);

} // namespace luthier::jinja
