#pragma once

#include "core/base/message.h"
#include "core/engine/cpu/instructions.h"
#include "core/engine/ops/gpupaths.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>

#include <iostream>
#include <source_location>

// The whole harness of the tests that may not use Qt.
namespace luthier::check {

inline int failures = 0;

/// The GPU, where there is one.
inline at::Device device()
{
    return at::hasCUDA() ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
}

inline void that(bool holds, const std::string &what, std::source_location where = std::source_location::current())
{
    if (holds)
        return;
    ++failures;
    std::cerr << "FAIL " << where.file_name() << ':' << where.line() << ", "
              << (device().is_cpu()                  ? cpu::instructionSet()
                  : ops::gpuPathsOn(device()).module ? "module"
                                                     : "ATen")
              << ": " << what << '\n';
}

/// Relative to the largest expected value. The default allows for fp32 sums taken in another order.
inline void close(const at::Tensor &actual, const at::Tensor &expected, const std::string &what,
                  double tolerance = 2e-5, std::source_location where = std::source_location::current())
{
    const auto size = expected.abs().max().item<double>();
    const double error =
        actual.sizes() == expected.sizes() ? actual.to(at::kFloat).sub(expected).abs().max().item<double>() : HUGE_VAL;
    that(size > 0 && error <= tolerance * size, tr("%1: off by %2 of %3", what, error, size), where);
}

inline void useModule(const gpu::Module *module)
{
    for (const at::ScalarType type : {at::kHalf, at::kFloat, at::kBFloat16})
        ops::tryGpuPaths(at::TensorOptions(device()).dtype(type), module);
}

/// Drawn on the CPU, so that every device gets the same.
inline at::Tensor noise(at::IntArrayRef shape)
{
    return at::randn(shape).to(device());
}

/// On a CPU with each instruction set that it has. On a GPU with its fast paths, and first without the module's.
inline int run(std::initializer_list<void (*)()> tests)
{
    const auto runAll = [&] {
        for (const auto test : tests) {
            at::Generator(at::detail::getDefaultCPUGenerator()).set_current_seed(7);
            test();
        }
        for (const std::string &notice : gpu::takeNotices())
            that(false, notice);
    };
    if (device().is_cpu()) {
        for (const std::string &instructions : cpu::instructionSets()) {
            cpu::useInstructionSet(instructions);
            runAll();
        }
    } else {
        for (const gpu::Module *module : {static_cast<const gpu::Module *>(nullptr), gpu::loadModule()}) {
            useModule(module);
            runAll();
        }
    }
    std::cout << tests.size() << " tests on " << device() << ", " << failures << " failed checks\n";
    return failures == 0 ? 0 : 1;
}

} // namespace luthier::check
