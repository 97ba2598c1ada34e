// Preloaded into one of Luthier's programs, this writes the kernels that run between two calls of an op, as JSON lines.
// LUTHIER_KERNEL_PROFILE is JSON with the op's name as "mark", the "occurrence" to start at, and the "file". With
// "onHost", it writes the host's ops instead, which is all that there is without a real GPU.

#include <ATen/DeviceAccelerator.h>
#include <ATen/record_function.h>
#include <nlohmann/json.hpp>
#include <torch/csrc/autograd/profiler_kineto.h>

#include <fstream>

namespace {

using namespace torch::autograd::profiler;

std::unique_ptr<at::ObserverContext> watch(const at::RecordFunction &function)
{
    static const auto request = nlohmann::json::parse(std::getenv("LUTHIER_KERNEL_PROFILE"));
    static const std::string mark = request["mark"];
    static int64_t marksToGo = request["occurrence"];
    if (function.name() != mark || !std::string_view(function.overload_name()).empty())
        return nullptr;
    const bool onHost = request["onHost"];
    if (--marksToGo == 0) {
        const ProfilerConfig config(ProfilerState::KINETO);
        const std::set activities{onHost ? ActivityType::CPU : ActivityType::CUDA};
        prepareProfiler(config, activities);
        enableProfiler(config, activities);
    } else if (marksToGo == -1) {
        at::accelerator::synchronizeDevice(0);
        const auto result = disableProfiler();
        std::ofstream file(request["file"].get<std::string>());
        for (const KinetoEvent &event : result->events()) {
            if (onHost || event.deviceType() == at::kCUDA)
                file << nlohmann::json{{"name", event.name()}, {"start", event.startNs()}, {"end", event.endNs()}}
                     << '\n';
        }
    }
    return nullptr;
}

const at::CallbackHandle watching = at::addGlobalCallback(at::RecordFunctionCallback(watch));

} // namespace
