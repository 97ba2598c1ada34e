#pragma once

#include <cstdint>

namespace luthier {

/// What processes have done since they started.
struct Effort {
    double processorSeconds = 0;
    uint64_t bytes = 0; ///< written anywhere, or read from a disk
};

enum class Doers { Descendants, ThisProcessToo };

/// Of the processes that this one has started, and that those have.
Effort measureEffort(Doers doers);

} // namespace luthier
