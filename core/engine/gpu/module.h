#pragma once

#include "core/engine/gpu/kernels.h"

#include <functional>
#include <string>
#include <vector>

namespace luthier::gpu {

/// What needs CUDA's headers, and so is loaded at run time.
struct Module {
    using Work = std::function<void()>;

    Kernels kernels;
    /// Records what `work` launches, and returns what launches it all again at once. `work` may be called again, too.
    Work (*capture)(const Work &work);
};

/// Null, with a notice, if it was not built or does not load.
const Module *loadModule();

/// Runs `agrees`, which compares a fast path with its plain twin. If it fails or throws, that leaves a notice.
bool passesTrial(const std::string &what, const std::function<bool()> &agrees);
/// Those since the last call.
std::vector<std::string> takeNotices();

} // namespace luthier::gpu
