#pragma once

#include "app/cli/command.h"
#include "core/recipe/recipe.h"
#include "core/runs/runstatus.h"

namespace luthier::cli {

/// The operands "key=value", for the settings that `takes`.
Option overridesOption(std::vector<std::string> *target, std::string help, bool (*takes)(const SettingInfo &));
/// The same for the settings that change an evaluation.
Option readingOption(std::string name, std::vector<std::string> *target);

Option tellLabelsOption(std::string *target);
/// What that option says; nothing for auto. Refuses it beside a score that has no labels.
std::optional<bool> tellsLabels(const std::string &word, const std::string &score);

/// --force, which stands for train.force=true.
Option forceOption(bool *target);

/// A recipe file with the command line's overrides. Overrides alone will also do.
struct RecipeArguments {
    std::string path;
    std::vector<std::string> overrides;

    /// These two, then the command's own.
    std::vector<Option> options(std::vector<Option> own);
    Recipe read() const;
    /// Also validates it.
    Recipe load() const;
};

/// What train and check both take.
struct RunArguments {
    RecipeArguments recipe;
    std::string out;
    std::string host = localHost;

    /// These, then the command's own.
    std::vector<Option> options(std::vector<Option> own);
    /// --out, if that is on this computer.
    std::optional<fs::path> folder() const;
};

} // namespace luthier::cli
