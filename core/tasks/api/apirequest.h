#pragma once

#include "core/tasks/plan/chatservice.h"

// OpenAI's API for chats and completions, in terms of a ChatService.
namespace luthier {

/// A request that is answered with an HTTP status, and OpenAI's form of an error.
struct ApiError {
    int status;
    std::string message;
    Json parameter; ///< null unless one is at fault
    Json code;

    static ApiError of(const Error &error);
    Json toJson() const;
};

/// A model that the server offers.
struct ServedModel {
    std::string name; ///< for clients, and for the ChatService
    LoadedChatModel loaded;
};

enum class ApiRoute { Chat, Completions };

struct ApiRequest {
    ApiRoute route;
    std::vector<ChatRequest> choices; ///< which differ only in their seeds
    bool streams = false;
    bool streamsUsage = false;
    bool allowsSeveralCalls = true;

    /// Throws an ApiError, also for a parameter that would change the reply and is not supported.
    static ApiRequest parse(ApiRoute route, std::string_view body, const std::vector<ServedModel> &models);
};

const ServedModel &requireModel(const std::vector<ServedModel> &models, const Json &name);

} // namespace luthier
