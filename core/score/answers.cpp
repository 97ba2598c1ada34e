#include "core/score/answers.h"

#include "core/base/strings.h"
#include "core/text/tokenizer/pattern.h"

namespace luthier {

std::optional<double> finalNumber(std::string_view text)
{
    // A minus that follows a word or a bracket is a subtraction or a hyphen.
    static const Pattern number(
        R"re(((?<![\w)])-\$?)?(([0-9]{1,3}(,[0-9]{3})+(?![0-9])|[0-9]+)(\.[0-9]+)?|(?<![\w.])\.[0-9]+))re");
    const auto valueOf = [](std::string_view within, const Pattern::Match &match) {
        std::string digits(within.substr(match.begin, match.end - match.begin));
        std::erase_if(digits, [](char c) { return c == ',' || c == '$'; });
        return parseNumber(digits);
    };
    for (const std::string_view marker : {"####", "\\boxed{"}) {
        if (const size_t at = text.rfind(marker); at != text.npos) {
            if (const auto matches = number.findAll(text.substr(at)); !matches.empty())
                return valueOf(text.substr(at), matches.front());
        }
    }
    const auto matches = number.findAll(text);
    return matches.empty() ? std::nullopt : valueOf(text, matches.back());
}

bool hasSameFinalNumber(std::string_view reply, std::string_view answer)
{
    const auto given = finalNumber(reply);
    return given && given == finalNumber(answer);
}

bool isExactMatch(std::string_view reply, std::string_view answer)
{
    return trimmed(reply) == trimmed(answer);
}

bool isJsonReply(std::string_view reply)
{
    reply = trimmed(reply);
    if (const size_t start = reply.find('\n');
        reply.starts_with("```") && reply.ends_with("```") && start != reply.npos)
        reply = trimmed(reply.substr(start, reply.size() - 3 - start));
    return (reply.starts_with('{') || reply.starts_with('[')) && Json::accept(reply);
}

void requireAnswer(std::string_view answer)
{
    if (trimmed(answer).empty())
        throw badInput(tr("This row has no right answer to compare replies with."), {},
                       tr("Name its column in data.columns.response."));
}

void requireNumericAnswer(std::string_view answer)
{
    requireAnswer(answer);
    if (!finalNumber(answer))
        throw badInput(tr("The right answer, %1, has no number in it.", inQuotes(answer)), {},
                       tr("Correct it, or judge replies by something other than their final number."));
}

} // namespace luthier
