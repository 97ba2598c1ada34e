#include "core/engine/serve/backlog.h"

#include "core/base/units.h"

namespace luthier {

void Backlog::add(const ChatRequest &request)
{
    Entry entry{jsonLine(request.id), jsonLine(request.toJson())};
    entry.request.shrink_to_fit();
    if (m_bytes + entry.bytes() > m_maxBytes)
        throw failure(tr("The %1 requests that wait already take up the %2 that there are for them.", m_entries.size(),
                         formatBytes(m_maxBytes)),
                      {}, tr("Send it again when some have been answered."));
    m_bytes += m_entries.emplace_back(std::move(entry)).bytes();
}

ChatRequest Backlog::take()
{
    m_bytes -= m_entries.front().bytes();
    const std::string request = std::move(m_entries.front().request);
    m_entries.pop_front();
    return ChatRequest::fromJson(parseJson(request));
}

size_t Backlog::remove(const Json &id)
{
    const size_t count =
        std::erase_if(m_entries, [text = jsonLine(id)](const Entry &entry) { return entry.id == text; });
    m_bytes = 0;
    for (const Entry &entry : m_entries)
        m_bytes += entry.bytes();
    return count;
}

} // namespace luthier
