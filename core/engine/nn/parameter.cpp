#include "core/engine/nn/parameter.h"

#include "core/engine/nn/modeltensors.h"
#include "core/model/modelfiles.h"

namespace luthier {

NamedTensors Parameter::split(const at::Tensor &tensor) const
{
    NamedTensors views;
    int64_t row = 0;
    for (const Part &part : parts) {
        const at::Tensor view = tensor.detach().narrow(0, row, part.rows);
        views.emplace_back(part.name, storedTransposed ? view.t() : view);
        row += part.rows;
    }
    return views;
}

NamedTensors storedForm(const std::vector<Parameter> &parameters)
{
    NamedTensors tensors;
    for (const Parameter &parameter : parameters)
        std::ranges::move(parameter.split(parameter.value), std::back_inserter(tensors));
    return tensors;
}

at::ScalarType scalarTypeOf(const std::string &stored)
{
    return stored == "F32" ? at::kFloat : stored == "F16" ? at::kHalf : stored == "U8" ? at::kByte : at::kBFloat16;
}

const char *storedTypeOf(at::ScalarType type)
{
    return type == at::kFloat ? "F32" : type == at::kHalf ? "F16" : type == at::kByte ? "U8" : "BF16";
}

std::string_view bytesOf(const at::Tensor &tensor)
{
    return {static_cast<const char *>(tensor.const_data_ptr()), tensor.nbytes()};
}

void copyStored(const StoredTensor &stored, const at::Tensor &target)
{
    copyStored(ModelTensor::of(stored), target);
}

void saveTensors(const fs::path &path, const NamedTensors &tensors)
{
    std::vector<TensorSpec> specs;
    for (const auto &[name, tensor] : tensors)
        specs.push_back({name, tensor.sizes().vec(), storedTypeOf(tensor.scalar_type())});
    at::Tensor current;
    writeSafetensors(path, specs, [&](size_t index) {
        current = tensors[index].second.cpu().contiguous();
        return bytesOf(current);
    });
}

void loadTensors(const fs::path &path, const NamedTensors &tensors)
{
    const SafetensorsFile file(path);
    for (const auto &[name, tensor] : tensors) {
        const auto found = file.tensors().find(name);
        checkTensor(found == file.tensors().end() ? nullptr : &found->second,
                    {name, tensor.sizes().vec(), storedTypeOf(tensor.scalar_type())}, path);
        copyStored(found->second, tensor);
    }
}

} // namespace luthier
