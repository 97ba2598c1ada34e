#include "core/tasks/api/apiserver.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/net/meeting/proof.h"
#include "core/tasks/api/apireply.h"

#include <future>
#include <httplib.h>
#include <thread>

namespace luthier {
namespace {

constexpr size_t maxReplies = 128; // that run or wait
constexpr size_t maxBodyBytes = 16 * mebibyte;

void respond(httplib::Response &response, const Json &body)
{
    response.set_content(jsonLine(body), "application/json");
}

void refuse(httplib::Response &response, const ApiError &error)
{
    response.status = error.status;
    if (error.status == 429)
        response.set_header("Retry-After", "1");
    respond(response, error.toJson());
}

std::string streamed(const Json &chunk)
{
    return "data: " + jsonLine(chunk) + '\n';
}

/// httplib's own pool leaves connections that come in a burst waiting for earlier ones to close.
class ThreadForEach final : public httplib::TaskQueue
{
public:
    bool enqueue(std::function<void()> serve) override
    {
        std::erase_if(m_connections, [](const std::future<void> &each) {
            return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        if (m_connections.size() >= 4 * maxReplies)
            return false;
        m_connections.push_back(std::async(std::launch::async, std::move(serve)));
        return true;
    }

    void shutdown() override { m_connections.clear(); }

private:
    std::vector<std::future<void>> m_connections;
};

/// One request, from its acceptance to its last byte.
struct Exchange {
    ApiReply reply;
    std::shared_ptr<ChatBroker::Ticket> ticket;
    std::string unsent;

    /// Returns whether anything has happened.
    bool advance()
    {
        const auto events = ticket->wait();
        for (const auto &[choice, event] : events) {
            for (const Json &chunk : reply.add(choice, event))
                unsent += streamed(chunk);
        }
        return !events.empty();
    }

    /// Returns false if the client has gone.
    bool sendMore(httplib::DataSink &sink)
    {
        bool isOver = true;
        try {
            if (unsent.empty() && !reply.isComplete())
                advance();
            isOver = reply.isComplete();
            unsent += isOver ? "data: [DONE]\n\n" : "";
        } catch (const ApiError &error) {
            unsent += streamed(error.toJson());
        }
        const std::string text = std::exchange(unsent, {});
        const bool isThere = text.empty() ? sink.is_writable() : sink.write(text.data(), text.size());
        if (isOver)
            sink.done();
        return isThere;
    }
};

std::pair<std::string, int> hostAndPortOf(const std::string &address)
{
    const size_t colon = address.rfind(':');
    const std::string host = colon == address.npos ? "127.0.0.1" : address.substr(0, colon);
    const int64_t port = parseInteger(address.substr(colon + 1)).value_or(-1);
    if (host.empty() || port < 0 || port > UINT16_MAX)
        throw badInput(tr("%1 is not accepted.", inQuotes(address)), "--http",
                       tr("Give a port, such as 8000, or an address and a port, such as 0.0.0.0:8000."));
    return {host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host, port};
}

} // namespace

class ApiServer::Listener
{
public:
    Listener(const std::string &address, std::string ownKey, ChatBroker &broker)
        : key(std::move(ownKey))
        , m_broker(broker)
    {
        // Its default lets a second server share the port unnoticed.
        m_server.set_socket_options(
            [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
        m_server.set_tcp_nodelay(true);
        m_server.set_payload_max_length(maxBodyBytes);
        m_server.new_task_queue = [] { return new ThreadForEach; };
        const auto [host, asked] = hostAndPortOf(address);
        const int port = asked == 0 ? m_server.bind_to_any_port(host) : m_server.bind_to_port(host, asked) ? asked : -1;
        if (port < 0)
            throw failure(tr("The server cannot listen on %1.", inQuotes(address)), "--http",
                          tr("Choose a port that is free, and an address of this computer."));
        url = filled(contains(host, ":") ? "http://[%1]:%2/v1" : "http://%1:%2/v1", host, port);
    }

    ~Listener() { m_server.stop(); }

    void open(std::vector<ServedModel> models)
    {
        m_models = std::move(models);
        m_server.Get("/v1/models", guarded([this](const auto &, auto &response) { listModels(response); }));
        m_server.Get("/v1/models/(.+)", guarded([this](const httplib::Request &request, auto &response) {
                         respond(response, described(requireModel(m_models, request.matches[1].str())));
                     }));
        for (const auto &[path, route] :
             {std::pair{"/v1/chat/completions", ApiRoute::Chat}, {"/v1/completions", ApiRoute::Completions}})
            m_server.Post(path, guarded([this, route](const auto &request, auto &response) {
                              answer(route, request, response);
                          }));
        m_server.set_error_handler([](const httplib::Request &, httplib::Response &response) {
            if (!response.body.empty())
                return;
            refuse(response,
                   {response.status,
                    response.status == 404   ? "This server has /v1/models, /v1/chat/completions and /v1/completions."
                    : response.status == 413 ? filled("A request may have %1.", formatBytes(maxBodyBytes))
                                             : httplib::status_message(response.status)});
        });
        m_thread = std::jthread([this] { m_server.listen_after_bind(); });
        m_server.wait_until_ready();
    }

    std::string key;
    std::string url;

private:
    httplib::Server::Handler guarded(httplib::Server::Handler handle) const
    {
        return [this, handle = std::move(handle)](const httplib::Request &request, httplib::Response &response) {
            try {
                // Compared as digests, so that the time taken tells nothing of the key.
                if (proofOf(key, request.get_header_value("Authorization")) != proofOf(key, "Bearer " + key))
                    throw ApiError{401, "Send this server's key, as Authorization: Bearer KEY.", {}, "invalid_api_key"};
                handle(request, response);
            } catch (const ApiError &error) {
                refuse(response, error);
            } catch (...) {
                refuse(response, ApiError::of(currentError()));
            }
        };
    }

    Json described(const ServedModel &model) const
    {
        return {{"id", model.name}, {"object", "model"}, {"created", m_created}, {"owned_by", "luthier"}};
    }

    void listModels(httplib::Response &response) const
    {
        Json list = Json::array();
        for (const ServedModel &model : m_models)
            list.push_back(described(model));
        respond(response, {{"object", "list"}, {"data", list}});
    }

    void answer(ApiRoute route, const httplib::Request &request, httplib::Response &response)
    {
        ApiRequest asked = ApiRequest::parse(route, request.body, m_models);
        const auto exchange = std::make_shared<Exchange>(ApiReply(asked));
        exchange->ticket = m_broker.submit(std::move(asked.choices), asked.streams, maxReplies);
        if (!exchange->ticket)
            throw ApiError{
                429, "The server has as many requests as it can hold. Try again shortly.", {}, "rate_limit_exceeded"};
        // A stream starts only with its first token, so that a refusal still has its status.
        for (bool hasBegun = false; asked.streams ? !hasBegun : !exchange->reply.isComplete();) {
            if (request.is_connection_closed())
                return;
            hasBegun = exchange->advance();
        }
        if (!asked.streams)
            return respond(response, exchange->reply.whole());
        response.set_header("Cache-Control", "no-cache");
        response.set_chunked_content_provider(
            "text/event-stream", [exchange](size_t, httplib::DataSink &sink) { return exchange->sendMore(sink); });
    }

    ChatBroker &m_broker;
    std::vector<ServedModel> m_models;
    int64_t m_created = std::llround(unixTime());
    httplib::Server m_server;
    std::jthread m_thread;
};

ApiServer::ApiServer(const std::string &address, const std::optional<std::string> &key, ChatBroker &broker)
    : m_listener(std::make_unique<Listener>(address, key ? *key : "lt-" + randomSecret().substr(0, 40), broker))
{
}

ApiServer::~ApiServer() = default;

const std::string &ApiServer::url() const
{
    return m_listener->url;
}

const std::string &ApiServer::key() const
{
    return m_listener->key;
}

void ApiServer::open(std::vector<ServedModel> models)
{
    m_listener->open(std::move(models));
}

} // namespace luthier
