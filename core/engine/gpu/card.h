#pragma once

namespace luthier::gpu {

/// The first GPU's compute capability as its driver gives it, with 9.0 as 90. It is 0 without one.
int computeCapability();

} // namespace luthier::gpu
