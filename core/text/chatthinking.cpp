#include "core/base/strings.h"
#include "core/text/chatformat.h"

namespace luthier {

ChatFormat ChatFormat::with(ChatOptions options) const
{
    ChatFormat format = *this;
    format.m_options = std::move(options);
    return format;
}

void ChatFormat::chooseThinking(ChatOptions &options, bool thinks) const
{
    const bool writesThoughts = m_alwaysThinks || !m_shape.thoughtKey.empty();
    if (thinks && !knowsThoughts())
        throw badInput(tr("This model has no place for a thought, so it cannot think."), {},
                       tr("Choose a reasoning model, or leave thinking on auto."));
    if (!hasThinkingSwitch() && !thinks && writesThoughts)
        throw badInput(tr("This model's chat template has no switch that turns thinking off."), {},
                       m_template->inputs().contains("reasoning_effort")
                           ? tr("Leave thinking on auto. For shorter thoughts, put reasoning_effort=low into "
                                "model.template_variables.")
                           : tr("Leave thinking on auto."));
    options.thinks = thinks;
    options.isThinkingChosen = true;
}

void ChatFormat::setVariables(ChatOptions &options, const Json &variables) const
{
    std::set<std::string> inputs = m_template->inputs();
    if (m_toolTemplate)
        inputs.merge(m_toolTemplate->inputs());
    std::erase_if(inputs, [](const std::string &name) {
        return name == "messages" || name == "tools" || name == "add_generation_prompt" || name.ends_with("_token");
    });
    for (const auto &[name, value] : variables.items()) {
        if (!inputs.contains(name))
            throw badInput(tr("This model's chat template takes no variable called %1.", inQuotes(name)), {},
                           inputs.empty() ? tr("Leave it out.")
                                          : tr("Did you mean %1?", nearest(name, {inputs.begin(), inputs.end()})));
        if (name != m_thinkingSwitch)
            options.variables[name] = value;
        else if (value.is_boolean() && (!options.isThinkingChosen || options.thinks == value.get<bool>()))
            chooseThinking(options, value.get<bool>());
        else
            throw badInput(tr("%1 switches this model's thinking, as model.thinking does.", name), {},
                           tr("Leave it out."));
    }
}

void ChatFormat::setSystem(ChatOptions &options, const std::string &system) const
{
    if (Json text = system; m_turnTokens.escape(text))
        throw badInput(tr("This holds one of the template's own tokens, which other programs would not keep as text."),
                       {}, tr("Leave it out."));
    if (!system.empty() && !contains(with({.system = std::string(probeThought)}).probe(nullptr), probeThought))
        throw badInput(tr("This model's chat template has no place for a system prompt."), {},
                       tr("Put the instruction into each prompt, or choose another model."));
    options.system = system;
}

std::string_view ChatFormat::thoughtKeyOf(const Json &message)
{
    for (const char *key : thoughtKeys) {
        const auto field = message.find(key);
        if (field != message.end() && field->is_string() && !trimmed(field->get_ref<const std::string &>()).empty())
            return key;
    }
    return {};
}

std::pair<std::string, std::string> ChatFormat::thoughtAndAnswer(const Json &message)
{
    const std::string_view content = trimmed(message.at("content").get_ref<const std::string &>());
    if (const std::string_view key = thoughtKeyOf(message); !key.empty())
        return {std::string(trimmed(message[key].get_ref<const std::string &>())), std::string(content)};
    ReplyParts parts = readReply(content);
    if (parts.endsInThought)
        return {std::string(), std::string(content)};
    return {std::move(parts.thought), std::move(parts.afterThought)};
}

std::string ChatFormat::thoughtEnd(std::string_view prompt) const
{
    if (!m_thoughtEnd.empty())
        return m_thoughtEnd;
    const std::string closer(thoughtOpenedBy(prompt)->closer);
    return prompt.ends_with('\n') ? '\n' + closer + "\n\n" : closer;
}

Prompt ChatFormat::promptForAnswer(Conversation conversation) const
{
    conversation.thinks = false;
    prepare(conversation);
    const std::string prompt = render(conversation, true);
    if (thoughtOpenedBy(prompt))
        return encodedPrompt(prompt + thoughtEnd(prompt), conversation);
    const std::string asked = probe(nullptr, false);
    const std::string answered = probe({{"content", probeText}}, false);
    const size_t answer = answered.rfind(probeText);
    const std::string marks = answered.starts_with(asked) && answer >= asked.size()
                                  ? answered.substr(asked.size(), answer - asked.size())
                                  : "";
    return encodedPrompt(trimmed(marks).empty() ? prompt : prompt + marks, conversation);
}

void ChatFormat::placeThought(Json &message) const
{
    for (const char *name : thoughtKeys) { // some templates write a blank thought as one
        const auto field = message.find(name);
        if (field != message.end() && field->is_string() && trimmed(field->get_ref<const std::string &>()).empty())
            message.erase(name);
    }
    const std::string &ownKey = m_shape.thoughtKey;
    const std::string key(thoughtKeyOf(message));
    if (key.empty()) {
        // A thought in the content, as a model's own reply has it, may be in marks that the template cannot read.
        if (!message.value("content", Json()).is_string() || (ownKey.empty() && !hasThinkingSwitch()))
            return;
        const std::string_view content = trimmed(message["content"].get_ref<const std::string &>());
        const bool isTagged = content.starts_with(thinkTags.opener) && contains(m_sources.standard, thinkTags.closer);
        const bool isMarked =
            content.find_first_of("<[") == 0 || std::ranges::any_of(thoughtMarks, [&](const ThoughtMarks &marks) {
                const size_t at = content.find(marks.closer); // after a space or a backtick, it is only mentioned
                return at != content.npos
                       && (contains(m_thoughtEnd, marks.closer) || at == 0
                           || !contains(" `", content.substr(at - 1, 1)));
            });
        const auto [thought, answer] = thoughtAndAnswer(message);
        if (isMarked && ownKey.empty() && m_knowsThinkTags && !thought.empty() && !content.starts_with(thinkTags.opener)
            && contains(content, thinkTags.closer)) {
            message["content"] = filled("%1\n%2", thinkTags.opener, content);
            return;
        }
        if (!isMarked || answer == content || (!thought.empty() && (isTagged || ownKey.empty())))
            return;
        message["content"] = answer;
        if (!thought.empty())
            message[ownKey] = thought;
        return;
    }
    if (const Json content = message.value("content", Json()); content.is_string()) { // it may repeat the thought
        const ReplyParts parts = readReply(content.get_ref<const std::string &>());
        if (parts.thought == trimmed(message[key].get_ref<const std::string &>()))
            message["content"] = parts.afterThought;
    }
    if (key == ownKey)
        return;
    const std::string thought = message[key];
    message.erase(key);
    if (!ownKey.empty())
        message[ownKey] = thought;
    else if (m_knowsThinkTags)
        message["content"] = filled("%1\n%2\n%3\n\n%4", thinkTags.opener, trimmed(thought), thinkTags.closer,
                                    valueOr<std::string>(message, "content", {}));
    else
        throw badInput(tr("A reply has a thought under %1, and this model has no place for one.", inQuotes(key)), {},
                       tr("To learn the thought, choose a reasoning model or move it into the content. To leave it "
                          "out, add %1 to data.ignore.",
                          key));
}

bool ChatFormat::opensThought(std::span<const TokenId> prompt) const
{
    std::string ending;
    for (const TokenId id : prompt.last(std::min<size_t>(prompt.size(), 40)))
        ending += tokenizer().bytesOf(id);
    return thoughtOpenedBy(ending) != nullptr;
}

} // namespace luthier
