#pragma once

#include "core/base/json.h"

#include <vector>

// Each format is read into the same plain blocks. Errors name the file.
namespace luthier {

constexpr uint64_t maxDocumentTextBytes = uint64_t{64} << 20;

/// A heading, a paragraph or a table.
struct TextBlock {
    std::string text;
    int level = 0;        ///< of a heading, from 1
    int page = 0;         ///< from 1, where the format has pages
    bool isTable = false; ///< each line is a row, and the first may be a header
};

using TextBlocks = std::vector<TextBlock>;

TextBlocks readPdf(const fs::path &path, const NoticeSink &notice, const StopCheck &stopRequested);
TextBlocks readDocx(const fs::path &path);
TextBlocks readXlsx(const fs::path &path);
TextBlocks readHtml(const fs::path &path);
TextBlocks readMarkdown(const fs::path &path);
TextBlocks readPlainText(const fs::path &path);

/// With each stretch of white space as one space, and without soft hyphens and ligatures.
std::string onOneLine(std::string_view text);
/// Adds a line to a table's text, unless all its cells are empty.
void addTableRow(TextBlock &table, std::vector<std::string> cells);
/// Where each sentence but the last ends, with the space after it.
std::vector<size_t> sentenceEnds(std::string_view text);
Error tooMuchText(const fs::path &path);

} // namespace luthier
