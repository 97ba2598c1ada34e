#include "core/plan/fit.h"

#include "core/base/message.h"
#include "core/base/units.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>

#include <unistd.h>

namespace luthier {

namespace {

constexpr double reserveBytes = 1.5e9; // the program, activations and the adapter
// Bytes for each parameter: NF4 with 16-bit embeddings; fp32, which a CPU may need; and fp32 with its gradient and two
// moments.
constexpr double qloraBytes = 0.85;
constexpr double loraBytes = 4.2;
constexpr double fullBytes = 16.5;

int64_t largest(uint64_t memoryBytes, double bytesEach)
{
    return static_cast<int64_t>(std::max(1.0, (static_cast<double>(memoryBytes) - reserveBytes) / bytesEach));
}

/// Through the driver's management library, which the window can load without CUDA. 0 if there is none.
uint64_t gpuMemoryBytes()
{
    void *library = ::dlopen("libnvidia-ml.so.1", RTLD_NOW);
    if (!library)
        return 0;
    const auto call = [library](const char *name, auto... arguments) {
        const auto function = reinterpret_cast<int (*)(decltype(arguments)...)>(::dlsym(library, name));
        return function && function(arguments...) == 0;
    };
    uint64_t most = 0;
    if (!call("nvmlInit_v2"))
        return most;
    void *device = nullptr;
    for (unsigned index = 0; call("nvmlDeviceGetHandleByIndex_v2", index, &device); ++index) {
        std::array<uint64_t, 3> totalFreeUsed{};
        if (call("nvmlDeviceGetMemoryInfo", device, totalFreeUsed.data()))
            most = std::max(most, totalFreeUsed[0]);
    }
    call("nvmlShutdown");
    return most;
}

} // namespace

uint64_t trainingMemoryBytes()
{
    static const uint64_t gpu = gpuMemoryBytes();
    return gpu > 0 ? gpu : static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
}

int64_t largestTrainable(uint64_t memoryBytes)
{
    return largest(memoryBytes, qloraBytes);
}

std::string describeFit(int64_t parameters, uint64_t memoryBytes)
{
    const std::string memory = formatBytes(memoryBytes);
    if (parameters <= 0)
        return tr("Its size is not known.");
    if (parameters <= largest(memoryBytes, fullBytes))
        return tr("Any kind of training should fit in this computer's %1.", memory);
    if (parameters <= largest(memoryBytes, loraBytes))
        return tr("LoRA should fit in this computer's %1.", memory);
    if (parameters <= largest(memoryBytes, qloraBytes))
        return tr("QLoRA should fit in this computer's %1.", memory);
    return tr("It is too large for this computer's %1.", memory);
}

} // namespace luthier
