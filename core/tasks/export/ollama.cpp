#include "core/tasks/export/ollama.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"

namespace luthier {

namespace {

/// What the template writes before, between and after turns of these roles. Empty if it refuses or drops one.
std::vector<std::string> frameOf(const ChatFormat &format, const std::vector<const char *> &roles)
{
    Conversation conversation;
    for (const char *role : roles)
        conversation.messages.push_back({{"role", role}, {"content", probeText}});
    std::vector<std::string> frame;
    try {
        frame = split(format.render(conversation, true), probeText);
    } catch (const Error &) {
        return {};
    }
    if (frame.size() != roles.size() + 1)
        return {};
    for (const TokenId id : format.tokenizer().leadingIds()) { // the tokenizer adds it again
        if (const std::string opening = format.tokenizer().bytesOf(id); frame[0].starts_with(opening))
            frame[0].erase(0, opening.size());
    }
    return frame;
}

/// JSON's escapes are also Go's. An escaped quotation mark could still end the Modelfile's string.
std::string printing(const std::string &text)
{
    std::vector<std::string> parts = split(text, "\"");
    for (std::string &part : parts) {
        part = Json(part).dump();
        part = part.substr(1, part.size() - 2);
    }
    return text.empty() ? "" : "{{ \"" + join(parts, "\\u0022") + "\" }}";
}

std::string goTemplate(const ChatFormat &format)
{
    const std::vector<std::string> chat = frameOf(format, {"user", "assistant", "user"});
    if (chat.empty())
        return {};
    std::vector<std::string> system = frameOf(format, {"system", "user"});
    if (system.empty())
        system = {chat[0], "\n\n"};
    return filled(
        "{{ if .System }}%1{{ .System }}%2{{ else }}%3{{ end }}{{ range $i, $m := .Messages }}"
        "{{ if eq .Role \"user\" }}{{ .Content }}{{ if eq (len (slice $.Messages $i)) 1 }}%4{{ else }}%5{{ end }}"
        "{{ else if eq .Role \"assistant\" }}{{ .Content }}{{ if gt (len (slice $.Messages $i)) 1 }}%6{{ end "
        "}}{{ end }}{{ end }}",
        printing(system[0]), printing(system[1]), printing(chat[0]), printing(chat[3]), printing(chat[1]),
        printing(chat[2]));
}

} // namespace

std::string ollamaModelfile(const std::string &ggufName, const std::optional<std::string> &projectorName,
                            const ChatFormat &format, const std::vector<SamplingDefault> &sampling)
{
    const auto from = [](const std::string &name) {
        return contains(name, " ") ? filled("FROM \"./%1\"\n", name) : filled("FROM ./%1\n", name);
    };
    std::string text = from(ggufName) + (projectorName ? from(*projectorName) : "");
    if (const std::string source = goTemplate(format); !source.empty())
        text += filled("TEMPLATE \"\"\"%1\"\"\"\n", source);
    for (const TokenId id : format.stopIds()) {
        if (const std::string stop = format.tokenizer().bytesOf(id);
            !stop.empty() && stop.find_first_of("\"\r\n") == stop.npos)
            text += filled("PARAMETER stop \"%1\"\n", stop);
    }
    for (const SamplingDefault &each : sampling)
        text += filled("PARAMETER %1 %2\n", each.ollamaName,
                       each.isWhole ? std::to_string(static_cast<int32_t>(each.value)) : formatNumber(each.value));
    return text;
}

void requireNameForModelfile(const fs::path &gguf)
{
    const std::string name = gguf.filename();
    if (utf8::findInvalid(name) != name.npos
        || std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == '"' || c == 0x7F; }))
        throw badInput(tr("Ollama's Modelfile cannot name a file called %1.", inQuotes(utf8::repaired(name))), "--out",
                       tr("Choose a name in UTF-8, without quotation marks, tabs or line breaks."));
}

} // namespace luthier
