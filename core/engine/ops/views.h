#pragma once

// How the ops hand tensors to Luthier's own kernels.

#include "core/engine/cpu/mixerkernels.h"
#include "core/engine/cpu/rowkernels.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// Whether x is on a CPU whose kernels are in use.
bool suitsCpuKernels(const at::Tensor &x);
/// Those for x's device, or null if ATen has to do the work.
const cpu::RowKernels *rowKernelsFor(const at::Tensor &x);
const cpu::MixerKernels *mixerKernelsFor(const at::Tensor &x);

/// x, or a copy if what follows its first dimension is not dense.
at::Tensor withDenseRows(const at::Tensor &x);
/// Has a row for each index of the first dimension.
cpu::Matrix matrixOf(const at::Tensor &x);
/// One that autograd knows nothing of, on the device of `like`.
at::Tensor emptyLike(const at::Tensor &like, at::IntArrayRef shape, std::optional<at::ScalarType> type = {});
/// Copies to a GPU from pinned memory, so that neither side waits for the other.
at::Tensor sendTo(at::Device device, const at::Tensor &x);
/// For a GPU kernel's shares of the gradient of a vector that multiplies each run of `size` values of x.
at::Tensor emptyShares(const at::Tensor &x, int64_t size);
/// For [rows, columns] on a CPU.
at::Tensor transposed(const at::Tensor &x);

/// Some rows of a kernel's work.
struct RowRange {
    int64_t first;
    int64_t count;

    cpu::Matrix of(const at::Tensor &x) const { return matrixOf(x).someRows(first, count); }
};

/// Shares x's rows among a CPU's threads, or gives a GPU all of them at once.
void forRows(const at::Tensor &x, c10::function_ref<void(RowRange)> work);

} // namespace luthier::ops
