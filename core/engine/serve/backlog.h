#pragma once

#include "core/tasks/plan/chatrequest.h"

#include <deque>

namespace luthier {

/// Requests that wait for room, oldest first. They are held as text, so that their memory can be counted.
class Backlog
{
public:
    explicit Backlog(uint64_t maxBytes)
        : m_maxBytes(maxBytes)
    {
    }

    bool isEmpty() const { return m_entries.empty(); }
    /// Refuses a request for which there is no memory left.
    void add(const ChatRequest &request);
    Json nextId() const { return parseJson(m_entries.front().id); }
    ChatRequest take();
    /// Returns how many had this id.
    size_t remove(const Json &id);

private:
    struct Entry {
        std::string id;
        std::string request;

        uint64_t bytes() const { return sizeof(Entry) + id.capacity() + request.capacity(); }
    };

    uint64_t m_maxBytes;
    uint64_t m_bytes = 0;
    std::deque<Entry> m_entries;
};

} // namespace luthier
