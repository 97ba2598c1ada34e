#pragma once

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// Dropout whose mask is a hash of each row's key, the column and a salt. A token therefore gets the same mask
/// however the batch is split, on any device, and after a resume.
struct Dropout {
    at::Tensor rowKeys; ///< int64, one for each row
    double probability = 0;

    bool isOn() const { return probability > 0; }
    /// Adds x with its dropout to `sum`, or else gives a new tensor. It needs a CPU's kernels, and records no gradient.
    at::Tensor onCpu(const at::Tensor &x, uint64_t salt, const at::Tensor &sum = {}) const;
};

at::Tensor keyedDropout(const at::Tensor &x, const Dropout &dropout, uint64_t salt);

namespace reference {
at::Tensor keyedDropout(const at::Tensor &x, const Dropout &dropout, uint64_t salt);
}

} // namespace luthier::ops
