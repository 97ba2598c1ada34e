#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/outline.h"
#include "app/cli/shellscripts.h"
#include "core/base/strings.h"

namespace luthier::cli {
namespace {

std::string placeholderOf(const OptionOutline &option)
{
    if (!option.choices.empty())
        return join(option.choices, "|");
    return std::visit(
        []<typename T>(T *) {
            constexpr bool isInteger = std::is_same_v<T, int64_t> || std::is_same_v<T, std::optional<int64_t>>;
            return isInteger ? "N" : std::is_same_v<T, double> ? "NUMBER" : "TEXT";
        },
        option.target);
}

std::string referenceOf(const CommandOutline &command)
{
    std::string usage = replaceAll(command.path.substr(1), "/", " ");
    std::string list;
    for (const OptionOutline &option : command.options) {
        const char *more = std::holds_alternative<std::vector<std::string> *>(option.target) ? "…" : "";
        std::vector<std::string> spellings = option.flags;
        if (!spellings.empty() && option.takesValue())
            spellings.back() += filled(option.whenBare.empty() ? " %1%2" : " [%1]", placeholderOf(option), more);
        if (!option.operand.empty()) {
            spellings.insert(spellings.begin(), option.operand + more);
            usage += option.required ? ' ' + spellings[0] : " [" + spellings[0] + ']';
        } else if (option.required) {
            usage += ' ' + spellings.back();
        }
        list += filled("- `%1`: %2\n", join(spellings, "`, `"),
                       replaceAll(replaceAll(option.help, "<", "\\<"), "*", "\\*"));
    }
    const bool isNested = command.path.rfind('/') > 0;
    return filled("\n%1 `%2`\n\n%3.\n", isNested ? "###" : "##", usage, command.summary)
           + (list.empty() ? "" : '\n' + list);
}

std::string commandReference()
{
    std::string text =
        "# Command reference\n\n"
        "This is what `luthier-cli manual` prints. Defaults are in parentheses. Every command also takes\n"
        "`--help` and `--json`; [Commands](commands.md) has the JSON fields and the exit codes.\n";
    for (const CommandOutline &command : outlineCommands())
        text += command.path.empty() ? "" : referenceOf(command);
    return text;
}

void printManual(const std::string &shell)
{
    const std::string text = shell.empty() ? commandReference() : completionScript(shell);
    print(isJsonOutput() ? jsonLine({{"text", text}}) : text);
}

} // namespace

Command manualCommand()
{
    const auto shell = std::make_shared<std::string>();
    return {"manual",
            "Print a reference of all commands, in Markdown",
            {{"--shell", shell.get(), "Print this shell's completion script instead", false, {"bash", "zsh", "fish"}}},
            [shell] { printManual(*shell); }};
}

} // namespace luthier::cli
