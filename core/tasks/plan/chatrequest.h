#pragma once

#include "core/text/chatformat.h"

namespace luthier {

/// What a ChatService is asked. As JSON, it is a request of docs/serve.md.
struct ChatRequest {
    Json id;
    std::string model;
    Conversation conversation;
    std::optional<std::string> rawPrompt; ///< in place of the conversation, continued without the chat template
    int64_t maxTokens = 256;
    double temperature = 0;
    int64_t topK = 0;
    double topP = 1;
    uint64_t seed = 0;
    std::vector<std::string> stops;
    Json schema; ///< that the reply obeys; null for none
    bool wantsProbabilities = true;
    int64_t alternatives = 0; ///< how many of the likeliest tokens to name at each place

    /// Refuses all that can be refused without the model. Messages and tools are read as in training data.
    static ChatRequest fromJson(const Json &json);
    Json toJson() const;

    /// Refuses what the template would not honour.
    Prompt promptFor(const ChatFormat &format) const;
};

} // namespace luthier
