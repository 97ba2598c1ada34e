#pragma once

#include "app/cli/command.h"
#include "core/tasks/plan/chatservice.h"

namespace luthier::cli {

std::vector<Option> loadingOptions(Loading &loading, std::vector<Option> before = {});

/// How generate and vote put a prompt to a model.
struct GenerationOptions {
    std::string system;
    std::string thinking = "auto";
    bool raw = false;
    Json schema;
    std::vector<std::string> images;
    int64_t maxTokens = 256;
    double temperature = 0;
    int64_t topK = 0;
    double topP = 1;
    int64_t seed = 0;
    Loading loading;

    /// The command's own options, then these.
    std::vector<Option> options(std::vector<Option> own);
    ChatRequest requestFor(const std::string &model, const std::string &prompt) const;
};

} // namespace luthier::cli
