#include "core/base/socket.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <array>
#include <memory>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace luthier {

namespace {

std::string numericAddress(const File &socket, int (*ask)(int, sockaddr *, socklen_t *))
{
    sockaddr_storage address{};
    socklen_t length = sizeof address;
    std::array<char, NI_MAXHOST> text{};
    ask(socket.descriptor(), reinterpret_cast<sockaddr *>(&address), &length);
    ::getnameinfo(reinterpret_cast<sockaddr *>(&address), length, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    return text.data();
}

} // namespace

Listener listenOn(int64_t port, bool isLoopback)
{
    File socket("socket", ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int yes = 1;
    ::setsockopt(socket.descriptor(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(isLoopback ? INADDR_LOOPBACK : INADDR_ANY)}};
    socklen_t length = sizeof address;
    auto *const general = reinterpret_cast<sockaddr *>(&address);
    if (::bind(socket.descriptor(), general, length) != 0 || ::listen(socket.descriptor(), SOMAXCONN) != 0
        || ::getsockname(socket.descriptor(), general, &length) != 0)
        throw failure(std::generic_category().message(errno) + '.', tr("Port %1", port),
                      tr("Resume the run, which picks another port."));
    return {std::move(socket), ntohs(address.sin_port)};
}

std::optional<Route> findRoute(const std::string &host, int64_t port)
{
    const addrinfo wish{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wish, &found) != 0)
        return std::nullopt;
    const std::unique_ptr<addrinfo, void (*)(addrinfo *)> addresses(found, ::freeaddrinfo);
    const File socket("socket", ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const timeval patience{.tv_sec = 3};
    ::setsockopt(socket.descriptor(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (::connect(socket.descriptor(), found->ai_addr, found->ai_addrlen) != 0)
        return std::nullopt;
    return Route{numericAddress(socket, ::getsockname), numericAddress(socket, ::getpeername)};
}

std::optional<std::string> askLocalSocket(const fs::path &path, const std::string &request)
{
    File socket(path, ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    path.native().copy(address.sun_path, sizeof address.sun_path - 1);
    if (::connect(socket.descriptor(), reinterpret_cast<sockaddr *>(&address), sizeof address) != 0)
        return std::nullopt;
    socket.write(request);
    std::string reply;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = ::read(socket.descriptor(), block.data(), block.size())) > 0;)
        reply.append(block.data(), count);
    return reply;
}

} // namespace luthier
