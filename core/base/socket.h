#pragma once

#include "core/base/file.h"

#include <optional>
#include <string>
#include <vector>

namespace luthier {

struct Listener {
    File socket;
    int64_t port;
};

inline constexpr const char *loopbackAddress = "127.0.0.1";

/// On that one IPv4 address of this machine, which may be given by name. Port 0 takes a free one.
Listener listenOn(const std::string &host, int64_t port);
/// Nothing if none is waiting.
std::optional<File> acceptConnection(const Listener &listener);
/// Nothing if no connection comes about within a few seconds.
std::optional<File> connectSocket(const std::string &host, int64_t port);

/// False if the connection has broken, or takes nothing for a few seconds.
bool sendToSocket(const File &socket, std::string_view bytes);
/// What has arrived, which may be empty; nothing once the connection has ended.
std::optional<std::string> receiveFromSocket(const File &socket);
/// Waits up to `seconds` until one of them has something to take.
void awaitSockets(const std::vector<const File *> &sockets, double seconds);

/// What this machine takes a name to mean, as an IPv4 address.
std::optional<std::string> resolveAddress(const std::string &host);
/// The numeric address of a connection's end on this machine.
std::string ownAddress(const File &socket);
/// The name of the network interface through which this machine reaches `host`. Nothing is sent.
std::optional<std::string> interfaceToward(const std::string &host);

/// Sends `request` to a socket in the file system, and returns all that comes back.
std::optional<std::string> askLocalSocket(const fs::path &path, const std::string &request);

} // namespace luthier
