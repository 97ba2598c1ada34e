#pragma once

#include "core/base/error.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace luthier {

struct HttpResponse {
    long status = 0;
    std::map<std::string, std::string> headers; ///< names in lower case
    std::string body;

    std::string header(const std::string &name) const;
    /// As Retry-After asks, in seconds or with a date.
    std::optional<double> secondsToWait() const;
    bool isSuccess() const { return status >= 200 && status < 300; }
    bool isRedirect() const { return status >= 300 && status < 400 && !header("location").empty(); }
};

/// What a POST or PUT sends. It is read by offset, so that it can be sent again.
struct HttpBody {
    const char *method;
    uint64_t size;
    std::function<std::string(uint64_t offset, size_t length)> read;

    static HttpBody post(std::string text);
};

struct HttpRequest {
    std::string url;
    bool headOnly = false;
    std::vector<std::string> headers;
    /// If set, takes the body of a successful reply as it arrives, in place of HttpResponse::body.
    std::function<void(const HttpResponse &, std::string_view)> receive;
    std::optional<HttpBody> body;
    bool withToken = true; ///< if it goes to the Hub itself
    /// It has no time limit, and is sent only once, as it may take effect although no reply comes.
    bool isCommit = false;
};

/// No complete reply came.
class NetworkError : public Error
{
public:
    NetworkError(const std::string &url, const Message &reason, bool wasConnected);
    /// A broken connection is worth retrying; a missing network is not.
    bool wasConnected() const { return m_wasConnected; }
    const Message &reason() const { return m_reason; }

private:
    Message m_reason;
    bool m_wasConnected;
};

/// One libcurl handle, which keeps its connections open. It follows no redirect, and honours the proxy variables.
class HttpConnection
{
public:
    explicit HttpConnection(StopCheck stopRequested);

    HttpResponse perform(const HttpRequest &request);

private:
    std::unique_ptr<void, void (*)(void *)> m_handle;
    StopCheck m_stopRequested;
};

/// Where a Location or Link header leads.
std::string resolveUrl(const std::string &base, const std::string &reference);
/// Scheme, host and port.
std::string originOf(const std::string &url);

} // namespace luthier
