#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/recipe/recipefile.h"

namespace luthier::cli {
namespace {

void listSettings()
{
    if (!isJsonOutput())
        return print(settingsReference());
    for (const SettingInfo *setting : allSettings())
        print(jsonLine({{"key", setting->key},
                        {"default", setting->defaultText},
                        {"accepts", setting->accepted()},
                        {"help", setting->help}}));
}

} // namespace

Command settingsCommand()
{
    return {"settings", "List every key of a recipe", {}, listSettings};
}

} // namespace luthier::cli
