#include "core/engine/load/ggufreader.h"

#include "core/engine/cpu/tasks.h"
#include "core/engine/load/ggufencoding.h"

#include <ATen/ops/empty.h>

namespace luthier {

namespace {

Error unreadableGguf(const fs::path &path)
{
    return badInput(tr("This GGUF file is damaged or incomplete."), path, tr("Check the disk, and export again."));
}

} // namespace

GgufHeader readGgufHeader(const fs::path &path)
{
    ggml_log_set([](ggml_log_level, const char *, void *) {}, nullptr);
    GgufHeader header(gguf_init_from_file(path.c_str(), {true, nullptr}), gguf_free);
    if (!header)
        throw unreadableGguf(path);
    return header;
}

GgufReader::GgufReader(const fs::path &path, const std::vector<GgufTensor> &layout)
    : m_file(path, File::Mode::Read)
    , m_header(readGgufHeader(path))
{
    for (const GgufTensor &tensor : layout) {
        for (int64_t part = 0; const std::string &source : tensor.sources)
            m_places[source].push_back({&tensor, part++});
    }
}

void GgufReader::read(const std::string &name, const at::Tensor &target) const
{
    const std::vector<Place> &places = m_places.at(name);
    const GgufTensor &first = *places[0].tensor;
    if (goesRowByRow(first)) {
        forEachSlab(first, [&](int64_t row, int64_t count) {
            fromGguf(stored(first, row, count), first, target.narrow(0, row, count));
        });
        return;
    }
    const at::Tensor source = at::empty(first.sourceShape, at::kFloat);
    for (const auto &[tensor, part] : places) {
        const int64_t rows = elementCount(tensor->shape) / tensor->shape.back() / std::ssize(tensor->sources);
        fromGguf(stored(*tensor, part * rows, rows), *tensor, source);
    }
    target.copy_(source);
}

at::Tensor GgufReader::stored(const GgufTensor &tensor, int64_t first, int64_t count) const
{
    const ggml_type type = typeIn(tensor);
    const size_t rowBytes = ggml_row_size(type, tensor.shape.back());
    const size_t start = gguf_get_data_offset(m_header.get()) + gguf_get_tensor_offset(m_header.get(), indexOf(tensor));
    const size_t size = count * rowBytes;
    const std::string bytes = m_file.readAt(start + first * rowBytes, size);
    if (bytes.size() != size)
        throw unreadableGguf(m_file.path());
    const at::Tensor values = at::empty({count, tensor.shape.back()}, at::kFloat);
    cpu::forEachRows(count, values.size(1), [&, all = values.data_ptr<float>()](int64_t row, int64_t rows) {
        float *own = all + row * values.size(1);
        if (type == GGML_TYPE_F32)
            bytes.copy(reinterpret_cast<char *>(own), rows * rowBytes, row * rowBytes);
        else
            ggml_get_type_traits(type)->to_float(bytes.data() + row * rowBytes, own, rows * values.size(1));
    });
    return values;
}

int64_t GgufReader::indexOf(const GgufTensor &tensor) const
{
    const int64_t index = gguf_find_tensor(m_header.get(), tensor.name.c_str());
    if (index < 0)
        throw unreadableGguf(m_file.path());
    const ggml_type type = gguf_get_tensor_type(m_header.get(), index);
    if ((type != GGML_TYPE_F32 && !ggml_get_type_traits(type)->to_float)
        || tensor.shape.back() % ggml_blck_size(type) != 0
        || gguf_get_tensor_size(m_header.get(), index) != ggml_row_size(type, elementCount(tensor.shape)))
        throw unreadableGguf(m_file.path());
    return index;
}

} // namespace luthier
