#include "core/engine/export/gguffile.h"

#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>
#include <gguf.h>

#include <thread>

namespace luthier {

namespace {

using Gguf = std::unique_ptr<gguf_context, void (*)(gguf_context *)>;
using Care = GgufTensor::Care;

struct FileType {
    uint32_t number; ///< general.file_type
    ggml_type ordinary;
    ggml_type sensitive;
};

const FileType &fileType(const std::string &name)
{
    static const std::map<std::string, FileType> types{{"f32", {0, GGML_TYPE_F32, GGML_TYPE_F32}},
                                                       {"f16", {1, GGML_TYPE_F16, GGML_TYPE_F16}},
                                                       {"bf16", {32, GGML_TYPE_BF16, GGML_TYPE_BF16}},
                                                       {"q8_0", {7, GGML_TYPE_Q8_0, GGML_TYPE_Q8_0}},
                                                       {"q4_k_m", {15, GGML_TYPE_Q4_K, GGML_TYPE_Q6_K}}};
    return types.at(name);
}

/// A row must be whole blocks. Otherwise the next better type with smaller blocks stands in.
ggml_type typeOf(const GgufTensor &tensor, const FileType &file)
{
    ggml_type type = tensor.care == Care::Exact       ? GGML_TYPE_F32
                     : tensor.care == Care::Sensitive ? file.sensitive
                                                      : file.ordinary;
    while (tensor.shape.back() % ggml_blck_size(type) != 0)
        type = type == GGML_TYPE_Q4_K ? GGML_TYPE_Q5_0 : type == GGML_TYPE_Q6_K ? GGML_TYPE_Q8_0 : GGML_TYPE_F16;
    return type;
}

size_t bytesOfPart(const GgufTensor &tensor, ggml_type type)
{
    return ggml_row_size(type, elementCount(tensor.shape));
}

at::Tensor toGguf(at::Tensor values, const GgufTensor &tensor)
{
    values = (tensor.transposed ? values.t() : values).contiguous().add_(tensor.offset);
    values.narrow(0, 0, tensor.scaledRows).mul_(tensor.scale);
    if (tensor.interleavedHeads == 0)
        return values;
    return values.unflatten(0, {tensor.interleavedHeads, 2, -1}).transpose(1, 2).contiguous().view(tensor.shape);
}

at::Tensor fromGguf(at::Tensor values, const GgufTensor &tensor)
{
    if (tensor.interleavedHeads > 0)
        values = values.unflatten(0, {tensor.interleavedHeads, -1, 2}).transpose(1, 2).reshape(tensor.shape);
    values.narrow(0, 0, tensor.scaledRows).div_(tensor.scale);
    values.sub_(tensor.offset);
    return tensor.transposed ? values.t() : values;
}

std::string encode(const at::Tensor &values, ggml_type type)
{
    const int64_t columns = values.size(-1);
    const int64_t rows = values.numel() / columns;
    const int64_t share = rows / at::get_num_threads() + 1;
    std::string bytes(ggml_row_size(type, values.numel()), '\0');
    std::vector<std::jthread> workers;
    for (int64_t first = 0; first < rows; first += share)
        workers.emplace_back(ggml_quantize_chunk, type, values.const_data_ptr<float>(), bytes.data(), first * columns,
                             std::min(share, rows - first), columns, nullptr);
    workers.clear();
    return bytes;
}

void setValue(gguf_context *file, const char *key, const GgufValue &given)
{
    std::visit(
        [&]<typename T>(const T &value) {
            if constexpr (std::is_same_v<T, bool>) {
                gguf_set_val_bool(file, key, value);
            } else if constexpr (std::is_same_v<T, int32_t>) {
                gguf_set_val_i32(file, key, value);
            } else if constexpr (std::is_same_v<T, uint32_t>) {
                gguf_set_val_u32(file, key, value);
            } else if constexpr (std::is_same_v<T, float>) {
                gguf_set_val_f32(file, key, value);
            } else if constexpr (std::is_same_v<T, std::string>) {
                gguf_set_val_str(file, key, value.c_str());
            } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
                std::vector<const char *> texts(value.size());
                std::ranges::transform(value, texts.begin(), [](const std::string &text) { return text.c_str(); });
                gguf_set_arr_str(file, key, texts.data(), texts.size());
            } else {
                gguf_set_arr_data(file, key,
                                  std::is_same_v<T, std::vector<float>> ? GGUF_TYPE_FLOAT32 : GGUF_TYPE_INT32,
                                  value.data(), value.size());
            }
        },
        given);
}

std::string headerOf(const GgufMetadata &metadata, const std::vector<GgufTensor> &layout, const FileType &type)
{
    const Gguf file(gguf_init_empty(), gguf_free);
    for (const auto &[key, value] : metadata)
        setValue(file.get(), key.c_str(), value);
    gguf_set_val_u32(file.get(), "general.file_type", type.number);
    gguf_set_val_u32(file.get(), "general.quantization_version", GGML_QNT_VERSION);
    const std::unique_ptr<ggml_context, void (*)(ggml_context *)> shapes(
        ggml_init({layout.size() * ggml_tensor_overhead(), nullptr, true}), ggml_free);
    for (const GgufTensor &tensor : layout) {
        Shape reversed(tensor.shape.rbegin(), tensor.shape.rend());
        if (tensor.isStack)
            reversed.push_back(std::ssize(tensor.sources));
        ggml_tensor *entry =
            ggml_new_tensor(shapes.get(), typeOf(tensor, type), static_cast<int>(reversed.size()), reversed.data());
        gguf_add_tensor(file.get(), ggml_set_name(entry, tensor.name.c_str()));
    }
    std::string header(gguf_get_meta_size(file.get()), '\0');
    gguf_get_meta_data(file.get(), header.data());
    return header;
}

class GgufReader
{
public:
    GgufReader(const fs::path &path, const std::vector<GgufTensor> &layout)
        : m_file(path, File::Mode::Read)
        , m_header(gguf_init_from_file(path.c_str(), {true, nullptr}), gguf_free)
    {
        if (!m_header)
            throw unreadable();
        for (const GgufTensor &tensor : layout) {
            for (size_t part = 0; part < tensor.sources.size(); ++part)
                m_places.try_emplace(tensor.sources[part], &tensor, part);
        }
    }

