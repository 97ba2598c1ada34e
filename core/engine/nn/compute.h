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

bool hasCuda();
/// bf16 where the hardware multiplies it natively; elsewhere it is several times slower than fp32.
at::ScalarType fastestType(at::Device device);
ops::MatrixRoute fastestRoute(at::ScalarType type);
/// The names are those of the setting train.matrix_route.
const char *nameOf(ops::MatrixRoute route);
ops::MatrixRoute routeNamed(std::string_view name);
/// The GPU if there is one, with the fastest route. `precision` is auto, fp32 or bf16.
Compute fastestCompute(std::string_view precision = "auto");

/// Makes the process keep freed memory for the next tensor. Otherwise each large tensor is mapped, zeroed by the
/// kernel and unmapped again.
void reuseFreedMemory();
/// Asks for pages of 2 MB behind a tensor that has not been written yet.
void preferLargePages(const at::Tensor &tensor);

} // namespace luthier
