#include "core/base/socket.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <arpa/inet.h>
#include <array>
#include <ifaddrs.h>
#include <memory>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace luthier {

namespace {

std::optional<sockaddr_in> lookUpAddress(const std::string &host, int64_t port)
{
    const addrinfo wish{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wish, &found) != 0)
        return std::nullopt;
    const std::unique_ptr<addrinfo, void (*)(addrinfo *)> owner(found, ::freeaddrinfo);
    return *reinterpret_cast<const sockaddr_in *>(found->ai_addr);
}

std::string numericAddress(const sockaddr_in &address)
{
    std::array<char, INET_ADDRSTRLEN> text{};
    return ::inet_ntop(AF_INET, &address.sin_addr, text.data(), text.size());
}

sockaddr_in boundAddress(const File &socket)
{
    sockaddr_in address{};
    socklen_t length = sizeof address;
    ::getsockname(socket.descriptor(), reinterpret_cast<sockaddr *>(&address), &length);
    return address;
}

File withSendingLimit(int descriptor)
{
    const timeval patience{.tv_sec = 3};
    ::setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return {"socket", descriptor};
}

std::optional<File> connectedSocket(const std::string &host, int64_t port, int type)
{
    const std::optional<sockaddr_in> address = lookUpAddress(host, port);
    File socket = withSendingLimit(::socket(AF_INET, type | SOCK_CLOEXEC, 0));
    if (!address || ::connect(socket.descriptor(), reinterpret_cast<const sockaddr *>(&*address), sizeof *address) != 0)
        return std::nullopt;
    return socket;
}

} // namespace

Listener listenOn(const std::string &host, int64_t port)
{
    const auto notOwn = [&] {
        return failure(tr("This is not an address of the machine that is to listen on it."), host,
                       tr("Give the first machine the address by which the others reach it, with --peer-address."));
    };
    const std::optional<sockaddr_in> address = lookUpAddress(host, port);
    if (!address || address->sin_addr.s_addr == htonl(INADDR_ANY))
        throw notOwn();
    File socket("socket", ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int yes = 1;
    ::setsockopt(socket.descriptor(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (::bind(socket.descriptor(), reinterpret_cast<const sockaddr *>(&*address), sizeof *address) != 0
        || ::listen(socket.descriptor(), SOMAXCONN) != 0) {
        const int problem = errno;
        throw problem == EADDRNOTAVAIL ? notOwn()
                                       : failure(std::generic_category().message(problem) + '.', tr("Port %1", port),
                                                 tr("Resume the run, which picks another port."));
    }
    const int64_t taken = ntohs(boundAddress(socket).sin_port);
    return {std::move(socket), taken};
}

std::optional<File> acceptConnection(const Listener &listener)
{
    const int descriptor = ::accept4(listener.socket.descriptor(), nullptr, nullptr, SOCK_CLOEXEC);
    return descriptor < 0 ? std::nullopt : std::optional(withSendingLimit(descriptor));
}

std::optional<File> connectSocket(const std::string &host, int64_t port)
{
    return connectedSocket(host, port, SOCK_STREAM);
}

bool sendToSocket(const File &socket, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::send(socket.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(0, count));
    }
    return true;
}

std::optional<std::string> receiveFromSocket(const File &socket)
{
    std::array<char, 4096> block{};
    const ssize_t count = ::recv(socket.descriptor(), block.data(), block.size(), MSG_DONTWAIT);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        return std::nullopt;
    return std::string(block.data(), std::max<ssize_t>(0, count));
}

void awaitSockets(const std::vector<const File *> &sockets, double seconds)
{
    std::vector<pollfd> watched;
    watched.reserve(sockets.size());
    for (const File *socket : sockets)
        watched.push_back({socket->descriptor(), POLLIN, 0});
    ::poll(watched.data(), watched.size(), static_cast<int>(seconds * 1000));
}

std::optional<std::string> resolveAddress(const std::string &host)
{
    const std::optional<sockaddr_in> address = lookUpAddress(host, 0);
    return address ? std::optional(numericAddress(*address)) : std::nullopt;
}

std::string ownAddress(const File &socket)
{
    return numericAddress(boundAddress(socket));
}

std::optional<std::string> interfaceToward(const std::string &host)
{
    const std::optional<File> socket = connectedSocket(host, 1, SOCK_DGRAM); // which only chooses a route
    ifaddrs *found = nullptr;
    if (!socket || ::getifaddrs(&found) != 0)
        return std::nullopt;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs *)> owner(found, ::freeifaddrs);
    for (const ifaddrs *entry = found; entry; entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET
            && numericAddress(*reinterpret_cast<const sockaddr_in *>(entry->ifa_addr)) == ownAddress(*socket))
            return entry->ifa_name;
    }
    return std::nullopt;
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
