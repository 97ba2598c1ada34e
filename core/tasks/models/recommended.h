#pragma once

#include "core/tasks/models/fit.h"

#include <vector>

namespace luthier {

/// A current instruct model that anyone can download.
struct Recommended {
    std::string_view id;
    ModelSize size;
    bool readsImages = false;
};

/// Those that this much memory can train, the largest first.
std::vector<Recommended> recommendedModels(uint64_t memoryBytes);
/// What is known of a recommended model's size, or else only the count of parameters.
ModelSize sizeOfModel(std::string_view id, int64_t parameters);

} // namespace luthier
