#pragma once

#include "core/base/file.h"

#include <optional>
#include <string>

namespace luthier {

struct Listener {
    File socket;
    int64_t port;
};

/// On loopback alone, or on every interface. Port 0 takes a free one.
Listener listenOn(int64_t port, bool isLoopback);

/// The numeric addresses of a connection's two ends.
struct Route {
    std::string own;
    std::string peer;
};

/// Nothing if no connection comes about within a few seconds.
std::optional<Route> findRoute(const std::string &host, int64_t port);

/// Sends `request` to a socket in the file system, and returns all that comes back.
std::optional<std::string> askLocalSocket(const fs::path &path, const std::string &request);

} // namespace luthier
