#include "core/text/chatoptions.h"

#include "core/base/strings.h"

#include <algorithm>

namespace luthier {
namespace {

constexpr std::string_view switchNote = "{# from model.thinking #}\n";
constexpr std::string_view variableNote = "{# from model.template_variables #}\n";

std::string thinkingLine(bool thinks, bool isChosen)
{
    return filled("{# model.thinking: %1%2 #}\n", thinks ? "on" : "off", isChosen ? "" : ", as in the data");
}

/// Jinja reads JSON as it is, but for null.
std::string defaultLine(const std::string &name, const Json &value, std::string_view note)
{
    return "{% if " + name + " is not defined %}{% set " + name + " = " + value.dump() + " %}{% endif %}"
           + std::string(note);
}

/// A line that has one value in JSON between fixed words.
struct ValueLine {
    std::string_view before;
    std::string_view after;

    std::string with(const std::string &json) const { return std::string(before) + json + std::string(after); }

    /// Null unless `text` starts with such a line.
    Json takeFrom(std::string_view &text) const
    {
        const std::string_view line = text.substr(0, text.find('\n') + 1);
        if (line.size() < before.size() + after.size() || !line.starts_with(before) || !line.ends_with(after))
            return {};
        const std::string_view value = line.substr(before.size(), line.size() - before.size() - after.size());
        if (!Json::accept(value))
            return {};
        text.remove_prefix(line.size());
        return parseJson(value);
    }
};

constexpr ValueLine labelsLine{"{# labels: ", " #}\n"};
constexpr ValueLine systemLine{"{% if messages[0]['role'] not in ['system', 'developer'] %}"
                               "{% set messages = [{'role': 'system', 'content': ",
                               "}] + messages %}{% endif %}{# from data.system #}\n"};

bool holdsNull(const Json &value)
{
    return value.is_null() || (value.is_structured() && std::ranges::any_of(value, holdsNull));
}

} // namespace

std::optional<bool> thinkingNamed(std::string_view word)
{
    return word == "on" || word == "off" ? std::optional(word == "on") : std::nullopt;
}

Json templateVariablesOf(const std::vector<std::string> &assignments)
{
    Json variables = Json::object();
    for (const std::string &assignment : assignments) {
        const size_t equals = assignment.find('=');
        const std::string name(trimmed(assignment.substr(0, equals)));
        if (equals == assignment.npos || name.empty())
            throw badInput(tr("%1 gives no variable a value.", inQuotes(assignment)), {},
                           tr("Write it as name=value, such as reasoning_effort=low."));
        std::string text(trimmed(assignment.substr(equals + 1)));
        if (const std::string word = asciiLower(text); word == "true" || word == "yes" || word == "on")
            text = "true";
        else if (word == "false" || word == "no" || word == "off")
            text = "false";
        const Json value = Json::accept(text) ? parseJson(text) : Json(text);
        if (variables.contains(name) || holdsNull(value))
            throw badInput(tr("The variable %1 needs exactly one value, and null is none.", inQuotes(name)), {},
                           tr("Give it one, or leave it out."));
        variables[name] = value;
    }
    return variables;
}

std::string defaultsPreamble(const ChatOptions &options, const std::string &thinkingSwitch)
{
    std::string lines = options.thinks ? thinkingLine(*options.thinks, options.isThinkingChosen) : "";
    if (options.thinks && !thinkingSwitch.empty())
        lines += defaultLine(thinkingSwitch, *options.thinks, switchNote);
    for (const auto &[name, value] : options.variables.items())
        lines += defaultLine(name, value, variableNote);
    if (!options.system.empty())
        lines += systemLine.with(Json(options.system).dump());
    if (!options.labels.empty()) // a # could end the comment
        lines += labelsLine.with(replaceAll(Json(options.labels).dump(), "#", "\\u0023"));
    return lines;
}

ChatOptions takeDefaultsPreamble(std::string &source)
{
    ChatOptions options;
    std::string_view rest = source;
    for (const auto &[thinks, isChosen] : {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
        if (const std::string line = thinkingLine(thinks, isChosen); rest.starts_with(line)) {
            options.thinks = thinks;
            options.isThinkingChosen = isChosen;
            rest.remove_prefix(line.size());
        }
    }
    // A line that someone has rewritten stays a part of the template.
    constexpr std::string_view opening = "{% if ";
    while (rest.starts_with(opening)) {
        const std::string_view line = rest.substr(0, rest.find('\n') + 1);
        const size_t start = line.find(" = ");
        const size_t end = line.rfind(" %}{% endif %}");
        if (start == line.npos || end == line.npos || !Json::accept(line.substr(start + 2, end - start - 2)))
            break;
        const std::string name(line.substr(opening.size(), line.find(' ', opening.size()) - opening.size()));
        const Json value = parseJson(line.substr(start + 2, end - start - 2));
        if (line == defaultLine(name, value, variableNote))
            options.variables[name] = value;
        else if (line == defaultLine(name, value, switchNote) && value.is_boolean())
            options.thinks = value.get<bool>();
        else
            break;
        rest.remove_prefix(line.size());
    }
    if (const Json system = systemLine.takeFrom(rest); !system.is_null())
        system.get_to(options.system);
    if (const Json labels = labelsLine.takeFrom(rest); !labels.is_null())
        labels.get_to(options.labels);
    source.erase(0, source.size() - rest.size());
    return options;
}

} // namespace luthier
