#include "core/data/rows/arrowfiles.h"

#include "core/base/units.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/util/compression.h>
#include <parquet/arrow/reader.h>

namespace luthier {
namespace {

constexpr std::string_view gzipMagic = "\x1F\x8B";
constexpr std::string_view zstdMagic = "\x28\xB5\x2F\xFD";

void check(const arrow::Status &status, const fs::path &path)
{
    if (!status.ok())
        throw badInput(tr("This file is damaged or cut short: %1", status.message()), path,
                       tr("Restore it, or download it again."));
}

/// Text packs about fivefold. The limit stops a small file from filling the disk.
void checkUnpackedSize(const fs::path &path, uint64_t packedBytes, uint64_t unpackedBytes)
{
    if (unpackedBytes > std::max(256 * mebibyte, 500 * packedBytes))
        throw badInput(tr("This file unpacks to more than 500 times its size."), path,
                       tr("If that is right, unpack it first."));
}

template <typename T>
T take(arrow::Result<T> result, const fs::path &path)
{
    check(result.status(), path);
    return std::move(result).ValueUnsafe();
}

Json jsonOf(const arrow::Array &array, int64_t index);

template <typename ListArray>
Json listOf(const arrow::Array &array, int64_t index)
{
    const auto items = static_cast<const ListArray &>(array).value_slice(index);
    Json list = Json::array();
    for (int64_t i = 0; i < items->length(); ++i)
        list.push_back(jsonOf(*items, i));
    return list;
}

Json jsonOf(const arrow::Array &array, int64_t index)
{
    if (array.IsNull(index))
        return nullptr;
    switch (array.type_id()) {
    case arrow::Type::STRING:
        return static_cast<const arrow::StringArray &>(array).GetView(index);
    case arrow::Type::LARGE_STRING:
        return static_cast<const arrow::LargeStringArray &>(array).GetView(index);
    case arrow::Type::LIST:
        return listOf<arrow::ListArray>(array, index);
    case arrow::Type::LARGE_LIST:
        return listOf<arrow::LargeListArray>(array, index);
    case arrow::Type::FIXED_SIZE_LIST:
        return listOf<arrow::FixedSizeListArray>(array, index);
    case arrow::Type::DICTIONARY: {
        const auto &coded = static_cast<const arrow::DictionaryArray &>(array);
        return jsonOf(*coded.dictionary(), coded.GetValueIndex(index));
    }
    case arrow::Type::EXTENSION:
        return jsonOf(*static_cast<const arrow::ExtensionArray &>(array).storage(), index);
    case arrow::Type::STRUCT: {
        const auto &fields = static_cast<const arrow::StructArray &>(array);
        Json object = Json::object();
        for (int i = 0; i < fields.num_fields(); ++i) {
            if (!fields.field(i)->IsNull(index))
                object[array.type()->field(i)->name()] = jsonOf(*fields.field(i), index);
        }
        return object;
    }
    case arrow::Type::MAP: {
        Json object = Json::object();
        for (const Json &entry : listOf<arrow::MapArray>(array, index)) {
            if (entry.size() == 2)
                object[entry.front().is_string() ? entry.front().get<std::string>() : entry.front().dump()] =
                    entry.back();
        }
        return object;
    }
    case arrow::Type::BINARY:
    case arrow::Type::LARGE_BINARY: // images and the like; as an object, it is refused if a recipe asks for it as text
        return {{"binary", true}};
    default:
        const std::string text = array.GetScalar(index).ValueOr(arrow::MakeNullScalar(array.type()))->ToString();
        const bool isPlain = arrow::is_numeric(array.type_id()) || array.type_id() == arrow::Type::BOOL;
        return isPlain && Json::accept(text) ? Json::parse(text) : Json(text);
    }
}

} // namespace

bool isCompressed(std::string_view magic)
{
    return magic.starts_with(gzipMagic) || magic.starts_with(zstdMagic);
}

File decompressed(const File &file, uint64_t enoughBytes, const StopCheck &stopRequested)
{
    const fs::path &path = file.path();
    const uint64_t packedBytes = file.size();
    const bool isGzip = file.readAt(0, 2) == gzipMagic;
    const auto codec =
        take(arrow::util::Codec::Create(isGzip ? arrow::Compression::GZIP : arrow::Compression::ZSTD), path);
    const auto stream = take(
        arrow::io::CompressedInputStream::Make(codec.get(), take(arrow::io::ReadableFile::Open(path), path)), path);

    File result = File::temporary();
    std::string block(mebibyte, '\0');
    for (uint64_t total = 0; total < enoughBytes;) {
        throwIfStopped(stopRequested);
        const int64_t count = take(stream->Read(std::ssize(block), block.data()), path);
        if (count == 0)
            break;
        total += count;
        checkUnpackedSize(path, packedBytes, total);
        result.write(std::string_view(block).substr(0, count));
    }
    return result;
}

TextFile parquetAsJsonLines(const fs::path &path, const RowOptions &options)
{
    parquet::ReaderProperties streamed;
    streamed.enable_buffered_stream();
    parquet::ArrowReaderProperties batched(false);
    batched.set_batch_size(256);
    batched.set_pre_buffer(false);
    parquet::arrow::FileReaderBuilder builder;
    check(builder.OpenFile(path, false, streamed), path);
    const auto reader = take(builder.properties(batched)->Build(), path);
    const auto batches = take(reader->GetRecordBatchReader(), path);

    TextFile text{.path = path, .file = File::temporary(), .linesAreRows = true};
    const uint64_t packedBytes = fs::file_size(path);
    while (const auto batch = take(batches->Next(), path)) {
        throwIfStopped(options.stopRequested);
        text.isCut = options.startOnly && text.file.size() > 4 * mebibyte;
        if (text.isCut)
            break;
        const uint64_t written = text.file.size();
        std::string lines;
        for (int64_t index = 0; index < batch->num_rows(); ++index) {
            Json row = Json::object();
            for (int column = 0; column < batch->num_columns(); ++column)
                row[batch->column_name(column)] = jsonOf(*batch->column(column), index);
            lines += jsonLine(row);
            checkUnpackedSize(path, packedBytes, written + lines.size());
        }
        text.file.write(lines);
    }
    return text;
}

} // namespace luthier
