#pragma once

#include "core/base/file.h"

namespace luthier {

/// Where the Hub, its cache and the token are, read from the same variables and files as huggingface_hub reads.
struct HubSettings {
    std::string endpoint;
    std::string datasetViewer; ///< empty where there is none to go with the endpoint
    fs::path cache;
    fs::path tokenFile;
    std::string token;
    bool offline = false;

    static HubSettings fromEnvironment();
};

/// Stores the token where huggingface_hub does, readable only by its owner. An empty one signs out.
void storeToken(const HubSettings &settings, const std::string &token);

} // namespace luthier
