#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace luthier::cli {

struct Option {
    /// A bool makes a flag, and a vector takes all the remaining words.
    using Target = std::variant<bool *, int64_t *, double *, std::string *, std::vector<std::string> *,
                                std::optional<int64_t> *, std::optional<std::string> *>;

    std::string name; ///< "--out", or "RECIPE" for a positional one
    Target target;
    std::string help; ///< empty hides it
    bool required = false;
    std::vector<std::string> choices;
    std::string whenBare;          ///< if not empty, the value may be left out and is then this
    std::vector<std::string> keys; ///< of the settings that it takes as key=value
    bool isRepeated = false;       ///< a vector then takes one word each time that the option is given
};

/// A command as plain data. Only parser.cpp includes the argument parser, which is slow to compile.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::function<void()> run; ///< keeps the options' targets alive; a failure is an exception
    std::vector<Command> subcommands;
    bool isHidden = false;
};

inline constexpr const char *programName = "luthier-cli";
inline constexpr const char *jsonHelp = "Print one JSON object a line, and nothing else, on standard output";

/// In the order of --help.
std::vector<Command> allCommands();

Command trainCommand();
Command checkCommand();
Command importCommand();
Command resumeCommand();
Command stopCommand();
Command saveCommand();
Command queueCommand();
Command agentCommand();
Command runsCommand();
Command statusCommand();
Command metricsCommand();
Command batchCommand();
Command profileCommand();
Command labelCommand();
Command deleteCommand();
Command trackCommand();
Command checkpointsCommand();
Command completionsCommand();
Command logsCommand();
Command dataCommand();
Command synthesizeCommand();
Command settingsCommand();
Command tokenizeCommand();
Command generateCommand();
Command voteCommand();
Command rewardCommand();
Command evalCommand();
Command compareCommand();
Command exportCommand();
Command serveCommand();
Command hubCommand();
Command hostCommand();
Command tpuCommand();
Command ownCommand();
Command cudaCommand();
Command manualCommand();
Command nodeCommand();

inline Option hostOption(std::string *target)
{
    return {"--on", target, "The host to run on (local)"};
}

inline Option consentOption(bool *target)
{
    return {"--yes", target, "Agree to a TPU being created, if the host has none"};
}

inline Option runOption(std::string *target)
{
    return {"RUN", target, "A run's name or folder", true};
}

inline Option modelOption(std::string *target)
{
    return {"MODEL", target, "A folder, RUN[@STEP] or Hub id", true};
}

inline Option precisionOption(std::string *target)
{
    return {"--precision", target, "The number type of the arithmetic", false, {"auto", "fp32", "bf16", "fp16"}};
}

inline Option thinkingOption(std::string *target)
{
    return {"--thinking",
            target,
            "Whether the model thinks first; auto is as it was trained",
            false,
            {"auto", "on", "off"}};
}

} // namespace luthier::cli
