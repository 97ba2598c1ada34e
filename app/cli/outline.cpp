#include "app/cli/outline.h"

#include "core/base/strings.h"

namespace luthier::cli {
namespace {

void addOutlines(const Command &command, const std::string &path, std::vector<CommandOutline> &outlines)
{
    CommandOutline outline{path, command.summary};
    for (const Option &option : command.options) {
        if (!option.help.empty() && !outline.options.emplace_back(outlineOf(option)).operand.empty())
            outline.keys.insert(outline.keys.end(), option.keys.begin(), option.keys.end());
    }
    const size_t place = outlines.size();
    outlines.push_back(std::move(outline));
    for (const Command &subcommand : command.subcommands) {
        if (subcommand.isHidden)
            continue;
        outlines[place].subcommands.emplace_back(subcommand.name, subcommand.summary);
        addOutlines(subcommand, path + '/' + subcommand.name, outlines);
    }
}

} // namespace

std::vector<CommandOutline> outlineCommands()
{
    std::vector<CommandOutline> outlines;
    addOutlines({.subcommands = allCommands()}, {}, outlines);
    return outlines;
}

OptionOutline outlineOf(const Option &option)
{
    OptionOutline outline{option};
    for (const std::string &name : split(option.name, ",")) {
        if (name.starts_with('-'))
            outline.flags.push_back(name);
        else
            outline.operand = name;
    }
    return outline;
}

} // namespace luthier::cli
