#pragma once

#include "core/engine/cpu/matrix.h"
#include "core/model/quantization.h"

#include <ATen/core/Tensor.h>

namespace luthier::ops {

/// A matrix as codes and scales, in Int8, Nf4, Fp8 or Mxfp4; see cpu::Format.
struct QuantizedMatrix {
    struct Form {
        cpu::Format format;
        int blockBits = 0; ///< see cpu::Matrix

        /// For Nf4 or Int8.
        static Form of(Quantization quantization);
        bool operator==(const Form &) const = default;
    };

    Form form;
    int64_t rows;
    int64_t columns;
    at::Tensor codes;  ///< flat uint8
    at::Tensor scales; ///< flat fp32, or Mxfp4's exponents as uint8

    /// With its values still to be set.
    static QuantizedMatrix empty(Form form, int64_t rows, int64_t columns, at::Device device);
    /// From fp32: NF4 in blocks of 64, or int8 with one scale for each row.
    static QuantizedMatrix of(const at::Tensor &matrix, Quantization quantization);

    /// Whether further rows can follow so many without sharing a scale with them.
    static bool endsWithBlock(Form form, int64_t rows, int64_t columns);
    /// A view of some rows. Those before them must end with a block.
    QuantizedMatrix someRows(int64_t first, int64_t count) const;
    void copyFrom(const QuantizedMatrix &other) const;

    cpu::Matrix view() const;
    /// [count, columns]
    at::Tensor expand(int64_t first, int64_t count, at::ScalarType type) const;
};

namespace reference {
/// fp32, [count, columns].
at::Tensor expand(const QuantizedMatrix &matrix, int64_t first, int64_t count);
} // namespace reference

} // namespace luthier::ops
