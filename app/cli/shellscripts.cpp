#include "app/cli/shellscripts.h"

#include "app/cli/outline.h"
#include "core/base/message.h"
#include "core/base/quoting.h"
#include "core/base/strings.h"

#include <ranges>

namespace luthier::cli {
namespace {

/// With the flags that the parser adds.
std::vector<CommandOutline> completedCommands()
{
    const auto flag = [](const char *name, const char *help) {
        return outlineOf({name, static_cast<bool *>(nullptr), help});
    };
    std::vector<CommandOutline> commands = outlineCommands();
    for (CommandOutline &command : commands) {
        command.options.push_back(flag("--help", "Show the help"));
        command.options.push_back(command.path.empty() ? flag("--version", "Show the version")
                                                       : flag("--json", jsonHelp));
    }
    return commands;
}

std::string pathsOf(const std::vector<CommandOutline> &commands, std::string_view separator)
{
    std::vector<std::string> paths(commands.size() - 1);
    std::ranges::transform(commands.begin() + 1, commands.end(), paths.begin(), &CommandOutline::path);
    return join(paths, separator);
}

std::string assignmentsOf(const std::vector<std::string> &keys)
{
    return keys.empty() ? "" : join(keys, "= ") + '=';
}

std::string valuesOffered(const Option &option)
{
    return option.keys.empty() ? join(option.choices, " ") : assignmentsOf(option.keys);
}

std::string bashScript(const std::vector<CommandOutline> &commands)
{
    std::string values;
    std::string offers;
    for (const CommandOutline &command : commands) {
        std::vector<std::string> flags;
        for (const OptionOutline &option : command.options) {
            for (const std::string &flag : option.flags) {
                flags.push_back(flag);
                if (option.takesValue())
                    values += filled("    %1:%2) words='%3' ;;\n", command.path, flag, valuesOffered(option));
            }
        }
        offers += filled("    '%1') flags='%2' words='%3' ;;\n", command.path, join(flags, " "),
                         command.subcommands.empty() ? assignmentsOf(command.keys)
                                                     : join(std::views::keys(command.subcommands), " "));
    }
    return filled(R"sh(_luthier_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local place='' flags='' words='' assigns='' operand='' index
    for ((index = 1; index < COMP_CWORD; ++index)); do
        case $place/${COMP_WORDS[index]} in
        %1) place=$place/${COMP_WORDS[index]} ;;
        */-*) ;;
        *) [[ ${COMP_WORDS[index - 1]} == -* ]] || operand=yes ;;
        esac
    done
    # Bash makes a word of "=".
    if [[ $current == = ]]; then
        current='' assigns=yes
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]} assigns=yes
    fi
    case $place in
%2    esac
    case $place:$before in
%3    *)
        # A key's value may be a file, and so may the first operand.
        [[ $assigns || ($words == *= && ! $operand && $(compgen -f -- "$current")) ]] && words=''
        ;;
    esac
    [[ $current == -* ]] && words=$flags
    read -r -d '' -a COMPREPLY <<<"$(compgen -W "$words" -- "$current")" || true
    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    return 0
}
complete -o default -F _luthier_cli luthier-cli
)sh",
                  pathsOf(commands, " | "), offers, values);
}

/// As _arguments takes it.
std::string zshSpecification(const std::string &flag, const OptionOutline &option)
{
    std::string help;
    for (const char c : option.help)
        help += contains("\\[]:", {&c, 1}) ? std::string{'\\', c} : std::string{c};
    if (!option.takesValue())
        return filled("%1[%2]", flag, help);
    const std::string action = !option.keys.empty()     ? "{_luthier_cli_keys " + join(option.keys, " ") + '}'
                               : option.choices.empty() ? "_files"
                                                        : '(' + join(option.choices, " ") + ')';
    return filled("%1%2=[%3]%4value:%5", std::holds_alternative<std::vector<std::string> *>(option.target) ? "*" : "",
                  flag, help, option.whenBare.empty() ? ":" : "::", action);
}

std::string zshScript(const std::vector<CommandOutline> &commands)
{
    std::string cases;
    for (const CommandOutline &command : commands) {
        std::vector<std::string> specifications;
        for (const OptionOutline &option : command.options) {
            for (const std::string &flag : option.flags)
                specifications.push_back(zshSpecification(flag, option));
        }
        std::vector<std::string> described(command.subcommands.size());
        std::ranges::transform(command.subcommands, described.begin(),
                               [](const auto &subcommand) { return subcommand.first + ':' + subcommand.second; });
        specifications.push_back(!described.empty() ? "1:command:{_describe command subcommands}"
                                 : command.keys.empty()
                                     ? "*:file:_files"
                                     : "*:setting:{_luthier_cli_keys " + join(command.keys, " ") + '}');
        cases += filled("    '%1') subcommands=(%2); _arguments -S : %3 ;;\n", command.path, shellCommand(described),
                        shellCommand(specifications));
    }
    return filled(R"sh(#compdef luthier-cli
_luthier_cli_keys() {
    compset -P '*=' || compadd -S = -- "$@"
    _files
}
_luthier_cli() {
    local place=''
    local -a subcommands
    while ((CURRENT > 2)); do
        case $place/$words[2] in
        %1) place=$place/$words[2] ;;
        *) break ;;
        esac
        shift words
        ((--CURRENT))
    done
    case $place in
%2    esac
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
    _luthier_cli "$@"
else
    compdef _luthier_cli luthier-cli
fi
)sh",
                  pathsOf(commands, " | "), cases);
}

std::string fishScript(const std::vector<CommandOutline> &commands)
{
    std::string script = filled(R"sh(function __luthier_cli_at
    set -l place ''
    for word in (commandline -opc)
        contains -- "$place/$word" %1; and set place "$place/$word"
    end
    test "$place" = "$argv[1]"
end
)sh",
                                pathsOf(commands, " "));
    for (const CommandOutline &command : commands) {
        const auto add = [&](const std::vector<std::string> &words) {
            script +=
                filled("complete -c luthier-cli -n '__luthier_cli_at %1' %2\n", command.path, shellCommand(words));
        };
        for (const auto &[name, summary] : command.subcommands)
            add({"-f", "-a", name, "-d", summary});
        if (!command.keys.empty())
            add({"-a", assignmentsOf(command.keys)});
        for (const OptionOutline &option : command.options) {
            for (const std::string &flag : option.flags) {
                std::vector<std::string> words{flag.starts_with("--") ? "-l" : "-s",
                                               flag.substr(flag.find_first_not_of('-')), "-d", option.help};
                if (const std::string offered = valuesOffered(option); !offered.empty())
                    words.insert(words.end(), {"-x", "-a", offered});
                else if (option.takesValue())
                    words.emplace_back("-r");
                add(words);
            }
        }
    }
    return script;
}

} // namespace

std::string completionScript(const std::string &shell)
{
    return (shell == "bash" ? bashScript : shell == "zsh" ? zshScript : fishScript)(completedCommands());
}

} // namespace luthier::cli
