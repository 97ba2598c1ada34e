#include "core/engine/nn/parameterloader.h"

#include <ATen/ops/empty.h>

namespace luthier {

ParameterLoader::ParameterLoader(WeightSource source, const Compute &compute, bool trainable)
    : m_source(std::move(source))
    , m_compute(compute)
    , m_trainable(trainable)
{
}

at::Tensor ParameterLoader::matrix(std::vector<Parameter::Part> parts, int64_t columns, bool storedTransposed)
{
    return load({{}, std::move(parts), storedTransposed}, {0, columns}, m_trainable ? at::kFloat : m_compute.type);
}

at::Tensor ParameterLoader::vector(std::vector<Parameter::Part> parts)
{
    return load({{}, std::move(parts)}, {0}, at::kFloat);
}

ops::WeightPointer ParameterLoader::weightOf(const at::Tensor &matrix) const
{
    return std::make_shared<ops::PlainWeight>(matrix, m_compute.route);
}

at::Tensor ParameterLoader::load(Parameter parameter, Shape shape, at::ScalarType type)
{
    for (const Parameter::Part &part : parameter.parts)
        shape[0] += part.rows;
    parameter.value = at::empty(shape, at::TensorOptions(m_compute.device).dtype(type));
    for (const auto &[name, view] : parameter.split(parameter.value))
        m_source(name, view);
    parameter.value.requires_grad_(m_trainable);
    return m_parameters.emplace_back(std::move(parameter)).value;
}

} // namespace luthier
