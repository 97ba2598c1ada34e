#include "core/net/http.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/net/certificates.h"

#include <curl/curl.h>

namespace luthier {
namespace {

constexpr size_t maxBodyBytes = 64 * mebibyte;

struct Transfer {
    const HttpRequest &request;
    const StopCheck &stopRequested;
    HttpResponse response;
    uint64_t sent = 0;
    std::exception_ptr exception; // must not cross libcurl's C frames
};

size_t onHeader(char *data, size_t, size_t size, void *state)
{
    HttpResponse &response = static_cast<Transfer *>(state)->response;
    const std::string_view line(data, size);
    if (line.starts_with("HTTP/")) // again after a proxy's own reply
        response = {.status = parseInteger(line.substr(line.find(' ') + 1, 3)).value_or(0)};
    else if (const size_t colon = line.find(':'); colon != line.npos)
        response.headers[asciiLower(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    return size;
}

size_t onBody(char *data, size_t, size_t size, void *state)
{
    Transfer &transfer = *static_cast<Transfer *>(state);
    try {
        if (transfer.request.receive && transfer.response.isSuccess())
            transfer.request.receive(transfer.response, {data, size});
        else if (transfer.response.body.append(data, size).size() > maxBodyBytes)
            throw failure(tr("The reply is larger than %1.", formatBytes(maxBodyBytes)), originOf(transfer.request.url),
                          tr("Check HF_ENDPOINT."));
        return size;
    } catch (...) {
        transfer.exception = std::current_exception();
        return CURL_WRITEFUNC_ERROR;
    }
}

size_t onRead(char *data, size_t, size_t size, void *state)
{
    Transfer &transfer = *static_cast<Transfer *>(state);
    try {
        const HttpBody &body = *transfer.request.body;
        const size_t count = body.read(transfer.sent, std::min(size, body.size - transfer.sent)).copy(data, size);
        transfer.sent += count;
        return count;
    } catch (...) {
        transfer.exception = std::current_exception();
        return CURL_READFUNC_ABORT;
    }
}

int onProgress(void *state, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    const StopCheck &stopRequested = static_cast<Transfer *>(state)->stopRequested;
    return stopRequested && stopRequested() ? 1 : 0;
}

CURL *newHandle()
{
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    CURL *handle = started == CURLE_OK ? curl_easy_init() : nullptr;
    if (!handle)
        throw std::bad_alloc();
    return handle;
}

class Url
{
public:
    /// Relative to what it already holds.
    Url &set(const std::string &text)
    {
        if (curl_url_set(m_url.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK)
            throw failure(tr("%1 is not a valid address.", inQuotes(text.substr(0, text.find('?')))), {},
                          tr("Check HF_ENDPOINT."));
        return *this;
    }

    std::string part(CURLUPart which, unsigned flags = 0) const
    {
        char *text = nullptr;
        curl_url_get(m_url.get(), which, &text, flags);
        const std::unique_ptr<char, void (*)(void *)> owner(text, curl_free);
        return text ? text : "";
    }

private:
    std::unique_ptr<CURLU, void (*)(CURLU *)> m_url{curl_url(), curl_url_cleanup};
};

} // namespace

HttpBody HttpBody::post(std::string text)
{
    const uint64_t size = text.size();
    return {"POST", size,
            [text = std::move(text)](uint64_t offset, size_t length) { return text.substr(offset, length); }};
}

std::string HttpResponse::header(const std::string &name) const
{
    const auto found = headers.find(name);
    return found == headers.end() ? std::string() : found->second;
}

std::optional<double> HttpResponse::secondsToWait() const
{
    if (const auto milliseconds = parseNumber(header("retry-after-ms")))
        return *milliseconds / 1000;
    if (const auto seconds = parseNumber(header("retry-after")))
        return seconds;
    const time_t date = curl_getdate(header("retry-after").c_str(), nullptr);
    return date < 0 ? std::nullopt : std::optional(static_cast<double>(date) - unixTime());
}

NetworkError::NetworkError(const std::string &url, const Message &reason, bool wasConnected)
    // Only the origin is shown: the rest of a download's address is a signed secret.
    : Error(Kind::Failure,
            wasConnected ? tr("The network connection to the Hub broke (%1).", reason)
                         : tr("The Hub cannot be reached (%1).", reason),
            originOf(url),
            tr("Check the network and any proxy, then try again; a download goes on where it stopped. Offline, use a "
               "model folder."))
    , m_reason(reason)
    , m_wasConnected(wasConnected)
{
}

HttpConnection::HttpConnection(StopCheck stopRequested)
    : m_handle(newHandle(), curl_easy_cleanup)
    , m_stopRequested(std::move(stopRequested))
{
}

HttpResponse HttpConnection::perform(const HttpRequest &request)
{
    std::unique_ptr<curl_slist, void (*)(curl_slist *)> headers(nullptr, curl_slist_free_all);
    for (const std::string &header : request.headers)
        headers.reset(curl_slist_append(headers.release(), header.c_str()));
    Transfer transfer{request, m_stopRequested};

    CURL *handle = m_handle.get();
    curl_easy_reset(handle);
    curl_easy_setopt(handle, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    useCertificates(handle);
    curl_easy_setopt(handle, CURLOPT_NOBODY, request.headOnly ? 1L : 0L);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(handle, CURLOPT_USERAGENT, filled("luthier/%1", version()).c_str());
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, request.isCommit ? 0L : 1L);
    curl_easy_setopt(handle, CURLOPT_FRESH_CONNECT, request.isCommit ? 1L : 0L); // libcurl resends if an old one dies
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME,
                     static_cast<long>(parseInteger(environment("HF_HUB_DOWNLOAD_TIMEOUT").value_or("")).value_or(30)));
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, onHeader);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, onBody);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, onProgress);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
    if (request.body) {
        curl_easy_setopt(handle, CURLOPT_UPLOAD, 1L);
        curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request.body->method);
        curl_easy_setopt(handle, CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(request.body->size));
        curl_easy_setopt(handle, CURLOPT_READFUNCTION, onRead);
        curl_easy_setopt(handle, CURLOPT_READDATA, &transfer);
    }

    const CURLcode result = curl_easy_perform(handle);
    if (transfer.exception)
        std::rethrow_exception(transfer.exception);
    if (result == CURLE_ABORTED_BY_CALLBACK)
        throw Cancelled();
    if (result != CURLE_OK) {
        long sentBytes = 0;
        curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &sentBytes);
        throw NetworkError(request.url, curl_easy_strerror(result), sentBytes > 0);
    }
    return std::move(transfer.response);
}

std::string resolveUrl(const std::string &base, const std::string &reference)
{
    return Url().set(base).set(reference).part(CURLUPART_URL);
}

std::string originOf(const std::string &url)
{
    Url parsed;
    parsed.set(url);
    const std::string port = parsed.part(CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
    return parsed.part(CURLUPART_SCHEME) + "://" + asciiLower(parsed.part(CURLUPART_HOST))
           + (port.empty() ? "" : ':' + port);
}

} // namespace luthier
