#pragma once

#include "core/data/documents/pdfpage.h"

namespace luthier {

PdfOutcome printPages(const std::string &path);

} // namespace luthier
