#include "core/hosts/scheduler.h"

namespace luthier {

std::unique_ptr<Scheduler> schedulerOf(const RunFolder &mirror, const Host &host, const Link &link,
                                       const StopCheck &interrupted)
{
    if (host.kind == "tpu")
        return host.keeper.empty() ? openTpu(mirror, host, link, interrupted) : openKeeper(mirror, host, link);
    if (host.kind == "xpk")
        return openXpk(host, link, interrupted);
    return host.kind == "ray" ? openRay(host, link, interrupted) : nullptr;
}

} // namespace luthier
