#pragma once

#include "core/base/json.h"

namespace luthier {

/// What a chat template is told beside the conversation.
struct ChatOptions {
    std::optional<bool> thinks; ///< nothing leaves it to the template
    /// Then it holds for every row of the data. Otherwise each row is as it is written, and `thinks` is for prompts.
    bool isThinkingChosen = false;
    Json variables = Json::object(); ///< without the one that switches thinking
    std::string system;              ///< for a conversation that has no system prompt of its own
    std::vector<std::string> labels; ///< that the model was trained to answer with; the template only notes them

    bool isEmpty() const { return !thinks && variables.empty() && system.empty() && labels.empty(); }
};

/// From "auto", "on" or "off".
std::optional<bool> thinkingNamed(std::string_view word);
/// From a list of name=value. A value is read as JSON if it is that, and is otherwise text. Errors have no place.
Json templateVariablesOf(const std::vector<std::string> &assignments);

/// Lines for the top of a template, that make these options its defaults in whatever program renders it.
/// `thinkingSwitch` is the template's variable for that, if it has one.
std::string defaultsPreamble(const ChatOptions &options, const std::string &thinkingSwitch);
/// Takes such lines off a template.
ChatOptions takeDefaultsPreamble(std::string &source);

} // namespace luthier
