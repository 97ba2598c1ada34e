#pragma once

#include "core/hub/hubclient.h"

namespace luthier {

/// Commits a file, or a folder's files apart from hidden ones, to a model repository that is made if need be, and
/// returns its page. Unless `isPublic`, a repository that others can read is refused before anything is sent.
std::string uploadModel(HubClient &client, const fs::path &source, const std::string &id, bool isPublic);

} // namespace luthier
