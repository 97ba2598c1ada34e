#include "core/engine/nn/parameter.h"

#include "core/model/modelfiles.h"

#include <ATen/ops/from_blob.h>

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

void copyStored(const StoredTensor &stored, const at::Tensor &target)
{
    const at::ScalarType type = stored.type == "F32" ? at::kFloat : stored.type == "F16" ? at::kHalf : at::kBFloat16;
    // Old writers did not pad the header, which leaves the numbers unaligned.
    const bool aligned = reinterpret_cast<uintptr_t>(stored.bytes.data()) % c10::elementSize(type) == 0;
    std::string copy(aligned ? std::string_view() : stored.bytes);
    target.copy_(at::from_blob(aligned ? const_cast<char *>(stored.bytes.data()) : copy.data(), stored.shape, type));
    stored.release();
}

void saveTensors(const fs::path &path, const NamedTensors &tensors)
{
    std::vector<TensorSpec> specs;
    for (const auto &[name, tensor] : tensors)
        specs.push_back({name, tensor.sizes().vec()});
    at::Tensor current;
    writeSafetensors(path, specs, [&](size_t index) {
        current = tensors[index].second.to(at::kCPU, at::kFloat).contiguous();
        return std::string_view(static_cast<const char *>(current.const_data_ptr()), current.nbytes());
    });
}

void loadTensors(const fs::path &path, const NamedTensors &tensors)
{
    const SafetensorsFile file(path);
    for (const auto &[name, tensor] : tensors) {
        const auto found = file.tensors().find(name);
        checkTensor(found == file.tensors().end() ? nullptr : &found->second, {name, tensor.sizes().vec()}, path);
        copyStored(found->second, tensor);
    }
}

} // namespace luthier
