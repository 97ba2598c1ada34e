#include "app/cli/parser.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/system.h"

#include <CLI/CLI.hpp>

namespace luthier::cli {
namespace {

void addOption(CLI::App &app, const Option &option)
{
    CLI::Option *added = std::visit(
        [&]<typename T>(T *target) {
            if constexpr (std::is_same_v<T, bool>)
                return app.add_flag(option.name, *target, option.help);
            else
                return app.add_option(option.name, *target, option.help);
        },
        option.target);
    added->required(option.required);
    if (option.isRepeated)
        added->allow_extra_args(false);
    if (option.help.empty())
        added->group("");
    if (!option.whenBare.empty())
        added->expected(0, 1)->default_str(option.whenBare);
    if (!option.choices.empty())
        added->check(CLI::IsMember(option.choices));
}

void addCommand(CLI::App &parent, const Command &command, bool &json, std::function<void()> &chosen)
{
    CLI::App *app = parent.add_subcommand(command.name, command.summary);
    app->add_flag("--json", json, jsonHelp);
    if (command.isHidden)
        app->group("");
    for (const Option &option : command.options)
        addOption(*app, option);
    for (const Command &subcommand : command.subcommands)
        addCommand(*app, subcommand, json, chosen);
    if (command.run)
        app->callback([&] { chosen = command.run; });
    else
        app->require_subcommand(1);
}

} // namespace

int runCommandLine(int argc, char **argv)
{
    const std::vector<Command> commands = allCommands();
    CLI::App app("Fine-tunes language models.", programName);
    bool json = false;
    bool progress = false;
    std::function<void()> chosen;
    app.set_version_flag("--version", version());
    app.add_flag("--json", json)->group("");
    app.add_flag("--progress", progress)->group("");
    app.require_subcommand(1);
    for (const Command &command : commands)
        addCommand(app, command, json, chosen);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(Error::Kind::BadInput);
    }

    try {
        setJsonOutput(json);
        setProgressAsJson(progress);
        chosen();
        requireOutputWritten();
        return 0;
    } catch (...) {
        const Error error = currentError();
        printNotice(error.message());
        return static_cast<int>(error.kind());
    }
}

} // namespace luthier::cli
