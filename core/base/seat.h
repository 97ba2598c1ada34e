#pragma once

#include "core/base/json.h"

#include <string>

namespace luthier {

/// One process's place among those that train a run together.
struct Seat {
    int64_t node = 0;
    int64_t nodes = 1;
    int64_t place = 0; ///< on its node
    int64_t places = 1;
    std::string leader = "127.0.0.1"; ///< where the first process listens
    int64_t port = 0;

    int64_t rank() const { return node * places + place; }
    int64_t size() const { return nodes * places; }
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Seat, node, nodes, place, places, leader, port)

/// Holds the secret that a run's workers prove to one another. A seat is on their command lines, so it is not in that.
inline constexpr const char *runSecretVariable = "LUTHIER_RUN_SECRET";

/// How a supervised worker ended. These are its exit codes; after the two failures, its run.json says why.
enum class WorkerEnding { Finished = 0, Failed = 1, Refused = 2, LostPeer = 3, Stopped = 4 };

} // namespace luthier
