#include "core/net/chat/serviceteacher.h"

#include "core/base/process.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/base/utf8.h"
#include "core/net/http.h"

#include <mutex>
#include <set>
#include <thread>

namespace luthier {
namespace {

constexpr size_t requestsAtOnce = 4;
constexpr int mostAttempts = 8;
constexpr double longestReplySeconds = 600;
constexpr double longestWaitSeconds = 3600;
constexpr int64_t roomForThought = 4096; ///< services count a model's thought towards the limit

/// Null unless the reply is JSON that has something there.
Json partOf(const HttpResponse &response, const char *pointer)
{
    try {
        return parseJson(response.body).at(Json::json_pointer(pointer));
    } catch (const std::exception &) {
        return {};
    }
}

class ServiceTeacher final : public Teacher
{
public:
    ServiceTeacher(ServiceAddress address, StopCheck stopRequested, NoticeSink notice)
        : m_address(std::move(address))
        , m_key(trimmed(environment(teacherKeyVariable).value_or("")))
        , m_stopRequested(std::move(stopRequested))
        , m_notice(std::move(notice))
    {
        if (m_key.find_first_of("\r\n") != std::string::npos)
            throw badInput(tr("The key has several lines."), teacherKeyVariable, tr("Set it to the key alone."));
    }

    void ask(std::span<const TeacherRequest> requests, const ReplySink &take) override
    {
        std::atomic<size_t> next = 0;
        std::exception_ptr fault;
        m_hasFailed = false;
        // After a fault the others still wait for their replies, as those are paid for.
        const auto work = [&] {
            try {
                for (size_t index = next++; index < requests.size() && !m_hasFailed; index = next++) {
                    const std::string reply = replyTo(requests[index]);
                    const std::scoped_lock lock(m_mutex);
                    take(index, reply);
                }
            } catch (...) {
                if (!m_hasFailed.exchange(true))
                    fault = std::current_exception();
            }
        };
        std::vector<std::jthread> workers;
        while (workers.size() < std::min(requestsAtOnce, requests.size()))
            workers.emplace_back(work);
        workers.clear();
        if (fault)
            std::rethrow_exception(fault);
    }

    void requireReady() override { replyTo({.prompt = "Reply with the word OK.", .maxTokens = 8}); }

private:
    Json bodyFor(const TeacherRequest &request)
    {
        Json body{{"model", m_address.model},
                  {"messages", Json::array({{{"role", "user"}, {"content", request.prompt}}})},
                  {"temperature", 0},
                  {"max_tokens", request.maxTokens + (request.schema.is_null() ? 0 : roomForThought)}};
        if (!request.schema.is_null())
            body["response_format"] = {
                {"type", "json_schema"},
                {"json_schema", {{"name", "reply"}, {"strict", true}, {"schema", request.schema}}}};
        const std::scoped_lock lock(m_mutex);
        for (const std::string &field : m_refusedFields)
            body.erase(field);
        return body;
    }

    /// Services differ in which of these they take, and name the one that they do not.
    bool dropsRefusedField(const Json &body, const HttpResponse &response)
    {
        const std::scoped_lock lock(m_mutex);
        for (const char *field : {"temperature", "max_tokens", "response_format"}) {
            if (body.contains(field) && contains(response.body, field)) {
                m_refusedFields.insert(field);
                return true;
            }
        }
        return false;
    }

    Error refusalOf(const HttpResponse &response) const
    {
        const Json said = partOf(response, "/error/message");
        std::string text = utf8::repaired(said.is_string() ? said.get<std::string>() : response.body);
        text = m_key.empty() ? text : replaceAll(text, m_key, "…");
        const bool isKey = response.status == 401 || response.status == 403;
        return failure(tr("The service answered with status %1: %2", response.status,
                          utf8::repaired(trimmed(text).substr(0, 300))),
                       m_address.url,
                       isKey ? tr("Put its key into %1.", teacherKeyVariable)
                       : response.status == 404 || response.status < 400
                           ? tr("Check the model's name, and the address, which usually ends in /v1.")
                           : tr("Try again when that is mended."));
    }

