#pragma once

#include "core/data/documents/blocks.h"
#include "core/data/documents/pdfpage.h"

namespace luthier {

/// Finds the headings and paragraphs, drops running headers and page numbers, and mends words that a line's end broke.
/// A sentence belongs to the page on which it starts.
TextBlocks blocksOfPages(std::vector<PdfPage> pages);

} // namespace luthier
