#pragma once

#include "core/tasks/plan/chatservice.h"

#include <condition_variable>
#include <map>
#include <mutex>

namespace luthier {

/// Lets many threads use a ChatService that one thread runs.
class ChatBroker
{
public:
    /// The requests that one client waits for. Destroying it cancels those that have not ended.
    class Ticket
    {
    public:
        Ticket(ChatBroker &broker, bool wakesForTokens);
        Ticket(const Ticket &) = delete;
        Ticket &operator=(const Ticket &) = delete;
        ~Ticket();

        /// Each with the index of its request. Empty if nothing happens for a fraction of a second.
        std::vector<std::pair<size_t, ChatEvent>> wait();

    private:
        friend ChatBroker;

        ChatBroker &m_broker;
        bool m_wakesForTokens;
        std::vector<int64_t> m_ids;
        std::vector<std::pair<size_t, ChatEvent>> m_events;
        std::condition_variable m_news;
    };

    /// Null if that would make more than `most` requests that have not ended, or if the service has.
    std::shared_ptr<Ticket> submit(std::vector<ChatRequest> requests, bool wakesForTokens, size_t most);

    /// The service's sink.
    void deliver(const ChatEvent &event);
    /// Runs the service until it is stopped, and then fails all that waits.
    void run(ChatService &service, const StopCheck &stopRequested);

private:
    std::mutex m_mutex;
    std::condition_variable m_work;
    std::vector<ChatRequest> m_arrived;
    std::vector<int64_t> m_cancelled;
    std::map<int64_t, Ticket *> m_open;
    int64_t m_nextId = 0;
    bool m_hasEnded = false;
};

} // namespace luthier
