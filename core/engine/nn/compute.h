#pragma once

#include "core/engine/ops/weight.h"

#include <string_view>

namespace luthier {

/// Where and how a model computes. Each choice changes the rounding, so a run records them and keeps them.
struct Compute {
    at::Device device = at::kCPU;
    at::ScalarType type = at::kFloat; ///< of activations and frozen weights
    ops::MatrixRoute route = ops::MatrixRoute::Blas;
};

/// Whether there is a GPU to compute on. One that is too old leaves a notice instead.
bool hasCuda();
/// `precision` is auto, fp32, bf16 or fp16. auto is bf16 where the hardware multiplies it natively, and else fp16 on a
/// GPU and fp32 on a CPU.
at::ScalarType typeFor(std::string_view precision, at::Device device);
const char *precisionOf(at::ScalarType type);
ops::MatrixRoute fastestRoute(at::ScalarType type);
/// The names are those of the setting train.matrix_route.
const char *nameOf(ops::MatrixRoute route);
ops::MatrixRoute routeNamed(std::string_view name);
/// The GPU if there is one and it is allowed, with the fastest route.
Compute fastestCompute(std::string_view precision = "auto", bool allowsGpu = true);

/// The same, with integer products for 8-bit weights where those keep 16 bits of each activation.
Compute generationCompute(std::string_view precision = "auto", bool allowsGpu = true);

/// Tries a GPU's fast paths, the first time that it is used with this type.
void prepareDevice(const Compute &compute);

/// Makes the process keep freed memory for the next tensor. Otherwise each large tensor is mapped, zeroed by the
/// kernel and unmapped again.
void reuseFreedMemory();
/// Asks for pages of 2 MB behind a tensor that has not been written yet.
void preferLargePages(const at::Tensor &tensor);

} // namespace luthier
