#pragma once

#include "core/base/file.h"
#include "core/model/gguf/gguflayout.h"

#include <ATen/core/Tensor.h>
#include <gguf.h>

namespace luthier {

using GgufHeader = std::unique_ptr<gguf_context, void (*)(gguf_context *)>;

GgufHeader readGgufHeader(const fs::path &path);

/// Reads a file that was written with `layout`, which must outlive it.
class GgufReader
{
public:
    GgufReader(const fs::path &path, const std::vector<GgufTensor> &layout);

    /// One of Transformers' tensors, from wherever the file has its values.
    void read(const std::string &name, const at::Tensor &target) const;
    ggml_type typeIn(const GgufTensor &tensor) const { return gguf_get_tensor_type(m_header.get(), indexOf(tensor)); }
    /// Some of the file's rows, in fp32.
    at::Tensor stored(const GgufTensor &tensor, int64_t first, int64_t count) const;

private:
    struct Place {
        const GgufTensor *tensor;
        int64_t part; ///< among its sources
    };

    int64_t indexOf(const GgufTensor &tensor) const;

    File m_file;
    GgufHeader m_header;
    std::map<std::string, std::vector<Place>> m_places; ///< by the name of their source
};

} // namespace luthier
