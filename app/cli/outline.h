#pragma once

#include "app/cli/command.h"

// The table of commands as the reference and the shells' scripts need it: flat, and without what is hidden.
namespace luthier::cli {

struct OptionOutline : Option {
    std::string operand;            ///< such as "RECIPE", if it can be given by position
    std::vector<std::string> flags; ///< such as "-f" and "--follow"

    bool takesValue() const { return !std::holds_alternative<bool *>(target); }
};

struct CommandOutline {
    std::string path; ///< such as "/hub/search"; empty for the program itself
    std::string summary;
    std::vector<OptionOutline> options;
    std::vector<std::pair<std::string, std::string>> subcommands; ///< names, with their summaries
    std::vector<std::string> keys;                                ///< of the settings that its operands take
};

/// The program first, and each command before its subcommands. The options' targets tell only their types.
std::vector<CommandOutline> outlineCommands();

OptionOutline outlineOf(const Option &option);

} // namespace luthier::cli
