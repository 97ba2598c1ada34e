#pragma once

#include <ATen/core/Tensor.h>

namespace luthier {

/// What LoRA adds to one matrix, scale · BA, in fp32. For a stack, both have the rows of one expert after another's.
struct LoraPair {
    at::Tensor a; ///< [rank, inputs]
    at::Tensor b; ///< [outputs, rank]
    double scale = 1;
    /// With DoRA, for each output: its trained length, and the length of its row of W + scale · BA.
    at::Tensor magnitude;
    at::Tensor norm;
    at::Tensor baseNorm; ///< that of W alone

    LoraPair ofExpert(int64_t index, int64_t count) const
    {
        const int64_t rank = a.size(0) / count;
        const int64_t outputs = b.size(0) / count;
        return {a.narrow(0, index * rank, rank), b.narrow(0, index * outputs, outputs), scale};
    }

    /// Changes and returns `matrix`, which is fp32 and [outputs, inputs].
    at::Tensor mergedInto(const at::Tensor &matrix) const
    {
        matrix.addmm_(b, a, 1, scale);
        return magnitude.defined() ? matrix.mul_(magnitude.div(matrix.norm(2, {1})).unsqueeze(1)) : matrix;
    }
};

} // namespace luthier
