#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/generationoptions.h"
#include "core/base/images/imagefile.h"
#include "core/base/system.h"
#include "core/tasks/plan/prompts.h"

namespace luthier::cli {
namespace {

struct GenerateArguments {
    std::string model;
    std::optional<std::string> prompt;
    std::string promptFile;
    std::string schemaFile;
    GenerationOptions generation;
};

void show(const ChatEvent &event, const std::string &prompt, std::vector<double> &probabilities)
{
    if (const auto *failed = event.as<ChatEvent::Failure>())
        throw failure(failed->error, {}, {});
    if (const auto *token = event.as<ChatEvent::Token>()) {
        probabilities.push_back(token->probability);
        print(isJsonOutput() ? "" : token->text);
    }
    if (const auto *done = event.as<ChatEvent::Done>()) {
        Json json = done->toJson();
        json.update({{"prompt", prompt}, {"probabilities", std::exchange(probabilities, {})}});
        printResult(json, {});
    }
}

void generate(GenerateArguments arguments)
{
    for (std::string &image : arguments.generation.images) {
        image = isImagePath(image) ? absolutePath(image).string() : image;
        interpretJson("--image", [&] { openImage(image); });
    }
    if (!arguments.generation.images.empty() && arguments.promptFile.empty())
        arguments.prompt = arguments.prompt.value_or("");
    if (arguments.prompt.has_value() == !arguments.promptFile.empty())
        throw badInput(tr("There must be either a prompt or a file of them."), {}, tr("Give --prompt or --prompts."));
    const std::vector<std::string> prompts =
        arguments.prompt ? std::vector{*arguments.prompt} : readPrompts(absolutePath(arguments.promptFile));
    if (!arguments.schemaFile.empty())
        arguments.generation.schema = readJsonFile(absolutePath(arguments.schemaFile));
    const std::string *current = nullptr;
    std::vector<double> probabilities;
    const auto service = requireEngine().openLocalChat(
        arguments.generation.loading, [&](const ChatEvent &event) { show(event, *current, probabilities); },
        consoleWatcher());
    for (const std::string &prompt : prompts) {
        current = &prompt;
        if (!arguments.prompt && !isJsonOutput())
            print(filled("> %1\n", prompt));
        for (service->start(arguments.generation.requestFor(arguments.model, prompt)); !service->isIdle();)
            service->step();
    }
}

} // namespace

Command generateCommand()
{
    const auto arguments = std::make_shared<GenerateArguments>();
    return {"generate", "Answer a prompt, or a file of them",
            arguments->generation.options(
                {modelOption(&arguments->model),
                 {"--prompt", &arguments->prompt, "The user's message"},
                 {"--prompts", &arguments->promptFile, "A text file with one on each line, or a data file"},
                 {.name = "--image",
                  .target = &arguments->generation.images,
                  .help = "A JPEG, PNG or WebP file to show with each prompt; may be repeated",
                  .isRepeated = true},
                 {"--schema", &arguments->schemaFile, "A file with a JSON schema that the reply obeys"},
                 {"--raw", &arguments->generation.raw, "Continue the prompt as it is, without the chat template"}}),
            [arguments] { generate(*arguments); }};
}

} // namespace luthier::cli
