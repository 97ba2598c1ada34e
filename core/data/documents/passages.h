#pragma once

#include "core/data/documents/blocks.h"

namespace luthier {

constexpr size_t maxPassageBytes = 1600;

/// A stretch of a document under one heading and on one page.
struct DocumentPassage {
    std::string file; ///< from the folder that holds what the user named, so that it tells nothing of this computer
    int page = 0;
    std::string heading; ///< with those above it, as "Pumps > Care"
    std::string text;

    /// Its file, page and heading, as far as it has them.
    Json source() const;
};

/// Every word of the blocks is in the text or the heading of a passage.
std::vector<DocumentPassage> passagesOf(TextBlocks blocks, const std::string &file);

struct Documents {
    std::vector<DocumentPassage> passages;
    size_t filesRead = 0;
    std::vector<Error> unread;
};

/// Reads files, and folders of any depth. One that cannot be read is told to `notice`, and the rest go on.
Documents readDocuments(const std::vector<fs::path> &locations, const NoticeSink &notice,
                        const std::function<void(double share)> &progress, const StopCheck &stopRequested);

} // namespace luthier
