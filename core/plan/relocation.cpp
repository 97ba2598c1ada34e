#include "core/plan/relocation.h"

#include "core/base/disk.h"
#include "core/recipe/recipefile.h"
#include "core/runs/identity.h"

namespace luthier {

std::string whereNow(const RunFolder &run, const std::string &location)
{
    const auto isFound = [](const std::string &path) {
        const size_t pattern = path.find_first_of("*?[");
        return isThere(path) || (pattern != path.npos && isThere(path.substr(0, path.rfind('/', pattern))));
    };
    if (!location.starts_with('/') || isFound(location))
        return location;
    const fs::path earlier = RunIdentity::of(run).folder;
    const std::string moved = (run.path() / fs::path(location).lexically_relative(earlier)).lexically_normal();
    return !earlier.empty() && isFound(moved) ? moved : location;
}

Recipe recipeOf(const RunFolder &run)
{
    using enum SettingInfo::Kind;
    Recipe recipe = readRecipe(run.recipeFile());
    for (const SettingInfo *setting : allSettings()) {
        if (setting->kind != Model && setting->kind != Path && setting->kind != Data && setting->kind != DataOrShare)
            continue;
        const std::vector<std::string> stored = listItems(*setting, recipe.text(*setting));
        std::vector<std::string> found = stored;
        for (std::string &location : found)
            location = whereNow(run, location);
        if (found != stored)
            recipe.set(*setting, found.size() == 1 ? found[0] : listText(found));
    }
    return recipe;
}

void storeRecipe(const RunFolder &run, const Recipe &recipe)
{
    writeFileAtomically(run.recipeFile(), recipeYaml(recipe));
    if (const RunIdentity identity = RunIdentity::of(run); !identity.id.empty() && identity.folder != run.path())
        RunIdentity{identity.id, run.path()}.write(run);
}

} // namespace luthier
