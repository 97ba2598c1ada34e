#pragma once

#include "core/base/json.h"
#include "core/hub/hubclient.h"

namespace luthier {

/// How models are held. The words are those of the recipe's settings.
struct Loading {
    std::string precision = "auto";
    std::string quantize = "none"; ///< none leaves an adapter's base as it was trained on
    std::string device = "auto";
};

/// Answers generation requests from any number of models at once. Adapters on one base share its weights and its
/// passes. Requests and events are the JSON objects of docs/serve.md.
class ChatService
{
public:
    using EventSink = std::function<void(const Json &)>;

    ChatService(const Loading &loading, EventSink sink, Watcher watcher);
    ~ChatService();

    /// Loads the model if need be. A request that cannot be served is an Error.
    void start(const Json &request);
    /// Ends the request with this id, if it is still going.
    void cancel(const Json &id);

    bool isIdle() const;
    /// Moves every request on by one token. A model that fails ends its own requests with an error event.
    void step();

private:
    class Private;
    std::unique_ptr<Private> m_private; ///< keeps LibTorch out of this header
};

} // namespace luthier