    /// Status 0 if the connection broke or no reply came in time.
    HttpResponse send(const Json &body, Message &reason) const
    {
        HttpRequest request{.url = m_address.url + "/chat/completions",
                            .headers = {"Content-Type: application/json", "Expect:"},
                            .body = HttpBody::post(jsonLine(body)),
                            .isCommit = true};
        if (!m_key.empty())
            request.headers.push_back("Authorization: Bearer " + m_key);
        const double deadline = steadySeconds() + longestReplySeconds;
        try {
            return HttpConnection([&] { return steadySeconds() > deadline || isStopped(); }).perform(request);
        } catch (const NetworkError &error) {
            reason = error.reason();
            if (!error.wasConnected() && !m_hasAnswered)
                throw unreachable(reason);
        } catch (const Cancelled &) {
            throwIfStopped(m_stopRequested);
            reason = tr("no reply in %1", formatDuration(longestReplySeconds));
        }
        return {};
    }

    Error unreachable(const Message &reason) const
    {
        return failure(tr("The service cannot be reached (%1).", reason), m_address.url,
                       tr("Check the address, the network and any proxy."));
    }

    bool isStopped() const { return m_stopRequested && m_stopRequested(); }

    /// All requests wait, as a limit is on all of them.
    void pause(double seconds)
    {
        const std::scoped_lock lock(m_mutex);
        const double now = steadySeconds();
        if (m_notice && m_notBefore < now && seconds >= 1)
            m_notice(tr("The service is busy or away, so the next try is in %1.", formatDuration(seconds)));
        m_notBefore = std::max<double>(m_notBefore, now + seconds);
    }

    void awaitTurn() const
    {
        while (steadySeconds() < m_notBefore) {
            if (sleepUnless([this] { return m_hasFailed || isStopped(); }, m_notBefore - steadySeconds()))
                throw Cancelled();
        }
    }

    std::string replyTo(const TeacherRequest &request)
    {
        for (int attempt = 0;;) {
            awaitTurn();
            const Json body = bodyFor(request);
            Message reason;
            const HttpResponse response = send(body, reason);
            const long status = response.status;
            if (response.isSuccess() && partOf(response, "/choices/0/message").is_object()) {
                m_hasAnswered = true;
                const Json content = partOf(response, "/choices/0/message/content");
                return content.is_string() ? content.get<std::string>() : "";
            }
            const Json code = partOf(response, "/error/code");
            const bool isRefused = status == 400 || status == 422;
            if (isRefused && (code == "context_length_exceeded" || code == "content_filter"))
                return {};
            if (isRefused && dropsRefusedField(body, response))
                continue;
            const bool mayPass =
                (status == 0 || status == 408 || status == 429 || status >= 500) && code != "insufficient_quota";
            const double seconds = response.secondsToWait().value_or(std::min(60.0, 0.5 * (1 << attempt)));
            if (!mayPass || ++attempt == mostAttempts || seconds > longestWaitSeconds)
                throw status == 0 ? unreachable(reason) : refusalOf(response);
            pause(seconds);
        }
    }

    ServiceAddress m_address;
    std::string m_key;
    StopCheck m_stopRequested;
    NoticeSink m_notice;
    std::mutex m_mutex;
    std::set<std::string> m_refusedFields;
    std::atomic<double> m_notBefore = 0;
    std::atomic<bool> m_hasAnswered = false;
    std::atomic<bool> m_hasFailed = false;
};

} // namespace

std::unique_ptr<Teacher> openServiceTeacher(ServiceAddress address, StopCheck stopRequested, NoticeSink notice)
{
    return std::make_unique<ServiceTeacher>(std::move(address), std::move(stopRequested), std::move(notice));
}

} // namespace luthier
