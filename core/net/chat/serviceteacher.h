#pragma once

#include "core/base/serviceaddress.h"
#include "core/net/chat/teacher.h"

#include <memory>

namespace luthier {

/// It waits and asks again when the service says so. The key is read from teacherKeyVariable.
std::unique_ptr<Teacher> openServiceTeacher(ServiceAddress address, StopCheck stopRequested, NoticeSink notice);

} // namespace luthier
