#include "core/engine/gpu/outofmemory.h"

#include "core/base/strings.h"
#include <new>

namespace luthier {

bool isOutOfMemory()
{
    try {
        throw;
    } catch (const std::bad_alloc &) {
        return true;
    } catch (const std::exception &exception) {
        // LibTorch has no type of its own for the CPU's, nor for those of cuBLAS.
        const std::string_view text = exception.what();
        return contains(text, "CUDA out of memory") || contains(text, "CUDA error: out of memory")
               || contains(text, "CUBLAS_STATUS_ALLOC_FAILED") || contains(text, "DefaultCPUAllocator");
    } catch (...) {
        return false;
    }
}

} // namespace luthier
