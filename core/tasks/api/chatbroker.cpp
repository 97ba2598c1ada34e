#include "core/tasks/api/chatbroker.h"

namespace luthier {
namespace {

constexpr std::chrono::milliseconds pollingPeriod(100);

} // namespace

ChatBroker::Ticket::Ticket(ChatBroker &broker, bool wakesForTokens)
    : m_broker(broker)
    , m_wakesForTokens(wakesForTokens)
{
}

ChatBroker::Ticket::~Ticket()
{
    const std::scoped_lock lock(m_broker.m_mutex);
    for (const int64_t id : m_ids) {
        if (m_broker.m_open.erase(id) > 0)
            m_broker.m_cancelled.push_back(id);
    }
}

std::vector<std::pair<size_t, ChatEvent>> ChatBroker::Ticket::wait()
{
    std::unique_lock lock(m_broker.m_mutex);
    m_news.wait_for(lock, pollingPeriod, [this] {
        return !m_events.empty() && (m_wakesForTokens || !m_events.back().second.as<ChatEvent::Token>());
    });
    return std::exchange(m_events, {});
}

std::shared_ptr<ChatBroker::Ticket> ChatBroker::submit(std::vector<ChatRequest> requests, bool wakesForTokens,
                                                       size_t most)
{
    auto ticket = std::make_shared<Ticket>(*this, wakesForTokens);
    const std::scoped_lock lock(m_mutex);
    if (m_hasEnded || m_open.size() + requests.size() > most)
        return nullptr;
    for (ChatRequest &request : requests) {
        request.id = ticket->m_ids.emplace_back(m_nextId);
        m_open[m_nextId++] = ticket.get();
        m_arrived.push_back(std::move(request));
    }
    m_work.notify_one();
    return ticket;
}

void ChatBroker::deliver(const ChatEvent &event)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = event.id.is_number() ? m_open.find(event.id) : m_open.end();
    if (found == m_open.end() || event.as<ChatEvent::Status>())
        return;
    Ticket &ticket = *found->second;
    ticket.m_events.emplace_back(found->first - ticket.m_ids[0], event);
    const bool isLast = !event.as<ChatEvent::Token>();
    if (isLast)
        m_open.erase(found);
    if (isLast || ticket.m_wakesForTokens)
        ticket.m_news.notify_one();
}

void ChatBroker::run(ChatService &service, const StopCheck &stopRequested)
{
    while (!stopRequested()) {
        std::unique_lock lock(m_mutex);
        if (service.isIdle())
            m_work.wait_for(lock, pollingPeriod, [this] { return !m_arrived.empty(); });
        const std::vector<ChatRequest> arrived = std::exchange(m_arrived, {});
        const std::vector<int64_t> cancelled = std::exchange(m_cancelled, {});
        lock.unlock();
        for (const ChatRequest &request : arrived) {
            try {
                service.start(request);
            } catch (...) {
                deliver({request.id, ChatEvent::Failure::of(currentError())});
            }
        }
        for (const int64_t id : cancelled)
            service.cancel(id);
        service.step();
    }
    std::unique_lock lock(m_mutex);
    m_hasEnded = true;
    const std::map<int64_t, Ticket *> open = m_open;
    lock.unlock();
    for (const auto &[id, ticket] : open)
        deliver({id, ChatEvent::Failure{tr("The server was stopped.")}});
}

} // namespace luthier
