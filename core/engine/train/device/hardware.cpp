#include "core/engine/train/device/hardware.h"

#include "core/base/system.h"
#include "core/engine/cpu/instructions.h"
#include "core/engine/gpu/card.h"
#include "core/engine/gpu/outofmemory.h"
#include "core/tasks/predict/memory.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/Parallel.h>
#include <ATen/ops/ones.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <torch/version.h>

namespace luthier {
namespace {

/// Luthier's own kernels always are. It must come before the first product.
void makeGpuDeterministic()
{
    setVariable("CUBLAS_WORKSPACE_CONFIG", ":4096:8");
    at::globalContext().setDeterministicAlgorithms(true, false);
    at::globalContext().setDeterministicFillUninitializedMemory(false);
}

/// The best of at least two products, and of as many as fit in `seconds`.
double matrixRateAt(const Compute &compute, int64_t rows, int64_t size, double seconds)
{
    const auto options = at::TensorOptions(compute.device).dtype(compute.type);
    const at::Tensor x = at::ones({rows, size}, options);
    const ops::PlainWeight weight(at::ones({size, size}, options), compute.route);
    double best = INFINITY;
    const double end = steadySeconds() + seconds;
    for (int round = 0; round < 2 || steadySeconds() < end; ++round) {
        const double start = steadySeconds();
        weight.multiply(x);
        awaitDevice(compute.device);
        best = std::min(best, steadySeconds() - start);
    }
    return static_cast<double>(2 * rows * size * size) / best;
}

/// What LibTorch can use of this machine, without its memory. A GPU that the recipe rules out is not woken.
Machine machineOfEngine(const Recipe &recipe)
{
    using namespace settings;
    // Each of several processes is started with its share of the cores.
    Machine machine{.cores = at::get_num_threads() * recipe[processes],
                    .multipliesBf16 = cpu::kernels().multipliesBf16};
    if (recipe[device] != "cpu" && hasCuda())
        machine.gpu = GpuReading{.capability = gpu::computeCapability()};
    if (recipe[device] != "cuda" || machine.gpu)
        return machine;
    if (const auto problem = oldCardProblem())
        throw badInput(*problem, std::string(device.key), tr("Set it to cpu."));
    throw badInput(tr("No NVIDIA GPU can be used here."), std::string(device.key),
                   tr("Check the driver with nvidia-smi, or set it to cpu."));
}

} // namespace

ComputePlan settleCompute(Recipe &recipe, int64_t workers)
{
    using namespace settings;
    const Machine machine = machineOfEngine(recipe);
    Target target = Target::of(recipe, machine, 1, ProcessorTraits::here());
    target.workers = workers;
    if (target.onGpu && target.precision == Precision::Bf16 && !machine.gpu->multipliesBf16())
        throw badInput(tr("This GPU cannot multiply in bf16."), std::string(precision.key), tr("Set it to fp16."));
    if (target.route == "onednn" && !at::hasMKLDNN())
        throw badInput(tr("This LibTorch has no oneDNN."), std::string(matrixRoute.key), tr("Set it to blas."));
    if (target.onGpu && recipe[deterministic])
        makeGpuDeterministic();
    at::set_num_threads(static_cast<int>(target.threads));
    target.writeTo(recipe);
    return ComputePlan::of(recipe, target);
}

void settleMicroBatch(Recipe &recipe, const ModelConfig &model, bool hasImages, const ComputePlan &plan)
{
    const size_t freeBytes = plan.target.onGpu ? c10::getDeviceAllocator(at::kCUDA)->getMemoryInfo(0).first
                                               : Machine::here().freeBytes / recipe[settings::processes];
    recipe.set(settings::microBatchTokens,
               std::to_string(microBatchOf(recipe, model, hasImages, plan, static_cast<double>(freeBytes))));
}

Compute computeOf(const ComputePlan &plan)
{
    return computeOn(plan.target.onGpu, plan.target.precision, plan.target.route);
}

AdamW::Options optimizerOptionsOf(const Recipe &recipe, const ComputePlan &plan)
{
    return {recipe[settings::weightDecay], plan.hasByteMoments, plan.offloadsOptimizer};
}

double measureMatrixRate(const Compute &compute)
{
    if (compute.device.is_cpu())
        return matrixRateAt(compute, int64_t{192} * at::get_num_threads(), 768, 0.05);
    // A card gets larger products for as long as they are quick, and fit beside the run.
    double rate = 0;
    try {
        for (int64_t size = 256; size <= 4096 && (rate == 0 || 2 * std::pow(size, 3) / rate < 0.02); size *= 4)
            rate = matrixRateAt(compute, size, size, size == 4096 ? 0.01 : 0);
    } catch (...) {
        if (!isOutOfMemory())
            throw;
    }
    return rate;
}

void awaitDevice(at::Device device)
{
    if (!device.is_cpu())
        at::accelerator::synchronizeDevice(device.index());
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
