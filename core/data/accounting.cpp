#include "core/data/accounting.h"

#include "core/base/strings.h"

namespace luthier {
namespace {

/// Looks for pieces of a conversation in its rendering, which may have trimmed, escaped or rearranged them. Each search
/// starts where the last ended, so a long conversation is read about once.
class PieceSearch
{
public:
    /// With `excuses`, a word may be anywhere in the text, or be one that this source of the template acts on.
    explicit PieceSearch(std::string_view text, std::optional<std::string_view> excuses = {})
        : m_text(text)
        , m_excuses(excuses)
    {
    }

    bool holds(const Json &value)
    {
        if (value.is_string())
            return holdsText(trimmed(value.get_ref<const std::string &>()));
        return value.is_primitive() || std::ranges::all_of(value, [this](const Json &item) { return holds(item); });
    }

    bool holdsText(std::string_view piece)
    {
        constexpr size_t reach = 4096;
        if (advance(m_text.substr(0, m_position + piece.size() + reach).find(piece, m_position), piece))
            return true;
        const auto kindOf = [](unsigned char c) { return c >= 0x80 ? 2 : std::isalnum(c) != 0 ? 1 : 0; };
        bool hasWord = false;
        for (size_t begin = 0, end = 0; begin < piece.size(); begin = end) {
            while (end < piece.size() && kindOf(piece[end]) == kindOf(piece[begin]))
                ++end;
            if (kindOf(piece[begin]) == 0)
                continue;
            hasWord = true;
            const bool mayBeEscaped = kindOf(piece[begin]) == 2;
            if (!holdsWord(piece.substr(begin, end - begin)) && !(mayBeEscaped && contains(m_text, "\\u")))
                return false;
        }
        const std::string quoted = Json(piece).dump();
        return hasWord || holdsWord(piece) || holdsWord(std::string_view(quoted).substr(1, quoted.size() - 2));
    }

private:
    bool advance(size_t found, std::string_view piece)
    {
        m_position = found == m_text.npos ? m_position : found + piece.size();
        return found != m_text.npos;
    }

    bool holdsWord(std::string_view word)
    {
        return advance(m_text.find(word, m_position), word)
               || (m_excuses && (advance(m_text.find(word), word) || contains(*m_excuses, word)));
    }

    std::string_view m_text;
    std::optional<std::string_view> m_excuses;
    size_t m_position = 0;
};

} // namespace

Error unfitTemplate(const Message &problem)
{
    return badInput(
        problem, {},
        tr("Choose a model whose template can write this, or give the model's folder another chat_template.jinja."));
}

bool holdsReply(std::string_view text, const Json &message)
{
    const auto [thought, answer] = ChatFormat::thoughtAndAnswer(message);
    if (PieceSearch words(text); !words.holdsText(thought) || !words.holdsText(answer))
        return false;
    PieceSearch names(text);
    return !message.contains("tool_calls") || std::ranges::all_of(message["tool_calls"], [&](const Json &call) {
        return names.holds(call["function"]["name"]) && PieceSearch(text, "").holds(call["function"]["arguments"]);
    });
}

void requireToolsRendered(const Conversation &conversation, bool openReply, const std::string &text,
                          const ChatFormat &format)
{
    const bool hasCalls =
        std::ranges::any_of(conversation.messages, [](const Json &message) { return message.contains("tool_calls"); });
    const auto rendersTheSame = [&](const Conversation &bare) {
        try {
            return format.render(bare, openReply) == text;
        } catch (const Error &) {
            return false; // it needs what was taken away
        }
    };
    if (hasCalls) {
        Conversation bare = conversation;
        for (Json &message : bare.messages)
            message.erase("tool_calls");
        if (rendersTheSame(bare))
            throw unfitTemplate(tr("This row has tool calls, and the model's chat template would drop them."));
    }
    if (!conversation.tools.is_null()
        && rendersTheSame({conversation.messages, {}, conversation.thinks, conversation.images}))
        throw unfitTemplate(tr("This row lists tools for tool calls, and the model's chat template would drop them."));
}

std::vector<std::string> fieldsLeftOut(const Conversation &conversation, size_t count,
                                       const std::vector<size_t> &trainedTurns, std::string_view text,
                                       const ChatFormat &format)
{
    const std::string_view source = format.sourceFor(conversation);
    PieceSearch search(text, source);
    PieceSearch strict(text, "");
    std::vector<std::string> names;
    const auto account = [&](const std::string &name, const Json &value, bool isRead = true) {
        const bool isEmpty = value.is_string() ? value.get_ref<const std::string &>().empty() : value.empty();
        if (!isEmpty && std::ranges::count(names, name) == 0 && !(isRead && strict.holds(value)))
            names.push_back(name);
    };
    const auto accountCalls = [&](const Json &calls, bool isTrained) {
        for (const Json &call : calls) {
            for (const Json *fields : {&call, &call["function"]}) {
                for (const auto &[key, value] : fields->items()) {
                    if (key != "type" && key != "function" && !(isTrained && (key == "name" || key == "arguments")))
                        account("messages.tool_calls." + key, value);
                }
            }
        }
    };
    for (size_t turn = 0; turn < count; ++turn) {
        const Json &message = conversation.messages[turn];
        const bool isTrained = std::ranges::binary_search(trainedTurns, turn);
        for (const auto &[key, value] : message.items()) {
            if (key == "role" || key == "images" || (key == "weight" && value == 0))
                continue;
            if (key == "tool_calls") {
                accountCalls(value, isTrained);
            } else if (key != "content") {
                const bool isThought = message["role"] == "assistant" && key == ChatFormat::thoughtKeyOf(message);
                if (!(isThought && isTrained))
                    account("messages." + key, value, isThought || (!value.is_number() && contains(source, key)));
            } else if (message["role"] == "assistant") {
                if (!isTrained)
                    account("messages.content", value);
            } else if (!search.holds(hasImages(message) ? Json(split(value.get_ref<const std::string &>(), imageMarker))
                                                        : value)) {
                throw unfitTemplate(tr("The model's chat template would drop this row's message %1, of the role %2.",
                                       turn + 1, inQuotes(message["role"].get<std::string>())));
            }
        }
    }
    // Templates write the types of a tool's parameters in words of their own.
    const Json leaves = conversation.tools.is_null() ? Json::object() : conversation.tools.flatten();
    for (const auto &[place, value] : leaves.items()) {
        if (const std::string key = place.substr(place.rfind('/') + 1); key != "type" && value.is_string())
            account(parseInteger(key) ? "tools" : "tools." + key, value);
    }
    return names;
}

} // namespace luthier
