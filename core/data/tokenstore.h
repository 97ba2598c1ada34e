#pragma once

#include "core/data/example.h"

#include <map>
#include <mutex>

namespace luthier {

/// Keeps the ids of long documents in a scratch file, so that a block of one costs no more than a block of any text.
class TokenStore
{
public:
    /// Passes over a document that is quick to encode again. Safe to call from several threads.
    void keep(const Example &document);
    /// A stretch of a row that was kept.
    std::optional<Example> read(size_t row, size_t begin, size_t end) const;

private:
    struct Entry {
        uint64_t offset;
        bool opensDocument;
    };

    std::mutex m_mutex;
    std::optional<File> m_file;
    std::map<size_t, Entry> m_entries;
};

} // namespace luthier
