#pragma once

#include "core/engine/nn/compute.h"
#include "core/engine/nn/parameter.h"

namespace luthier {

/// Fills `target` with the tensor of this name in expectedTensors().
using WeightSource = std::function<void(const std::string &name, const at::Tensor &target)>;

/// Makes a model's tensors one at a time, on the right device and in the right type, and lists them.
class ParameterLoader
{
public:
    ParameterLoader(WeightSource source, const Compute &compute, bool trainable);

    /// [all rows, columns]; fp32 if trained, else in the activations' type.
    at::Tensor matrix(std::vector<Parameter::Part> parts, int64_t columns, bool storedTransposed = false);
    /// Norm weights and biases are small, and always fp32.
    at::Tensor vector(std::vector<Parameter::Part> parts);
    ops::WeightPointer weightOf(const at::Tensor &matrix) const;

    std::vector<Parameter> takeParameters() { return std::move(m_parameters); }

private:
    at::Tensor load(Parameter parameter, Shape shape, at::ScalarType type);

    WeightSource m_source;
    Compute m_compute;
    bool m_trainable;
    std::vector<Parameter> m_parameters;
};

} // namespace luthier
