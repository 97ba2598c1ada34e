#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/utf8.h"
#include "core/engine/serve/chatservice.h"

namespace luthier::cli {
namespace {

struct Arguments {
    std::string model;
    std::string prompt;
    std::string system;
    bool raw = false;
    int64_t maxTokens = 256;
    double temperature = 0;
    int64_t topK = 0;
    double topP = 1;
    int64_t seed = 0;
    std::string precision = "auto";
};

void show(Json event)
{
    if (event["event"] == "error")
        throw failure(event["error"], {}, {});
    if (event["event"] == "token" && !isJsonOutput())
        print(event["text"].get<std::string>());
    if (event["event"] == "done") {
        event.erase("id");
        event.erase("event");
        printResult(event, {});
    }
}

void generate(const Arguments &arguments)
{
    if (utf8::findInvalid(arguments.prompt + arguments.system) != std::string::npos)
        throw badInput(tr("The prompt is not valid UTF-8."), "--prompt", tr("Set the terminal to UTF-8."));
    Json request{{"model", arguments.model},
                 {"raw", arguments.raw},
                 {"max_tokens", arguments.maxTokens},
                 {"temperature", arguments.temperature},
                 {"top_k", arguments.topK},
                 {"top_p", arguments.topP},
                 {"seed", arguments.seed}};
    if (arguments.system.empty())
        request["prompt"] = arguments.prompt;
    else
        request["messages"] = {{{"role", "system"}, {"content", arguments.system}},
                               {{"role", "user"}, {"content", arguments.prompt}}};

    ChatService service(arguments.precision, show, consoleWatcher());
    for (service.start(request); !service.isIdle();)
        service.step();
}

} // namespace

Command generateCommand()
{
    const auto arguments = std::make_shared<Arguments>();
    return {"generate",
            "Answer a prompt",
            {modelOption(&arguments->model),
             {"--prompt", &arguments->prompt, "The user's message", true},
             {"--system", &arguments->system, "A system prompt"},
             {"--raw", &arguments->raw, "Continue the prompt as it is, without the chat template"},
             {"--max-tokens", &arguments->maxTokens, "The longest reply (256)"},
             {"--temperature", &arguments->temperature, "0 always takes the likeliest token (0)"},
             {"--top-k", &arguments->topK, "Draw from this many of the likeliest tokens; 0 for all (0)"},
             {"--top-p", &arguments->topP, "Draw from the likeliest tokens that make up this share (1)"},
             {"--seed", &arguments->seed, "The same seed gives the same reply (0)"},
             precisionOption(&arguments->precision)},
            [arguments] { generate(*arguments); }};
}

} // namespace luthier::cli
