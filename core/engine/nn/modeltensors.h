#pragma once

#include "core/engine/ops/quantizedmatrix.h"
#include "core/model/modeltensor.h"

namespace luthier {

/// Copies a model's tensor into one of its shape, dequantising it and converting the number type.
void copyStored(const ModelTensor &tensor, const at::Tensor &target);

/// Of a quantised matrix that is [outputs, inputs].
ops::QuantizedMatrix::Form formOf(const ModelTensor &matrix);
/// Its codes as they are, with the scales that they have. `target` is of its form and size, on any device.
void copyQuantized(const ModelTensor &matrix, const ops::QuantizedMatrix &target);

} // namespace luthier
