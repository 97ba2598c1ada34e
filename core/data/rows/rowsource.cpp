#include "core/data/rows/rowsource.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/data/rows/arrowfiles.h"
#include "core/data/rows/csvdialect.h"
#include "core/data/rows/indexedrows.h"

namespace luthier {
namespace {

TextFile textOf(File file, const fs::path &path, const RowOptions &options)
{
    const uint64_t limit = options.startOnly ? uint64_t{4} << 20 : UINT64_MAX;
    if (isCompressed(file.readAt(0, 4)))
        file = decompressed(file, limit, options.stopRequested);
    const bool isCut = file.size() >= limit;
    if (isCut) {
        File start = File::temporary();
        start.write(file.readAt(0, limit));
        file = std::move(start);
    }
    return {path, asUtf8(std::move(file), path, options.encoding, isCut), isCut};
}

} // namespace

std::unique_ptr<RowSource> openRows(const fs::path &path, const RowOptions &options)
{
    File file(path, File::Mode::Read);
    const std::string extension = formatExtension(path);
    const std::string magic = file.readAt(0, 4);
    if (magic == "PAR1" || extension == ".parquet")
        return openJsonRows(parquetAsJsonLines(path, options), options);
    if (extension == ".xlsx")
        return openSheetRows(path, options);
    if (magic == "PK\x03\x04" || magic == "\xD0\xCF\x11\xE0" || magic == "%PDF")
        throw badInput(tr("This is a spreadsheet, document or zip archive, not a data file."), path,
                       tr("Save or unpack it as CSV, XLSX, JSONL or plain text. To train on documents, have "
                          "\"luthier-cli synthesize\" write rows from them."));

    TextFile text = textOf(std::move(file), path, options);
    if (extension == ".csv" || extension == ".tsv")
        return openTableRows(std::move(text), options);
    const std::string start(trimmed(text.file.readAt(0, 4096)));
    const bool isProse = extension == ".txt" || extension == ".md" || extension == ".text";
    const bool looksLikeJson =
        start.starts_with("{\"") || start.starts_with("[{") || (!isProse && start.find_first_of("{[") == 0);
    if (looksLikeJson || contains(extension, "json"))
        return openJsonRows(std::move(text), options);
    if (extension == ".txt" && startsLikeTable(withUnixLines(text.file.readAt(0, 65536)), options))
        return openTableRows(std::move(text), options);
    if (isProse)
        return (options.asOneText ? openRunningText : openParagraphRows)(std::move(text), options);
    throw badInput(tr("The format of this file cannot be told from its name."), path,
                   tr("End its name in .jsonl, .json, .csv, .tsv, .xlsx, .parquet or .txt."));
}

std::string columnKey(std::string_view name)
{
    return asciiLower(trimmed(replaceAll(name, "\u00A0", " ")));
}

} // namespace luthier