    at::Tensor read(const std::string &name) const
    {
        const auto [tensor, part] = m_places.at(name);
        return fromGguf(stored(*tensor, part), *tensor);
    }

    ggml_type typeIn(const GgufTensor &tensor) const { return gguf_get_tensor_type(m_header.get(), indexOf(tensor)); }

    /// In fp32, and laid out as the file has it.
    at::Tensor stored(const GgufTensor &tensor, size_t part) const
    {
        const int64_t index = indexOf(tensor);
        const ggml_type type = typeIn(tensor);
        const size_t size = bytesOfPart(tensor, type);
        const std::string bytes = m_file.readAt(
            gguf_get_data_offset(m_header.get()) + gguf_get_tensor_offset(m_header.get(), index) + part * size, size);
        if (bytes.size() != size)
            throw unreadable();
        const at::Tensor values = at::empty(tensor.shape, at::kFloat);
        if (type == GGML_TYPE_F32)
            bytes.copy(static_cast<char *>(values.data_ptr()), size);
        else
            ggml_get_type_traits(type)->to_float(bytes.data(), values.data_ptr<float>(), values.numel());
        return values;
    }

private:
    int64_t indexOf(const GgufTensor &tensor) const
    {
        const int64_t index = gguf_find_tensor(m_header.get(), tensor.name.c_str());
        if (index < 0)
            throw unreadable();
        return index;
    }

    Error unreadable() const
    {
        return failure(tr("The file that was just written cannot be read back."), m_file.path(),
                       tr("Check the disk, and export again."));
    }

    File m_file;
    Gguf m_header;
    std::map<std::string, std::pair<const GgufTensor *, size_t>> m_places;
};

} // namespace

uint64_t ggufBytes(const std::vector<GgufTensor> &layout, const std::string &type)
{
    uint64_t bytes = 0;
    for (const GgufTensor &tensor : layout)
        bytes += bytesOfPart(tensor, typeOf(tensor, fileType(type))) * std::max<size_t>(1, tensor.sources.size());
    return bytes;
}

void writeGguf(const fs::path &path, const GgufMetadata &metadata, const std::vector<GgufTensor> &layout,
               const std::string &type, const MergedWeights &weights, const std::function<void(double)> &beforeTensor)
{
    const auto total = static_cast<double>(ggufBytes(layout, type));
    File file(path, File::Mode::Replace);
    file.write(headerOf(metadata, layout, fileType(type)));
    for (const GgufTensor &tensor : layout) {
        const ggml_type stored = typeOf(tensor, fileType(type));
        if (tensor.sources.empty())
            file.write(encode(at::tensor(tensor.values), stored));
        for (const std::string &source : tensor.sources) {
            beforeTensor(std::min(1.0, static_cast<double>(file.size()) / total));
            file.write(encode(toGguf(weights.tensor(source), tensor), stored));
        }
        file.write(std::string(GGML_PAD(file.size(), GGUF_DEFAULT_ALIGNMENT) - file.size(), '\0'));
    }
    file.sync();
}

void checkGgufTensors(const fs::path &path, const std::vector<GgufTensor> &layout, const MergedWeights &weights,
                      const StopCheck &stopRequested)
{
    const GgufReader reader(path, layout);
    for (const GgufTensor &tensor : layout) {
        // Four bits move a row by 0.08 of its length, and by 0.22 if each block has an outlier; another row is 1.4
        // away.
        const ggml_type type = reader.typeIn(tensor);
        const double share = !ggml_is_quantized(type) ? 0.01 : type == GGML_TYPE_Q8_0 ? 0.03 : 0.3;
        const double underflow = 2e-5 * std::sqrt(tensor.shape.back()); // a block's scale has 16 bits
        for (size_t part = 0; part < std::max<size_t>(1, tensor.sources.size()); ++part) {
            throwIfStopped(stopRequested);
            const at::Tensor expected = tensor.sources.empty() ? at::tensor(tensor.values)
                                                               : toGguf(weights.tensor(tensor.sources[part]), tensor);
            const at::Tensor gaps = reader.stored(tensor, part).sub_(expected).norm(2, {-1});
            if (!gaps.le(expected.norm(2, {-1}).mul(share).add(underflow)).all().item<bool>())
                throw failure(
                    tr("Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The "
                       "export was deleted.",
                       tensor.name),
                    path, tr("Export again, or choose a more precise type."));
        }
    }
}

WeightSource weightsFromGguf(const fs::path &path, const std::vector<GgufTensor> &layout,
                             const StopCheck &stopRequested)
{
    return [reader = std::make_shared<GgufReader>(path, layout), stopRequested](const std::string &name,
                                                                                const at::Tensor &target) {
        throwIfStopped(stopRequested);
        target.copy_(reader->read(name));
    };
}

} // namespace luthier
