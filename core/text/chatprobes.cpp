#include "core/base/strings.h"
#include "core/text/chatformat.h"

namespace luthier {
namespace {

Conversation probeExchange(const Json &reply)
{
    Conversation conversation = Conversation::asking(std::string(probeText));
    if (!reply.is_null())
        conversation.messages.emplace_back(Json{{"role", "assistant"}}).update(reply);
    return conversation;
}

} // namespace

std::string ChatFormat::renderIfAccepted(Conversation conversation, bool openReply) const
{
    const Json parameters{{"type", "object"}, {"properties", Json::object()}};
    const Json tool{{"type", "function"},
                    {"function", {{"name", "f"}, {"description", "f"}, {"parameters", parameters}}}};
    for (const Json &tools : {Json(), Json::array({tool})}) {
        try {
            conversation.tools = tools;
            return render(conversation, openReply);
        } catch (const Error &) {
            continue; // a template may insist on tools, or on more; real conversations will report their own errors
        }
    }
    return {};
}

std::string ChatFormat::probe(const Json &reply, std::optional<bool> thinks) const
{
    Conversation conversation = probeExchange(reply);
    conversation.thinks = thinks;
    return renderIfAccepted(std::move(conversation), reply.is_null());
}

void ChatFormat::examineTemplate()
{
    const Json plain{{"content", probeText}};
    std::string exchange = probe(plain);
    if (!m_usesPlainTemplate && (!exchange.empty() || contains(m_sources.standard, "text"))) {
        m_shape = MessageShape::find([this](const MessageShape &shape, const Json &reply) {
            m_shape = shape;
            return probe(reply);
        });
        exchange = probe(plain);
    }
    const std::string prompt = exchange.empty() || m_usesPlainTemplate ? "" : probe(nullptr);
    findStopIds(exchange);
    if (!prompt.empty())
        findThinking(prompt);
    m_turnTokens =
        TurnTokens(tokenizer(), m_stopIds,
                   exchange + (m_images ? filled("%1%2", m_images->marker(), m_images->placeholder()) : ""), prompt);
    if (const auto bos = valueOr<std::string>(tokenizer().namedTokens(), "bos_token", {}); exchange.starts_with(bos))
        m_promptStart = bos;
    m_knowsThinkTags = contains(m_sources.standard, thinkTags.word) || tokenizer().encode(thinkTags.closer).size() == 1;
    for (const std::string_view mark : replyMarks()) {
        if (const TokenIds ids = tokenizer().encode(mark, TextPosition::Continuation); ids.size() == 1)
            m_markIds.push_back(ids[0]);
    }
}

void ChatFormat::findThinking(const std::string &prompt)
{
    const std::set<std::string> inputs = m_template->inputs();
    for (const char *name : {"enable_thinking", "thinking"}) {
        m_thinkingSwitch = name;
        if (inputs.contains(name) && probe(nullptr, true) != probe(nullptr, false))
            break;
        m_thinkingSwitch.clear();
    }
    m_alwaysThinks = !hasThinkingSwitch() && thoughtOpenedBy(prompt);
    if (m_shape.thoughtKey.empty())
        return;
    const std::string text = probe({{"content", probeText}, {m_shape.thoughtKey, probeThought}}, true);
    if (const size_t at = text.find(probeThought); at != text.npos && text.rfind(probeText) > at)
        m_thoughtEnd = split(text.substr(at + probeThought.size()), probeText)[0];
}

void ChatFormat::addStop(std::optional<TokenId> id)
{
    if (id && !isStop(*id))
        m_stopIds.push_back(*id);
}

const AddedToken *ChatFormat::openerAfter(const Json &reply, const char *nextRole) const
{
    Conversation conversation = probeExchange(reply);
    const std::string before = renderIfAccepted(conversation, false);
    conversation.messages.push_back({{"role", nextRole}, {"content", probeText}});
    const std::string after = renderIfAccepted(conversation, false);
    if (before.empty() || !after.starts_with(before))
        return nullptr;
    const TokenIds ids = tokenizer().encode(trimmed(after.substr(before.size())), TextPosition::Continuation);
    // One that opens the reply's turn too could not tell the end of the reply.
    const AddedToken *token = ids.empty() ? nullptr : tokenizer().addedToken(ids[0]);
    return token && before.find(token->content, before.find(probeText)) == before.npos ? token : nullptr;
}

void ChatFormat::findStopIds(const std::string &exchange)
{
    if (fs::exists(m_folder / "generation_config.json"))
        m_generationConfig = readJsonFile(m_folder / "generation_config.json");
    const Json listed = valueOr(m_generationConfig, "eos_token_id", Json()); // one number, or a list
    if (constexpr size_t maxIds = 1024; listed.size() > maxIds)
        throw badInput(tr("This lists more than %1 end tokens.", maxIds), m_folder / "generation_config.json",
                       tr("Restore it, or download it again."));
    for (const Json &id : listed)
        addStop(integerOf<TokenId>(id));
    addStop(tokenizer().endId());

    // The end-of-turn token is the first added token that the template writes after a reply.
    const size_t at = exchange.rfind(probeText);
    if (at == exchange.npos)
        return;
    const TokenIds after = tokenizer().encode(exchange.substr(at + probeText.size()), TextPosition::Continuation);
    const auto closer = std::ranges::find_if(after, [this](TokenId id) { return tokenizer().addedToken(id); });
    if (closer == after.end()) { // GLM ends a reply by naming who speaks next
        const AddedToken *user = openerAfter({{"content", probeText}}, "user");
        const AddedToken *tool = user ? openerAfter(probeCalls(1), "tool") : nullptr;
        if (!user)
            return;
        addStop(user->id);
        addStop((tool ? tool : user)->id);
        m_replyEnd = user->content;
        m_callEnd = (tool ? tool : user)->content;
        m_leavesEndToNextTurn = true;
        return;
    }
    addStop(*closer);
    m_replyEnd = tokenizer().addedToken(*closer)->content;

    // gpt-oss and Gemma 4 end their calls with a token of its own. One that ends each of several calls is no stop.
    const std::string calls = probe(probeCalls(2));
    const TokenIds ending = tokenizer().encode(calls.substr(std::min(calls.size(), calls.find(probeFunction))));
    const AddedToken *last = ending.empty() ? nullptr : tokenizer().addedToken(ending.back());
    if (last && last->special && std::ranges::count(ending, last->id) == 1
        && std::ranges::none_of(ending, [this](TokenId id) { return isStop(id); }))
        addStop(last->id);
}

} // namespace luthier
