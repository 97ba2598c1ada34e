#pragma once

#include "core/tasks/plan/chatservice.h"

namespace luthier::cli {

/// Loads the models, prints where they are served, and answers until a signal stops it.
void serveHttp(const std::vector<std::string> &models, const std::string &address, const Loading &loading);

} // namespace luthier::cli
