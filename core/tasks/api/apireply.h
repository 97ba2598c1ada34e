#pragma once

#include "core/tasks/api/apirequest.h"

namespace luthier {

/// Turns the events of a request's choices into OpenAI's response, or into the chunks of a stream.
class ApiReply
{
public:
    explicit ApiReply(const ApiRequest &request);

    /// Returns the chunks that this adds to a stream. A failure is thrown as an ApiError.
    std::vector<Json> add(size_t choice, const ChatEvent &event);
    bool isComplete() const { return m_unfinished == 0; }
    /// Once it is complete.
    Json whole() const;

private:
    struct Choice {
        std::vector<ChatEvent::Token> tokens; ///< whose log-probabilities are still to be sent
        size_t textOffset = 0;                ///< of the first of those
        std::string sentAnswer;
        bool isOpened = false;
        ChatEvent::Done done;
    };

    Json frame(const char *chatObject, Json choices) const;
    Json chunk(size_t choice, const ReplyReader::Piece &piece, const Json &calls = {}, const Json &finish = {});
    Json logProbabilities(const Choice &choice) const;
    /// Without tools, what looks like a call is a part of the answer.
    const std::string &answerOf(const Choice &choice) const;
    Json callsOf(const Choice &choice) const;
    const char *finishOf(const Choice &choice) const;
    Json usage() const;

    bool m_isChat;
    bool m_streams;
    bool m_streamsUsage;
    bool m_wantsProbabilities;
    size_t m_mostCalls;
    std::string m_model;
    std::string m_id;
    int64_t m_created;
    std::vector<Choice> m_choices;
    size_t m_unfinished;
};

} // namespace luthier
