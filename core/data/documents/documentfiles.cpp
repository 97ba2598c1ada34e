#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/data/documents/passages.h"

#include <set>

namespace luthier {
namespace {

TextBlocks blocksOfFile(const fs::path &path, const NoticeSink &notice, const StopCheck &stopRequested)
{
    static const std::map<std::string, TextBlocks (*)(const fs::path &)> readers{
        {".docx", readDocx},         {".doc", readDocx},      {".xlsx", readXlsx},      {".xls", readXlsx},
        {".html", readHtml},         {".htm", readHtml},      {".xhtml", readHtml},     {".md", readMarkdown},
        {".markdown", readMarkdown}, {".txt", readPlainText}, {".text", readPlainText}, {".rst", readPlainText}};
    const std::string extension = asciiLower(path.extension().string());
    if (!fs::is_regular_file(path) || (extension != ".pdf" && !readers.contains(extension)))
        throw badInput(tr("This is not a kind of document that Luthier reads."), path,
                       tr("Save it as PDF, DOCX, XLSX, HTML, Markdown or plain text."));
    if (File(path, File::Mode::Read).size() == 0)
        return {};
    return extension == ".pdf" ? readPdf(path, notice, stopRequested) : readers.at(extension)(path);
}

/// Without hidden files, and those that Office keeps beside an open document.
void addFilesOf(const fs::path &folder, std::set<fs::path> &seen, std::vector<fs::path> &files,
                std::vector<Error> &faults)
{
    std::error_code fault;
    if (!seen.insert(fs::weakly_canonical(folder, fault)).second)
        return;
    if (!fs::is_directory(folder, fault)) {
        files.push_back(folder);
        return;
    }
    const std::set<fs::path> entries(fs::directory_iterator(folder, fault), {});
    if (fault)
        faults.push_back(fileError(fault.value(), folder));
    for (const fs::path &entry : entries) {
        if (const std::string name = entry.filename();
            !name.starts_with('.') && !name.starts_with("~$") && name != "__MACOSX")
            addFilesOf(entry, seen, files, faults);
    }
}

} // namespace

Documents readDocuments(const std::vector<fs::path> &locations, const NoticeSink &notice,
                        const std::function<void(double share)> &progress, const StopCheck &stopRequested)
{
    Documents documents;
    std::set<fs::path> seen;
    std::vector<fs::path> files;
    std::vector<std::string> names;
    for (const fs::path &location : locations) {
        if (!fs::exists(location))
            throw fileError(ENOENT, location);
        addFilesOf(location, seen, files, documents.unread);
        while (names.size() < files.size())
            names.push_back(utf8::repaired(files[names.size()].lexically_relative(location.parent_path()).string()));
    }
    for (const Error &error : documents.unread)
        notice(error.message());
    for (size_t index = 0; index < files.size(); ++index) {
        progress(static_cast<double>(index) / static_cast<double>(files.size()));
        try {
            const std::vector<DocumentPassage> passages =
                passagesOf(blocksOfFile(files[index], notice, stopRequested), names[index]);
            if (passages.empty())
                throw badInput(tr("This document has no text."), files[index], tr("Choose another file."));
            documents.passages.insert(documents.passages.end(), passages.begin(), passages.end());
            ++documents.filesRead;
        } catch (const Error &error) {
            notice(documents.unread.emplace_back(error.where().empty() ? error.at(files[index]) : error).message());
        }
    }
    return documents;
}

} // namespace luthier
