#pragma once

namespace luthier {

/// Whether the exception being handled says that an allocation failed, on the CPU or a GPU.
bool isOutOfMemory();

} // namespace luthier
