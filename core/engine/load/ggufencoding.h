#pragma once

#include "core/model/gguf/gguflayout.h"

#include <ATen/core/Tensor.h>
#include <ggml.h>

// How one tensor's values lie in a GGUF file.
namespace luthier {

struct GgufFileType {
    uint32_t number; ///< general.file_type
    ggml_type ordinary;
    ggml_type sensitive;
};

const GgufFileType &ggufFileType(const std::string &name);
/// A row must be whole blocks. Otherwise the next better type with smaller blocks stands in.
ggml_type typeOf(const GgufTensor &tensor, const GgufFileType &file);

/// Whether each row of its one source becomes a row of the file, whatever the other rows hold.
bool goesRowByRow(const GgufTensor &tensor);
/// A large table is handled in slabs, as in fp32 it may take more memory than the rest of the model.
void forEachSlab(const GgufTensor &table, const std::function<void(int64_t first, int64_t count)> &handle);
/// From one source's fp32 values, which it may change, to the rows that the file has of them.
at::Tensor toGguf(at::Tensor values, const GgufTensor &tensor);
/// The way back, which fills what `tensor` holds of `source`. It may change `values`.
void fromGguf(at::Tensor values, const GgufTensor &tensor, const at::Tensor &source);
/// `importance`, if it is defined, has an fp32 weight for each column's error.
std::string encodeAs(const at::Tensor &values, ggml_type type, const at::Tensor &importance);

} // namespace luthier
