#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/forward.h"
#include "core/base/json.h"
#include "core/base/socket.h"
#include "core/base/system.h"
#include "core/remote/ssh.h"

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

using namespace luthier;
using namespace luthier::cli;

namespace {

/// As the program that ssh starts when it has a question. The window answers with "y" and the text, or with nothing.
int askWindow(const std::string &question)
{
    const auto reply = askLocalSocket(environment(askingVariable).value_or(""), jsonLine(question));
    if (!reply || !reply->starts_with('y'))
        return 1;
    print(reply->substr(1) + '\n');
    return 0;
}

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
    app->add_flag("--json", json, "Print one JSON object a line, and nothing else, on standard output");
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

int main(int argc, char **argv)
{
    if (environment(askerVariable) && argc == 2)
        return askWindow(argv[1]);
    setSshPrompts(SshPrompts::Allowed);

    const std::vector commands{trainCommand(),
                               ownCommand(),
                               checkCommand(),
                               importCommand(),
                               resumeCommand(),
                               stopCommand(),
                               saveCommand(),
                               queueCommand(),
                               agentCommand(),
                               runsCommand(),
                               statusCommand(),
                               metricsCommand(),
                               batchCommand(),
                               profileCommand(),
                               labelCommand(),
                               deleteCommand(),
                               trackCommand(),
                               checkpointsCommand(),
                               completionsCommand(),
                               logsCommand(),
                               dataCommand(),
                               settingsCommand(),
                               tokenizeCommand(),
                               onAnyHost(generateCommand()),
                               voteCommand(),
                               rewardCommand(),
                               onAnyHost(evalCommand()),
                               compareCommand(),
                               onAnyHost(exportCommand()),
                               serveCommand(),
                               hubCommand(),
                               hostCommand(),
                               tpuCommand(),
                               nodeCommand()};

    CLI::App app("Fine-tunes language models.", "luthier-cli");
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
        return 0;
    } catch (...) {
        const Error error = currentError();
        printNotice(error.what());
        return static_cast<int>(error.kind());
    }
}
