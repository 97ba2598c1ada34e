#include "core/engine/nn/parameterloader.h"

#include "core/engine/nn/modeltensors.h"

#include <ATen/ops/empty.h>

namespace luthier {

ParameterLoader::ParameterLoader(WeightSource source, const Compute &compute, bool trainable, const Storage &storage)
    : m_source(std::move(source))
    , m_compute(compute)
    , m_trainable(trainable)
    , m_storage(storage)
{
}

std::optional<at::ScalarType> ParameterLoader::narrowTypeOf(std::span<const Parameter::Part> parts) const
{
    if (!m_source.files)
        return {};
    const std::string &type = m_source.files->tensor(parts[0].name).stored.type;
    const bool isOfAll = std::ranges::all_of(parts, [&](const Parameter::Part &part) {
        const ModelTensor &tensor = m_source.files->tensor(part.name);
        return !tensor.isQuantized() && tensor.stored.type == type;
    });
    return isOfAll && type != "F32" ? std::optional(scalarTypeOf(type)) : std::nullopt;
}

at::ScalarType ParameterLoader::typeOf(std::span<const Parameter::Part> parts) const
{
    if (m_trainable)
        return at::kFloat;
    return m_storage.keepsNarrow ? narrowTypeOf(parts).value_or(m_compute.type) : m_compute.type;
}

at::Tensor ParameterLoader::matrix(Parameter parameter, int64_t columns)
{
    const at::ScalarType type = typeOf(parameter.parts);
    return load(std::move(parameter), {0, columns}, at::TensorOptions(m_compute.device).dtype(type));
}

at::Tensor ParameterLoader::table(Parameter parameter, int64_t columns)
{
    const at::ScalarType type =
        narrowTypeOf(parameter.parts)
            .value_or(m_source.files ? at::kFloat : m_storage.tableType.value_or(m_compute.type));
    return load(std::move(parameter), {0, columns}, type);
}

at::Tensor ParameterLoader::vector(std::vector<Parameter::Part> parts)
{
    return load({{}, std::move(parts)}, {0}, at::TensorOptions(m_compute.device));
}

at::Tensor ParameterLoader::tensor(const WeightSpec &spec)
{
    const at::TensorOptions options(m_compute.device);
    if (spec.isBuffer) {
        at::Tensor values = at::empty(spec.shape, options);
        m_source.fill(spec.name, values);
        return values;
    }
    return load({{}, {{spec.name, spec.shape[0]}}}, spec.shape, options);
}

ops::WeightPointer ParameterLoader::weightOf(const at::Tensor &matrix, std::span<const Parameter::Part> parts)
{
    if (m_trainable || matrix.scalar_type() == m_compute.type)
        return listed(std::make_shared<ops::PlainWeight>(matrix, m_compute.route), parts);
    return compactWeightOf({ops::compact(matrix, Quantization::None)}, parts);
}

ops::WeightPointer ParameterLoader::exact(const Parameter &parameter, int64_t columns)
{
    const at::Tensor values = load(parameter, {0, columns}, at::TensorOptions(m_compute.device));
    return listed(std::make_shared<ops::PlainWeight>(values, m_compute.route), parameter.parts);
}

ops::WeightPointer ParameterLoader::linear(const Parameter &parameter, int64_t columns, bool mayQuantize)
{
    return mayQuantize && compacts(parameter) ? compacted(parameter.parts, columns, parameter.storedTransposed, false)
                                              : weightOf(matrix(parameter, columns), parameter.parts);
}

ops::WeightPointer ParameterLoader::stacked(const Parameter &parameter, int64_t columns)
{
    return compacts(parameter) ? compacted(parameter.parts, columns, parameter.storedTransposed, true)
                               : weightOf(matrix(parameter, columns), parameter.parts);
}

ops::WeightPointer ParameterLoader::listed(ops::WeightPointer weight, std::span<const Parameter::Part> parts)
{
    int64_t first = 0;
    for (const auto &[name, rows] : parts)
        m_matrices[name] = {weight, std::exchange(first, first + rows), rows};
    return weight;
}

at::Tensor ParameterLoader::load(Parameter parameter, Shape shape, const at::TensorOptions &options)
{
    shape[0] = 0;
    for (const Parameter::Part &part : parameter.parts)
        shape[0] += part.rows;
    parameter.value = at::empty(shape, options);
    preferLargePages(parameter.value);
    for (const auto &[name, view] : parameter.split(parameter.value))
        m_source.fill(name, view);
    parameter.value.requires_grad_(m_trainable);
    if (m_storage.loaded)
        m_storage.loaded(parameter);
    return m_parameters.emplace_back(std::move(parameter)).value;
}

} // namespace luthier
