#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/generationoptions.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/tasks/plan/prompts.h"
#include <iostream>
#include <random>

namespace luthier::cli {
namespace {

struct VoteArguments {
    std::vector<std::string> models;
    std::string promptFile;
    std::string out;
    GenerationOptions generation;
};

/// From 0. Nothing for a skipped prompt, and at the end of the input.
std::optional<size_t> askForBest(size_t count)
{
    for (std::string line;;) {
        printNotice(filled("Which is best? Type 1 to %1, or nothing to skip.", count));
        if (!std::getline(std::cin, line) || trimmed(line).empty())
            return std::nullopt;
        if (const int64_t number = parseInteger(trimmed(line)).value_or(0);
            number >= 1 && std::cmp_less_equal(number, count))
            return number - 1;
    }
}

void vote(VoteArguments arguments)
{
    if (arguments.models.size() < 2)
        throw badInput(tr("One model leaves nothing to choose."), {}, tr("Give two or more."));
    requireVoteFile(absolutePath(arguments.out));
    std::vector<std::string> answers(arguments.models.size());
    bool isCutOff = false;
    const auto take = [&](const ChatEvent &event) {
        if (const auto *failed = event.as<ChatEvent::Failure>())
            throw failure(failed->error, {}, {});
        if (const auto *done = event.as<ChatEvent::Done>()) {
            answers[event.id.get<size_t>()] = done->text;
            isCutOff |= done->isOnlyThought();
        }
    };
    const auto service = requireEngine().openLocalChat(arguments.generation.loading, take, consoleWatcher());
    Random random(std::random_device{}());
    for (const std::string &prompt : readPrompts(absolutePath(arguments.promptFile))) {
        random.shuffle(arguments.models);
        for (size_t index = 0; index < answers.size(); ++index) {
            ChatRequest request = arguments.generation.requestFor(arguments.models[index], prompt);
            request.id = index;
            service->start(request);
        }
        while (!service->isIdle())
            service->step();
        printNotice(filled("\n> %1", prompt));
        if (std::exchange(isCutOff, false)) {
            printNotice("A reply ended within its thought, so this prompt is skipped. Raise --max-tokens.");
            continue;
        }
        for (size_t index = 0; index < answers.size(); ++index)
            printNotice(filled("\n[%1] %2", index + 1, answers[index]));
        if (const auto best = askForBest(answers.size())) {
            const size_t rows =
                recordVote(absolutePath(arguments.out), arguments.generation.system, prompt, answers, *best);
            printResult({{"prompt", prompt}, {"winner", arguments.models[*best]}, {"rows", rows}},
                        filled("That was %1.", arguments.models[*best]));
        }
        if (!std::cin)
            break;
    }
}

} // namespace

Command voteCommand()
{
    const auto arguments = std::make_shared<VoteArguments>();
    return {"vote", "Pick the best answers without knowing whose they are, and keep the votes as DPO data",
            arguments->generation.options(
                {{"MODELS", &arguments->models, "Folders, RUN[@STEP] or Hub ids", true},
                 {"--prompts", &arguments->promptFile, "A text file with one on each line, or a data file", true},
                 {"--out", &arguments->out, "The JSON lines file that votes are added to", true}}),
            [arguments] { vote(*arguments); }};
}

} // namespace luthier::cli
