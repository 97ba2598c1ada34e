#pragma once

#include "core/model/modeltensor.h"

namespace luthier {

/// One of the tensors in which Transformers stacks the weights or biases of a layer's experts.
struct StackedTensor {
    std::string name;
    std::vector<TensorSpec> parts; ///< each expert's in turn
    int64_t experts;
    bool interleaved;

    Shape shape(bool inputsFirst) const;
    TensorPlace placeOf(size_t part, bool inputsFirst) const;
    /// The order in which the family's releases have it. Biases have the same shape in both.
    bool hasInputsFirst(FusedExperts::Order order) const;
};

std::vector<StackedTensor> stackedTensors(const ModelConfig &config);

} // namespace luthier
