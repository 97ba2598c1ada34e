#pragma once

#include "core/tasks/plan/chatevent.h"
#include "core/tasks/plan/chatrequest.h"

namespace luthier {

/// How models are held. The words are those of the recipe's settings.
struct Loading {
    std::string precision = "auto";
    std::string quantize = "none"; ///< none leaves an adapter's base as it was trained on
    std::string device = "auto";
};

struct LoadedChatModel {
    int64_t tokensThatFit; ///< of a prompt and its reply
    bool knowsLabels;      ///< a run has trained it to answer with one
};

/// Answers generation requests from any number of models at once.
class ChatService
{
public:
    using EventSink = std::function<void(const ChatEvent &)>;

    virtual ~ChatService() = default;

    /// Loads a model, and holds it as it is now for as long as the service lasts. A prompt to it need not be read again
    /// as far as a recent one was the same, which can change a reply by rounding.
    virtual LoadedChatModel keep(const std::string &model) = 0;
    /// Loads the model if need be. A request that cannot be served is an Error.
    virtual void start(const ChatRequest &request) = 0;
    /// Ends the request with this id, if it is still going.
    virtual void cancel(const Json &id) = 0;

    virtual bool isIdle() const = 0;
    /// Moves every request on by one token. A model that fails ends its own requests with an error event.
    virtual void step() = 0;
};

} // namespace luthier
