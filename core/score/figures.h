#pragma once

#include "core/base/json.h"

namespace luthier {

/// One result of an evaluation, in words.
struct Figure {
    std::string label;
    std::string value;
    std::string interval;
};

/// From the summary that "eval --json" prints.
std::vector<Figure> figuresOf(const Json &summary);

} // namespace luthier
