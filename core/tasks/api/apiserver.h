#pragma once

#include "core/tasks/api/apirequest.h"
#include "core/tasks/api/chatbroker.h"

namespace luthier {

inline constexpr const char *apiKeyVariable = "LUTHIER_API_KEY";

/// OpenAI's /v1/models, /v1/chat/completions and /v1/completions, answered through a broker.
class ApiServer
{
public:
    /// Takes the port at once, so that a busy one is refused before any model loads. `address` is [ADDRESS:]PORT, and
    /// port 0 is any that is free. Without a key, it makes one.
    ApiServer(const std::string &address, const std::optional<std::string> &key, ChatBroker &broker);
    /// Waits for the requests that are being answered.
    ~ApiServer();

    /// What a client takes as its base URL.
    const std::string &url() const;
    const std::string &key() const;
    /// Answers from now on, on threads of its own.
    void open(std::vector<ServedModel> models);

private:
    class Listener;

    std::unique_ptr<Listener> m_listener;
};

} // namespace luthier
