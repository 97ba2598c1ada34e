#include "core/engine/train/hardware.h"

#include "core/base/system.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <torch/version.h>

#include <algorithm>

namespace luthier {

Compute settleCompute(Recipe &recipe)
{
    using namespace settings;
    const auto settle = [&](const SettingInfo &setting, const auto &choose) {
        if (recipe.text(setting) == "auto")
            recipe.set(setting, choose());
    };
    settle(device, [] { return hasCuda() ? "cuda" : "cpu"; });
    if (recipe[device] == "cuda" && !hasCuda())
        throw badInput(tr("No NVIDIA GPU can be used here."), std::string(device.key),
                       tr("Check the driver with nvidia-smi, or set it to cpu."));
    Compute compute{.device = recipe[device] == "cuda" ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU)};

    settle(precision, [&] { return fastestType(compute.device) == at::kBFloat16 ? "bf16" : "fp32"; });
    settle(matrixRoute, [] { return fastestRoute() == ops::MatrixRoute::OneDnn ? "onednn" : "blas"; });
    settle(threads, [] { return std::to_string(at::get_num_threads()); });
    if (recipe[matrixRoute] == "onednn" && !at::hasMKLDNN())
        throw badInput(tr("This LibTorch has no oneDNN."), std::string(matrixRoute.key), tr("Set it to blas."));
    compute.type = recipe[precision] == "bf16" ? at::kBFloat16 : at::kFloat;
    compute.route = recipe[matrixRoute] == "onednn" ? ops::MatrixRoute::OneDnn : ops::MatrixRoute::Blas;
    at::set_num_threads(static_cast<int>(*recipe[threads]));
    return compute;
}

void settleMicroBatch(Recipe &recipe, const ModelConfig &model, const Compute &compute)
{
    if (recipe[settings::microBatchTokens])
        return;
    // On a CPU, products are at full speed by a few hundred rows a pair of cores; more only costs memory.
    int64_t tokens = std::clamp<int64_t>(int64_t{128} * at::get_num_threads(), 512, 2048);
    if (compute.device.is_cuda()) {
        const int64_t mlpSize =
            std::max(model.mlpSize, model.experts.perToken * (model.experts.mlpSize + model.hiddenSize));
        const int64_t keptPerLayer =
            4 * model.hiddenSize + 3 * mlpSize + 3 * (model.heads + model.keyValueHeads) * model.headSize;
        const int64_t layers = std::ssize(model.layers);
        const int64_t kept =
            settings::recomputesLayers(recipe) ? 2 * keptPerLayer + layers * model.hiddenSize : layers * keptPerLayer;
        const size_t bytesPerToken = static_cast<size_t>(kept) * c10::elementSize(compute.type);
        const size_t freeBytes = c10::getDeviceAllocator(at::kCUDA)->getMemoryInfo(compute.device.index()).first;
        tokens = std::clamp<int64_t>(static_cast<int64_t>(freeBytes / 2 / bytesPerToken), 256, 16384);
    }
    recipe.set(settings::microBatchTokens, std::to_string(tokens));
}

std::optional<uint64_t> peakMemoryBytes(at::Device device)
{
    if (device.is_cpu())
        return peakResidentBytes();
    const auto statistics = c10::getDeviceAllocator(device.type())->getDeviceStats(device.index());
    return statistics.reserved_bytes[static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE)].peak;
}

const char *torchVersion()
{
    return TORCH_VERSION;
}

} // namespace luthier
