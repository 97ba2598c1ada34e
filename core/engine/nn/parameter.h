#pragma once

#include "core/model/safetensors.h"

#include <ATen/core/Tensor.h>

namespace luthier {

using NamedTensors = std::vector<std::pair<std::string, at::Tensor>>;

/// A tensor of the model. It may be several of Transformers' tensors stacked, as query, key and value are.
struct Parameter {
    struct Part {
        std::string name;
        int64_t rows;
    };

    at::Tensor value;
    std::vector<Part> parts;
    bool storedTransposed = false;

    /// Views of `tensor`, which has this parameter's shape, named and laid out as files store them.
    NamedTensors split(const at::Tensor &tensor) const;
};

/// Every parameter's value, as files store it.
NamedTensors storedForm(const std::vector<Parameter> &parameters);

/// Copies a stored tensor into one of its shape, converting the number type.
void copyStored(const StoredTensor &stored, const at::Tensor &target);

/// As fp32, in one safetensors file.
void saveTensors(const fs::path &path, const NamedTensors &tensors);
/// Fills each tensor from the one of its name in the file.
void loadTensors(const fs::path &path, const NamedTensors &tensors);

} // namespace luthier
