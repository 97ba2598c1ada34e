#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/runs/housekeeping.h"

namespace luthier::cli {
namespace {

struct LabelArguments {
    std::string run;
    std::optional<std::string> name;
    std::optional<std::string> tags;
    std::optional<std::string> notes;
};

void label(const LabelArguments &arguments)
{
    const RunFolder run = requireRun(arguments.run);
    RunLabels labels = run.labels();
    labels.name = arguments.name.value_or(labels.name);
    labels.notes = arguments.notes.value_or(labels.notes);
    if (arguments.tags)
        labels.tags = splitTags(*arguments.tags);
    relabelRun(run, labels);
    printResult(labels.toJson(), filled("Labelled %1.", run.status().name));
}

} // namespace

Command labelCommand()
{
    const auto arguments = std::make_shared<LabelArguments>();
    return {"label",
            "Rename a run, or set its tags or notes",
            {runOption(&arguments->run),
             {"--name", &arguments->name, "Its new name; its folder stays"},
             {"--tags", &arguments->tags, "Parted by commas"},
             {"--notes", &arguments->notes, "Any text"}},
            [arguments] { label(*arguments); }};
}

} // namespace luthier::cli
