#pragma once

#include "core/base/error.h"

namespace luthier {

/// From now on SIGINT, SIGTERM, SIGUSR1 and SIGHUP only make the returned check true, and a closed pipe ends nothing.
StopCheck watchStopSignals();

/// This process, or the one that replaces it, gets SIGTERM once nobody reads its standard output.
void stopWhenOutputCloses();

} // namespace luthier
