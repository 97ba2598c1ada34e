#include "core/engine/gpu/card.h"

#include "core/base/sharedlibrary.h"

namespace luthier::gpu {

int computeCapability()
{
    constexpr int majorAttribute = 75;
    constexpr int minorAttribute = 76;
    static const SharedLibrary driver("libcuda.so.1");
    int device = 0;
    int major = 0;
    int minor = 0;
    const bool isKnown = driver.call("cuInit", 0U) && driver.call("cuDeviceGet", &device, 0)
                         && driver.call("cuDeviceGetAttribute", &major, majorAttribute, device)
                         && driver.call("cuDeviceGetAttribute", &minor, minorAttribute, device);
    return isKnown ? 10 * major + minor : 0;
}

} // namespace luthier::gpu
