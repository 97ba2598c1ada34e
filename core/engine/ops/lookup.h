#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// The rows of a table with these ids. On a CPU, their gradients go straight into the one that the table holds.
at::Tensor lookUp(const at::Tensor &table, const at::Tensor &ids);

} // namespace luthier::ops
