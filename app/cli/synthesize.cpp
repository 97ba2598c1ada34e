#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/judging.h"
#include "core/base/system.h"
#include "core/tasks/synthesize/synthesis.h"
#include "core/tasks/synthesize/writtenrows.h"

namespace luthier::cli {

namespace {

struct SynthesizeArguments {
    std::vector<std::string> files;
    std::string out;
    bool showsPassages = false;
    SynthesisRequest request;
};

void printPassages(const std::vector<fs::path> &locations)
{
    for (const DocumentPassage &passage : readDocuments(locations, consoleWatcher()).passages) {
        const std::string page = passage.page > 0 ? filled(", page %1", passage.page) : "";
        printResult({{"text", passage.text}, {"source", passage.source()}},
                    filled("[%1%2] %3\n%4\n", passage.file, page, passage.heading, passage.text));
    }
}

void runSynthesize(const SynthesizeArguments &arguments)
{
    SynthesisRequest request = arguments.request;
    for (const std::string &file : arguments.files)
        request.locations.push_back(absolutePath(file));
    if (arguments.showsPassages)
        return printPassages(request.locations);
    if (request.teacher.empty() || arguments.out.empty())
        throw badInput(tr("This needs a teacher and a file to write."), {},
                       tr("Give --teacher and --out, or --passages."));
    if (request.factsPerPassage < 1 || request.factsPerPassage > 20)
        throw badInput(tr("This must be from %1 to %2.", 1, 20), "--facts", tr("Give another number."));
    if (!(request.heldOutShare >= 0 && request.heldOutShare <= 1))
        throw badInput(tr("This must be from %1 to %2.", 0, 1), "--hold-out", tr("Give another number."));
    request.out = absolutePath(arguments.out);
    const Watcher watcher = stoppableWatcher();
    const SynthesisResult result =
        synthesize(request, *openTeacher(request.teacher, watcher, openTeacherHere), watcher);
    const WrittenFiles files(arguments.out);
    printResult(result.toJson(),
                filled("%1\nThe rows are model-written, so read some. Then train with data.train=%2%3",
                       result.describe(), files.train, result.evalRows > 0 ? " data.eval=" + files.eval.string() : ""));
}

} // namespace

Command synthesizeCommand()
{
    const auto arguments = std::make_shared<SynthesizeArguments>();
    return {"synthesize",
            "Have a teacher write questions and answers from documents",
            {{"FILES", &arguments->files, "PDF, DOCX, XLSX, HTML, Markdown or text files, or folders of them", true},
             {"--teacher", &arguments->request.teacher, "A model, or a service as URL#NAME"},
             {"--out", &arguments->out, "A new .jsonl file; the held-out questions go beside it"},
             {"--facts", &arguments->request.factsPerPassage, "The most facts to take from a passage (5)"},
             {"--hold-out", &arguments->request.heldOutShare,
              "The share of facts that give a question for evaluation (0.2)"},
             {"--passages", &arguments->showsPassages, "Only show the passages that the teacher would be given"}},
            [arguments] { runSynthesize(*arguments); }};
}

} // namespace luthier::cli
