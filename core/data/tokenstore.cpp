#include "core/data/tokenstore.h"

#include <cstring>

namespace luthier {

void TokenStore::keep(const Example &document)
{
    if (constexpr size_t quickTokens = 4096; document.ids.size() <= quickTokens)
        return;
    const std::scoped_lock lock(m_mutex);
    if (!m_file)
        m_file = File::temporary();
    m_entries[document.row] = {m_file->size(), document.trained[0] == 0};
    m_file->write({reinterpret_cast<const char *>(document.ids.data()), document.ids.size() * sizeof(TokenId)});
}

std::optional<Example> TokenStore::read(size_t row, size_t begin, size_t end) const
{
    const auto entry = m_entries.find(row);
    if (entry == m_entries.end())
        return std::nullopt;
    Example stretch{.row = row, .ids = TokenIds(end - begin), .trained = std::vector<uint8_t>(end - begin, 1)};
    const std::string bytes =
        m_file->readAt(entry->second.offset + begin * sizeof(TokenId), stretch.ids.size() * sizeof(TokenId));
    std::memcpy(stretch.ids.data(), bytes.data(), bytes.size());
    if (begin == 0 && entry->second.opensDocument)
        stretch.trained[0] = 0;
    return stretch;
}

} // namespace luthier
