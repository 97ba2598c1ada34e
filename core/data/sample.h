#pragma once

#include "core/data/columns.h"
#include "core/text/chatformat.h"

namespace luthier {

/// What a row says, whatever shape it came in: a conversation, or plain text.
struct Sample {
    Conversation conversation;
    std::vector<size_t> trainedTurns; ///< indices of the assistant's messages that are to be learnt
    std::optional<std::string> text;
    std::string opening;              ///< comes before `text`, and is not learnt
    bool rivalThinks = false;         ///< the other side of its pair has a thought
    bool hasPlainPrompt = false;      ///< the first message is a prompt column's text, and all there is of the prompt
    bool hasBlankCell = false;        ///< a prompt, reply or text is blank
    std::vector<std::string> ignored; ///< the columns that hold something, and play no part
};

/// Reads OpenAI messages, ShareGPT, Alpaca, a prompt with a response, or text. Errors have no place.
Sample readSample(const Json &row, const Columns &columns);

/// The better and the worse side. Only what comes from where they part is to be learnt.
std::pair<Sample, Sample> readPair(const Json &row, const Columns &columns);
/// A conversation of which only the last reply is learnt from, and whether that is good.
std::pair<Sample, bool> readRated(const Json &row, const Columns &columns);
/// A conversation that waits for its reply. A last turn of the assistant's is taken for the right answer.
std::pair<Sample, Question> readQuestion(const Json &row, const Columns &columns);

} // namespace luthier
