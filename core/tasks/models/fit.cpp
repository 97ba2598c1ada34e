#include "core/tasks/models/fit.h"

#include "core/base/machine/machine.h"
#include "core/base/message.h"
#include "core/base/units.h"
#include "core/model/memoryaccount.h"

#include <algorithm>

namespace luthier {

namespace {

constexpr double reserveBytes = 1.5e9; // the program, activations and the adapter

double bytesFor(Fit fit, const ModelSize &size)
{
    if (fit == Fit::AllWeights)
        return size.parameters * (MemoryEstimate::ofTrained(1).total() + 0.5);
    if (fit == Fit::Lora && !size.comesQuantized)
        return size.parameters * (bytesEach(Precision::Fp32) + 0.2); // which a CPU may need
    return (size.parameters - size.tables) * quantizedBytesEach(Quantization::Nf4)
           + size.tables * bytesEach(Precision::Bf16);
}

double spareOf(uint64_t memoryBytes)
{
    return static_cast<double>(memoryBytes) - reserveBytes;
}

} // namespace

namespace {

const Machine &thisMachine()
{
    static const Machine machine = Machine::here();
    return machine;
}

} // namespace

bool trainsOnGpu()
{
    return thisMachine().gpu.has_value();
}

uint64_t trainingMemoryBytes()
{
    return trainsOnGpu() ? thisMachine().gpu->totalBytes : thisMachine().totalBytes;
}

int64_t largestTrainable(uint64_t memoryBytes)
{
    return static_cast<int64_t>(std::max(1.0, spareOf(memoryBytes) / bytesFor(Fit::Qlora, {1})));
}

Fit fitOf(const ModelSize &size, uint64_t memoryBytes)
{
    for (const Fit fit : {Fit::AllWeights, Fit::Lora, Fit::Qlora}) {
        if (bytesFor(fit, size) <= spareOf(memoryBytes))
            return fit;
    }
    return Fit::None;
}

std::string nameOf(Fit fit)
{
    if (fit == Fit::AllWeights)
        return tr("Any kind");
    return fit == Fit::Lora ? "LoRA" : fit == Fit::Qlora ? "QLoRA" : "";
}

std::string describeFit(const ModelSize &size, uint64_t memoryBytes)
{
    const std::string memory = formatBytes(memoryBytes);
    const Fit fit = fitOf(size, memoryBytes);
    if (size.parameters <= 0)
        return tr("Its size is not known.");
    if (fit == Fit::AllWeights)
        return tr("Any kind of training should fit in this computer's %1.", memory);
    if (fit == Fit::Lora)
        return tr("LoRA should fit in this computer's %1.", memory);
    if (fit == Fit::Qlora)
        return tr("QLoRA should fit in this computer's %1.", memory);
    return tr("It is too large for this computer's %1.", memory);
}

} // namespace luthier
