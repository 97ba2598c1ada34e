#pragma once

// Small comparisons of a GPU's fast paths with their plain twins, quick enough to run whenever a model loads.

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// All of the module's that the ops use, but for those of banded attention.
bool kernelsAgree(const at::TensorOptions &activations);
bool attentionAgrees(const at::TensorOptions &activations, int64_t headSize, double softCap, bool hasSinks);
/// And gated norms.
bool convolutionsAgree(const at::TensorOptions &activations);
bool recurrenceAgrees(const at::TensorOptions &activations);
/// With `isAwkward`, in sizes and formats that only Luthier's kernels take.
bool expertsAgree(const at::TensorOptions &activations, bool isAwkward);

/// Irregular values that touch no random generator.
at::Tensor trialValues(at::IntArrayRef shape, const at::TensorOptions &options, double seed = 1);
/// Whether a fast path's result is what its rounding allows.
bool agrees(const at::Tensor &actual, const at::Tensor &expected);

} // namespace luthier::ops
