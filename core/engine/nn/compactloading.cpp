// The part of ParameterLoader that makes frozen matrices compact, or keeps them so.

#include "core/engine/nn/modeltensors.h"
#include "core/engine/nn/parameterloader.h"

#include <ATen/ops/empty.h>

namespace luthier {

using ops::QuantizedMatrix;

bool ParameterLoader::comesQuantized(const Parameter::Part &part) const
{
    return m_source.files && m_source.files->tensor(part.name).isQuantized();
}

bool ParameterLoader::compacts(const Parameter &parameter) const
{
    const auto isQuantized = [this](const Parameter::Part &part) { return comesQuantized(part); };
    return m_storage.quantization != Quantization::None || m_storage.streamed
           || (!m_trainable && std::ranges::any_of(parameter.parts, isQuantized));
}

ops::CompactMatrix ParameterLoader::streamed(const Parameter::Part &part, int64_t columns, bool storedTransposed) const
{
    const Quantization quantization = comesQuantized(part) ? Quantization::None : m_storage.quantization;
    return {part.rows, columns,
            [=, fill = m_source.fill, device = m_compute.device](int64_t first, int64_t count, at::ScalarType type) {
                const at::Tensor values = at::empty({part.rows, columns}, device);
                fill(part.name, storedTransposed ? values.t() : values);
                return ops::compact(values, quantization).expand(first, count, type);
            }};
}

void ParameterLoader::readInto(const QuantizedMatrix &target, const Parameter::Part &part, bool storedTransposed)
{
    if (comesQuantized(part)) {
        throwIfStopped(m_source.stopRequested);
        const ModelTensor &tensor = m_source.files->tensor(part.name);
        return copyQuantized(storedTransposed ? tensor.transposed() : tensor, target);
    }
    const int64_t size = target.rows * target.columns;
    if (!m_scratch.defined() || m_scratch.numel() < size)
        m_scratch = at::empty({size}, m_compute.device);
    const at::Tensor values = m_scratch.narrow(0, 0, size).view({target.rows, target.columns});
    m_source.fill(part.name, storedTransposed ? values.t() : values);
    target.copyFrom(QuantizedMatrix::of(values, m_storage.quantization));
}

ops::WeightPointer ParameterLoader::compacted(std::span<const Parameter::Part> parts, int64_t columns,
                                              bool storedTransposed, bool joins)
{
    const auto formOfPart = [&](const Parameter::Part &part) -> std::optional<QuantizedMatrix::Form> {
        if (comesQuantized(part)) {
            const ModelTensor &tensor = m_source.files->tensor(part.name);
            return formOf(storedTransposed ? tensor.transposed() : tensor);
        }
        if (m_storage.quantization != Quantization::None)
            return QuantizedMatrix::Form::of(m_storage.quantization);
        return {};
    };
    std::vector<ops::CompactMatrix> matrices;
    for (size_t index = 0; index < parts.size();) {
        const auto form = formOfPart(parts[index]);
        if (m_storage.streamed) {
            matrices.push_back(streamed(parts[index++], columns, storedTransposed));
        } else if (!form) { // the files have left it plain, beside quantised ones
            const at::Tensor values =
                at::empty({parts[index].rows, columns},
                          at::TensorOptions(m_compute.device).dtype(typeOf(parts.subspan(index, 1))));
            m_source.fill(parts[index++].name, storedTransposed ? values.t() : values);
            matrices.push_back(ops::compact(values, Quantization::None));
        } else {
            size_t end = index + 1;
            int64_t rows = parts[index].rows;
            while (joins && end < parts.size() && formOfPart(parts[end]) == form
                   && QuantizedMatrix::endsWithBlock(*form, rows, columns))
                rows += parts[end++].rows;
            const auto whole = QuantizedMatrix::empty(*form, rows, columns, m_compute.device);
            preferLargePages(whole.codes);
            for (int64_t first = 0; index < end; first += parts[index++].rows)
                readInto(whole.someRows(first, parts[index].rows), parts[index], storedTransposed);
            matrices.push_back(ops::compact(whole));
        }
    }
    return compactWeightOf(std::move(matrices), parts);
}

ops::WeightPointer ParameterLoader::compactWeightOf(std::vector<ops::CompactMatrix> matrices,
                                                    std::span<const Parameter::Part> parts)
{
    // A streamed matrix is read once, and a CPU's slab stays in its cache.
    const int slabBits = m_storage.streamed ? 40 : m_compute.device.is_cpu() ? 22 : 26;
    return listed(std::make_shared<ops::CompactWeight>(std::move(matrices), m_compute.route, int64_t{1} << slabBits),
                  parts);
}

} // namespace luthier
