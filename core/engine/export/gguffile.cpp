#include "core/engine/export/gguffile.h"

#include "core/engine/load/ggufencoding.h"
#include "core/engine/load/ggufreader.h"

#include <ATen/ops/tensor.h>
#include <gguf.h>

namespace luthier {

namespace {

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
            } else if constexpr (std::is_same_v<T, std::vector<bool>>) {
                const std::vector<int8_t> bytes(value.begin(), value.end());
                gguf_set_arr_data(file, key, GGUF_TYPE_BOOL, bytes.data(), bytes.size());
            } else if constexpr (std::is_same_v<T, std::vector<uint8_t>>) {
                gguf_set_arr_data(file, key, GGUF_TYPE_UINT8, value.data(), value.size());
            } else {
                gguf_set_arr_data(file, key,
                                  std::is_same_v<T, std::vector<float>> ? GGUF_TYPE_FLOAT32 : GGUF_TYPE_INT32,
                                  value.data(), value.size());
            }
        },
        given);
}

std::string headerOf(const GgufMetadata &metadata, const std::vector<GgufTensor> &layout, const GgufFileType &type)
{
    const GgufHeader file(gguf_init_empty(), gguf_free);
    for (const auto &[key, value] : metadata)
        setValue(file.get(), key.c_str(), value);
    gguf_set_val_u32(file.get(), "general.file_type", type.number);
    gguf_set_val_u32(file.get(), "general.quantization_version", GGML_QNT_VERSION);
    const std::unique_ptr<ggml_context, void (*)(ggml_context *)> shapes(
        ggml_init({layout.size() * ggml_tensor_overhead(), nullptr, true}), ggml_free);
    for (const GgufTensor &tensor : layout) {
        const Shape reversed(tensor.shape.rbegin(), tensor.shape.rend());
        ggml_tensor *entry =
            ggml_new_tensor(shapes.get(), typeOf(tensor, type), static_cast<int>(reversed.size()), reversed.data());
        gguf_add_tensor(file.get(), ggml_set_name(entry, tensor.name.c_str()));
    }
    std::string header(gguf_get_meta_size(file.get()), '\0');
    gguf_get_meta_data(file.get(), header.data());
    return header;
}

/// All the rows that the file is to have of `tensor`, some at a time.
void forEachRows(const GgufTensor &tensor, const MergedWeights &weights,
                 const std::function<void(const at::Tensor &)> &handle)
{
    if (tensor.sources.empty()) {
        handle(at::tensor(tensor.values).view({-1, tensor.shape.back()}));
    } else if (goesRowByRow(tensor) && weights.isAsStored(tensor.sources[0])) {
        forEachSlab(tensor, [&](int64_t first, int64_t count) {
            handle(toGguf(weights.storedRows(tensor.sources[0], first, count), tensor));
        });
    } else {
        for (const std::string &source : tensor.sources)
            handle(toGguf(weights.tensor(source), tensor));
    }
}

/// For each of the file's columns. Undefined if it was not measured.
at::Tensor importanceOf(const GgufTensor &tensor, const Importance &importance)
{
    const auto found = tensor.sources.size() == 1 && tensor.transposedHeads == 0 ? importance.find(tensor.sources[0])
                                                                                 : importance.end();
    if (found == importance.end() || found->second.size(0) != tensor.shape.back())
        return {};
    return tensor.columns.empty() ? found->second : found->second.index_select(0, at::tensor(tensor.columns));
}

} // namespace

uint64_t ggufBytes(const std::vector<GgufTensor> &layout, const std::string &type)
{
    uint64_t bytes = 0;
    for (const GgufTensor &tensor : layout)
        bytes += ggml_row_size(typeOf(tensor, ggufFileType(type)), elementCount(tensor.shape));
    return bytes;
}

void writeGguf(const fs::path &path, const GgufMetadata &metadata, const std::vector<GgufTensor> &layout,
               const std::string &type, const MergedWeights &weights, const Importance &importance,
               const std::function<void(double)> &beforeTensor)
{
    const auto total = static_cast<double>(ggufBytes(layout, type));
    File file(path, File::Mode::Replace);
    file.write(headerOf(metadata, layout, ggufFileType(type)));
    for (const GgufTensor &tensor : layout) {
        const ggml_type stored = typeOf(tensor, ggufFileType(type));
        forEachRows(tensor, weights, [&](const at::Tensor &rows) {
            beforeTensor(std::min(1.0, static_cast<double>(file.size()) / total));
            file.write(encodeAs(rows, stored, importanceOf(tensor, importance)));
        });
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
        int64_t first = 0;
        forEachRows(tensor, weights, [&](const at::Tensor &expected) {
            throwIfStopped(stopRequested);
            const at::Tensor gaps = reader.stored(tensor, first, expected.size(0)).sub_(expected).norm(2, {-1});
            first += expected.size(0);
            if (!gaps.le(expected.norm(2, {-1}).mul(share).add(underflow)).all().item<bool>())
                throw failure(
                    tr("Read back, the tensor %1 differs from the checkpoint's by more than rounding does. The "
                       "export was deleted.",
                       tensor.name),
                    path, tr("Export again, or choose a more precise type."));
        });
    }
}

} // namespace luthier
