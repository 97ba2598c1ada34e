#include "core/tasks/score/answers.h"

#include "core/base/strings.h"
#include "core/tasks/score/arithmetic.h"
#include "core/text/reply.h"
#include "core/text/tokenizer/pattern.h"

#include <cmath>

namespace luthier {
namespace {

constexpr std::string_view boxOpening = "\\boxed{";

struct FinalAmount {
    std::optional<Amount> amount;
    bool isMarked = false;
    bool isClear = false; ///< it is no part of a list or a formula, as a right answer must not be
};

bool endsInsideList(std::string_view before)
{
    static const Pattern list(R"([0-9}] *+(,|;|,? ?\bor|,? ?\band) *+(\w *= *)?$)");
    return list.isFoundIn(before);
}

/// The one amount of a formula that holds nothing else but a name before it and a unit.
std::optional<Amount> wholeAmount(std::string_view formula)
{
    static const Pattern words(R"(\\(text|mbox|mathrm)[a-z]*\s*\{[^{}0-9]*\}(\^\{?[23]\}?)?)");
    static const Pattern style(R"(\\(text[a-z]*|mbox|math[a-z]+)\b)");
    static const Pattern lead(R"(^[\s{]*+(\p{L}{2,}+[\s:]++)*+$)");
    static const Pattern unit(R"(^(\p{L}{2}|[\s}.]|$)([\p{L}\s./{}]|\^\{?[23])*+$)");
    std::string text = style.replaceIn(words.replaceIn(formula, " "), "");
    if (const size_t sign = text.rfind('='); sign != text.npos) {
        if (text.find_first_of(",;<>") < sign || endsInsideList(text.substr(0, sign + 1)))
            return std::nullopt;
        text.erase(0, sign + 1);
    }
    const std::vector<Amount> amounts = findAmounts(text);
    const bool isWhole = amounts.size() == 1 && lead.isFoundIn(text.substr(0, amounts[0].begin))
                         && unit.isFoundIn(text.substr(amounts[0].end));
    return isWhole ? std::optional(amounts[0]) : std::nullopt;
}

FinalAmount boxedAmount(std::string_view text, size_t box)
{
    const size_t start = box + boxOpening.size();
    size_t end = start;
    for (int depth = 1; end < text.size(); ++end) {
        depth += text[end] == '{' ? 1 : text[end] == '}' ? -1 : 0;
        if (depth == 0)
            break;
    }
    const size_t earlier = box == 0 ? text.npos : text.rfind(boxOpening, box - 1);
    const bool isOneOfSeveral = earlier != text.npos && endsInsideList(text.substr(earlier, box - earlier));
    if (end == text.size() || isOneOfSeveral)
        return {.isMarked = true};
    return {wholeAmount(text.substr(start, end - start)), true, true};
}

/// Markdown's headings have GSM8K's mark too, so it counts only before a number that does not number a section.
std::optional<FinalAmount> hashedAmount(std::string_view text)
{
    static const Pattern mark(R"(#{4,}+\s*+(?![0-9]++[.)] [^\n]*+\n\s*+\S)(?=[-(.0-9\\]|[a-z] ?=)[^\n#]*+)");
    const std::vector<Pattern::Match> marks = mark.findAll(text);
    if (marks.empty())
        return std::nullopt;
    std::string_view line = text.substr(marks.back().begin, marks.back().end - marks.back().begin);
    line.remove_prefix(line.rfind('#') + 1);
    if (const std::optional<Amount> whole = wholeAmount(line))
        return FinalAmount{whole, true, true};
    const std::vector<Amount> amounts = findAmounts(line);
    return amounts.empty() ? std::nullopt : std::optional(FinalAmount{amounts[0], true, false});
}

FinalAmount finalAmount(std::string_view given)
{
    const std::string text = plainMaths(given);
    if (const size_t box = text.rfind(boxOpening); box != text.npos)
        return boxedAmount(text, box);
    if (const std::optional<FinalAmount> hashed = hashedAmount(text))
        return *hashed;
    const std::vector<Amount> amounts = findAmounts(text);
    if (amounts.empty())
        return {};
    static const Pattern wordBefore(R"((\p{L}{2}[:,]?|=)[\s*"']*+$)");
    static const Pattern proseAfter(R"re(^(\p{L}{2}|[\s.!,*"'<]|[^\x00-\x7F]|$)[^\\^_=+]*+$)re");
    const std::string before = text.substr(0, amounts.back().begin);
    const bool endsSentence = wordBefore.isFoundIn(before) && !endsInsideList(before)
                              && proseAfter.isFoundIn(text.substr(amounts.back().end));
    return {amounts.back(), false, endsSentence || wholeAmount(text)};
}

bool isReadable(const FinalAmount &found)
{
    return found.isClear && found.amount && std::isfinite(found.amount->value);
}

} // namespace

std::optional<double> finalNumber(std::string_view text)
{
    const std::optional<Amount> amount = finalAmount(text).amount;
    return amount && std::isfinite(amount->value) ? std::optional(amount->value) : std::nullopt;
}

bool hasSameFinalNumber(std::string_view reply, std::string_view answer)
{
    const std::optional<Amount> given = finalAmount(reply).amount;
    const std::optional<Amount> right = finalAmount(readReply(answer).afterThought).amount;
    return given && right && given->equals(*right);
}

bool isNumericAnswer(std::string_view written)
{
    const std::string answer = readReply(written).afterThought;
    if (finalAmount(answer).isMarked)
        return true;
    const std::string text = plainMaths(answer);
    const std::vector<Amount> amounts = findAmounts(trimmed(text));
    return amounts.size() == 1 && std::isfinite(amounts[0].value)
           && amounts[0].end - amounts[0].begin == trimmed(text).size();
}

bool isExactMatch(std::string_view reply, std::string_view answer)
{
    return trimmed(reply) == trimmed(readReply(answer).afterThought);
}

std::string_view withoutCodeFence(std::string_view reply)
{
    reply = trimmed(reply);
    if (const size_t start = reply.find('\n');
        reply.starts_with("```") && reply.ends_with("```") && start != reply.npos)
        reply = trimmed(reply.substr(start, reply.size() - 3 - start));
    return reply;
}

bool isJsonReply(std::string_view reply)
{
    reply = withoutCodeFence(reply);
    return (reply.starts_with('{') || reply.starts_with('[')) && Json::accept(reply);
}

void requireAnswer(std::string_view answer)
{
    if (trimmed(readReply(answer).afterThought).empty())
        throw badInput(tr("This row has no right answer to compare replies with."), {},
                       tr("Name its column in data.columns.response."));
}

void requireNumericAnswer(std::string_view written)
{
    requireAnswer(written);
    const std::string answer = readReply(written).afterThought;
    if (const FinalAmount found = finalAmount(answer); !isReadable(found))
        throw badInput(found.amount || found.isMarked
                           ? tr("The right answer, %1, cannot be read as one number.", inQuotes(answer))
                           : tr("The right answer, %1, has no number in it.", inQuotes(answer)),
                       {}, tr("Correct it, or judge replies by something other than their final number."));
}

} // namespace luthier
