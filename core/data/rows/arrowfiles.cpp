#include "core/data/rows/arrowfiles.h"

#include "core/base/units.h"
#include "core/data/rows/parquetcells.h"

#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/util/compression.h>
#include <parquet/arrow/reader.h>

namespace luthier {
namespace {

constexpr std::string_view gzipMagic = "\x1F\x8B";
constexpr std::string_view zstdMagic = "\x28\xB5\x2F\xFD";
constexpr int64_t maxParquetMemory = 512 * mebibyte;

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

/// Nothing if a batch of this many rows does not fit in the memory that decoding may take.
std::optional<TextFile> readParquet(const fs::path &path, const RowOptions &options, int64_t batchRows)
{
    arrow::ProxyMemoryPool counted(arrow::default_memory_pool());
    arrow::CappedMemoryPool pool(&counted, batchRows == 1 ? maxParquetMemory : maxParquetMemory / 4);
    parquet::ReaderProperties streamed(&pool);
    streamed.enable_buffered_stream();
    parquet::ArrowReaderProperties batched(false);
    batched.set_batch_size(batchRows);
    batched.set_pre_buffer(false);
    parquet::arrow::FileReaderBuilder builder;
    check(builder.OpenFile(path, false, streamed), path);
    const auto reader = take(builder.memory_pool(&pool)->properties(batched)->Build(), path);
    const auto batches = take(reader->GetRecordBatchReader(), path);

    TextFile text{.path = path, .file = File::temporary(), .linesAreRows = true};
    const uint64_t packedBytes = fs::file_size(path);
    uint64_t written = 0;
    for (int64_t rows = 0; !text.isCut;) {
        throwIfStopped(options.stopRequested);
        auto next = batches->Next();
        if (next.status().IsOutOfMemory())
            return std::nullopt;
        const auto batch = take(std::move(next), path);
        if (!batch)
            break;
        text.isCut = options.startOnly && written > 4 * mebibyte;
        std::string lines;
        for (int64_t index = 0; index < batch->num_rows() && !text.isCut; ++index, ++rows) {
            try {
                lines += jsonLine(rowOfBatch(*batch, index));
            } catch (const Error &error) {
                throw error.at(tr("%1, row %2", path, rows + 1));
            }
            checkUnpackedSize(path, packedBytes, written + lines.size());
            if (lines.size() > mebibyte || index + 1 == batch->num_rows()) {
                written += lines.size();
                text.file.write(std::exchange(lines, {}));
            }
        }
    }
    return text;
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
    for (const int64_t batchRows : {256, 1}) {
        if (std::optional<TextFile> text = readParquet(path, options, batchRows))
            return std::move(*text);
    }
    throw badInput(tr("One row of this file takes more than %1 MiB of memory to unpack.", maxParquetMemory >> 20), path,
                   tr("Write it again with smaller rows and pages, or as JSONL."));
}

} // namespace luthier
