#pragma once

#include "core/base/mappedfile.h"
#include "core/model/layout.h"

#include <map>

namespace luthier {

/// A tensor inside a mapped file. The bytes stay valid while the SafetensorsFile does.
struct StoredTensor {
    std::string type; ///< "F32", "BF16", ...
    Shape shape;
    std::string_view bytes;

    /// Of a tensor in F32, F16 or BF16. One of bytes holds powers of two, as E8M0.
    float value(int64_t index) const;
    /// Of a matrix.
    std::vector<float> row(int64_t index) const;
    /// Gives back the memory that reading the bytes took; they can still be read again.
    void release() const { MappedFile::release(bytes); }
};

/// A memory-mapped safetensors file, whose header has been checked against its size.
class SafetensorsFile
{
public:
    explicit SafetensorsFile(const fs::path &path);

    const std::map<std::string, StoredTensor> &tensors() const { return m_tensors; }
    const MappedFile &mapping() const { return m_mapping; }

private:
    MappedFile m_mapping;
    std::map<std::string, StoredTensor> m_tensors;
};

/// Writes tensors one at a time, so that only one is ever copied, and syncs the file.
/// `bytesOf(i)` must stay valid until its next call.
void writeSafetensors(const fs::path &path, const std::vector<TensorSpec> &tensors,
                      const std::function<std::string_view(size_t)> &bytesOf);

uint64_t bytesPerElement(const std::string &type);
std::string formatShape(const Shape &shape);

} // namespace luthier
