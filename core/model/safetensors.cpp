#include "core/model/safetensors.h"

#include "core/base/strings.h"
#include "core/base/units.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace luthier {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors data is used in place");

constexpr uint64_t maxHeaderBytes = 100'000'000; // the format's own limit

Error damaged(const fs::path &path, const Message &reason)
{
    return badInput(tr("This safetensors file is damaged: %1.", reason), path, tr("Restore it, or download it again."));
}

StoredTensor readEntry(const fs::path &path, const std::string &name, const JsonTable &entry, std::string_view data)
{
    StoredTensor tensor{.type = entry.at("dtype")};
    // Extents of zero are left out, so that no order of multiplying the others can overflow later.
    auto fullLength = static_cast<int64_t>(bytesPerElement(tensor.type));
    bool impossible = false;
    for (const JsonTable &given : entry.at("shape").get_ref<const JsonTable::array_t &>()) {
        const int64_t extent = tensor.shape.emplace_back(integerOf<int64_t>(given));
        impossible |= extent < 0 || __builtin_mul_overflow(fullLength, std::max<int64_t>(extent, 1), &fullLength);
    }
    const uint64_t length = std::ranges::count(tensor.shape, 0) > 0 ? 0 : fullLength;
    const auto begin = integerOf<uint64_t>(entry.at("data_offsets").at(0));
    const auto end = integerOf<uint64_t>(entry.at("data_offsets").at(1));
    if (impossible || begin > end || end - begin != length)
        throw damaged(path, tr("the size of %1 does not match its shape", inQuotes(name)));
    if (end > data.size())
        throw damaged(path, tr("it ends before %1 does", inQuotes(name)));
    tensor.bytes = data.substr(begin, length);
    return tensor;
}

} // namespace

SafetensorsFile::SafetensorsFile(const fs::path &path)
{
    const File file(path, File::Mode::Read);
    const uint64_t size = file.size();
    uint64_t headerBytes = 0;
    const std::string head = file.readAt(0, 32);
    if (head.starts_with("version https://git-lfs"))
        throw badInput(tr("This is a Git LFS pointer, not the weights."), path,
                       tr("Run \"git lfs pull\" in its folder."));
    if (size >= sizeof headerBytes)
        std::memcpy(&headerBytes, head.data(), sizeof headerBytes);
    if (headerBytes == 0 || headerBytes > std::min(maxHeaderBytes, size - sizeof headerBytes))
        throw damaged(path, tr("its header is cut short or missing"));

    m_mapping = MappedFile(file);
    const std::string_view contents = m_mapping.bytes().substr(sizeof headerBytes);
    const std::string_view data = contents.substr(headerBytes);

    interpretJson(path, [&] {
        const JsonTable header = parseJsonTable(contents.substr(0, headerBytes));
        for (const auto &[name, entry] : header.get_ref<const JsonTable::object_t &>()) {
            if (name != "__metadata__")
                m_tensors.emplace(name, readEntry(path, name, entry, data));
        }
    });

    std::vector<std::pair<const char *, size_t>> spans{{data.data() + data.size(), 0}};
    for (const auto &[name, tensor] : m_tensors)
        spans.emplace_back(tensor.bytes.data(), tensor.bytes.size());
    std::ranges::sort(spans);
    const char *expected = data.data();
    for (const auto &[start, length] : spans) {
        if (start != expected)
            throw damaged(path, tr("its tensors overlap or leave gaps"));
        expected += length;
    }
}

void writeSafetensors(const fs::path &path, const std::vector<TensorSpec> &tensors,
                      const std::function<std::string_view(size_t)> &bytesOf)
{
    JsonTable table{{"__metadata__", {{"format", "pt"}}}};
    uint64_t offset = 0;
    for (const auto &[name, shape, type] : tensors) {
        const uint64_t begin = std::exchange(offset, offset + elementCount(shape) * bytesPerElement(type));
        table[name] = {{"dtype", type}, {"shape", shape}, {"data_offsets", {begin, offset}}};
    }
    std::string header = table.dump();
    header.resize((header.size() + 7) / 8 * 8, ' ');
    const uint64_t headerBytes = header.size();

    File file(path, File::Mode::Replace);
    file.write(std::string(reinterpret_cast<const char *>(&headerBytes), sizeof headerBytes) + header);
    uint64_t waiting = 0;
    for (size_t i = 0; i < tensors.size(); ++i) {
        constexpr uint64_t piece = 16 * mebibyte;
        for (std::string_view bytes = bytesOf(i); !bytes.empty();) {
            const size_t size = std::min<size_t>(bytes.size(), piece - waiting);
            file.write(bytes.substr(0, size));
            bytes.remove_prefix(size);
            if (waiting = (waiting + size) % piece; waiting == 0)
                file.release();
        }
    }
    file.sync();
}

float StoredTensor::value(int64_t index) const
{
    if (type == "U8" || type == "F8_E8M0")
        return std::ldexp(1.0F, static_cast<uint8_t>(bytes[index]) - 127);
    const size_t width = type == "F32" ? 4 : 2;
    uint32_t bits = 0;
    std::memcpy(&bits, &bytes[index * width], width);
    return type == "F16" ? static_cast<float>(std::bit_cast<_Float16>(static_cast<uint16_t>(bits)))
                         : std::bit_cast<float>(bits << (32 - 8 * width));
}

std::vector<float> StoredTensor::row(int64_t index) const
{
    std::vector<float> values(shape[1]);
    for (int64_t column = 0; column < shape[1]; ++column)
        values[column] = value(index * shape[1] + column);
    return values;
}

uint64_t bytesPerElement(const std::string &type)
{
    static const std::map<std::string, uint64_t> sizes{{"F64", 8}, {"I64", 8},  {"F32", 4},     {"I32", 4},
                                                       {"F16", 2}, {"BF16", 2}, {"I16", 2},     {"I8", 1},
                                                       {"U8", 1},  {"BOOL", 1}, {"F8_E4M3", 1}, {"F8_E8M0", 1}};
    if (!sizes.contains(type))
        throw badInput(tr("The number type %1 is not supported.", inQuotes(type)), {},
                       tr("Use the release with 16-bit weights."));
    return sizes.at(type);
}

std::string formatShape(const Shape &shape)
{
    return Json(shape).dump();
}

} // namespace luthier
