#include "core/text/templatesources.h"

#include "core/base/encoding.h"
#include "core/base/units.h"

namespace luthier {

TemplateSources TemplateSources::read(const fs::path &folder)
{
    TemplateSources sources;
    const bool hasOwnFile = fs::exists(folder / standardFile);
    if (hasOwnFile) {
        sources.standard = readTextFile(folder / standardFile, 2 * mebibyte);
        if (fs::exists(folder / toolFile))
            sources.withTools = readTextFile(folder / toolFile, 2 * mebibyte);
    }
    for (const char *name : {"tokenizer_config.json", "chat_template.json"}) {
        if (hasOwnFile || !sources.standard.empty() || !fs::exists(folder / name))
            continue;
        interpretJson(folder / name, [&] {
            const JsonTable given = valueOr(readJsonTableFile(folder / name), "chat_template", JsonTable::array());
            if (given.is_string()) {
                sources.standard = given;
                return;
            }
            for (const JsonTable &named : given) {
                if (named.at("name") == "default" || named.at("name") == "tool_use")
                    (named.at("name") == "default" ? sources.standard : sources.withTools) = named.at("template");
            }
        });
    }
    interpretJson(folder, [&] {
        takeDefaultsPreamble(sources.withTools);
        sources.trainedWith = takeDefaultsPreamble(sources.standard);
    });
    return sources;
}

} // namespace luthier
