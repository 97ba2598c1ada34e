#pragma once

#include "core/net/chat/teacher.h"
#include "core/net/hub/hubclient.h"

#include <memory>

namespace luthier {

/// It loads the model when it is first asked, and keeps it.
std::unique_ptr<Teacher> openLocalTeacher(const std::string &model, const Watcher &watcher);

} // namespace luthier
