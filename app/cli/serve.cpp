#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "app/cli/forward.h"
#include "app/cli/generationoptions.h"
#include "app/cli/servehttp.h"
#include "core/base/json.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/hosts/connection/engine.h"
#include "core/hosts/connection/remotemachine.h"
#include "core/hosts/remoteinputs.h"
#include "core/model/modelfiles.h"
#include "core/runs/runstatus.h"
#include "core/tasks/models/modellocation.h"

#include "core/base/terminal.h"
#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>

namespace luthier::cli {
namespace {

void printError(const Json &id, const Error &error)
{
    print(ChatEvent{id, ChatEvent::Failure{error.message()}}.toLine());
}

/// Reads lines from standard input without ever blocking while there is other work.
class RequestReader
{
public:
    bool isClosed() const { return m_closed; }

    std::vector<std::string> read(bool mayWait)
    {
        if (m_closed)
            return {};
        const std::optional<std::string> block = readInput(mayWait ? INFINITY : 0);
        m_closed = !block;
        std::vector<std::string> lines;
        const std::vector<std::string> parts = split(block.value_or("\n"), "\n");
        for (const std::string &part : parts) {
            if (!m_isSkipping && m_unfinished.append(part).size() > maxLineBytes)
                refuseLine();
            if (&part != &parts.back() && !std::exchange(m_isSkipping, false))
                lines.push_back(std::exchange(m_unfinished, {}));
        }
        return lines;
    }

private:
    static constexpr size_t maxLineBytes = 16 * mebibyte;

    /// The error has the request's id if the line starts with it.
    void refuseLine()
    {
        Json id;
        bool isId = false;
        const auto watch = [&](int depth, Json::parse_event_t event, const Json &value) {
            if (depth == 1 && event == Json::parse_event_t::value && isId)
                id = value;
            isId = depth == 1 && event == Json::parse_event_t::key && value == "id";
            return true;
        };
        std::ignore = Json::parse(std::exchange(m_unfinished, {}).substr(0, 4096), watch, false);
        m_isSkipping = true;
        printError(id, badInput(tr("A request is longer than %1.", formatBytes(maxLineBytes)), tr("Standard input"),
                                tr("End each request with a line break.")));
    }

    std::string m_unfinished;
    bool m_isSkipping = false; ///< the rest of a line that is too long
    bool m_closed = false;
};

void handle(ChatService &service, const std::string &line)
{
    Json id;
    try {
        const Json request = parseJson(line);
        if (!request.is_object())
            throw badInput(tr("A request should be a JSON object."), {}, {});
        id = request.value("id", Json());
        const Json operation = request.value("op", Json("generate"));
        if (operation == "generate")
            service.start(ChatRequest::fromJson(request));
        else if (operation == "cancel")
            service.cancel(id);
        else
            throw badInput(tr("There is no op called %1.", operation.dump()), {}, tr("Use generate or cancel."));
    } catch (...) {
        printError(id, currentError());
    }
}

void serve(const Loading &loading)
{
    const auto service = requireEngine().openLocalChat(loading, [](const ChatEvent &event) { print(event.toLine()); },
                                                       {.notice = printNotice});
    RequestReader reader;
    while (!reader.isClosed() || !service->isIdle()) {
        for (const std::string &line : reader.read(service->isIdle())) {
            if (!trimmed(line).empty())
                handle(*service, line);
        }
        service->step();
    }
}

/// Passes each request on with its model as the host calls it, and each event back.
void serveFrom(const std::string &name, const Loading &loading)
{
    const RemoteMachine host = machineForCommands(name, {});
    const auto session = openEngine(
        host, {"serve", "--precision", loading.precision, "--quantize", loading.quantize, "--device", loading.device},
        secretsFor(host, {}), {});
    std::map<std::string, std::string> sent;
    const auto pass = [&](const std::string &line) {
        Json request;
        try {
            request = parseJson(line);
        } catch (const JsonError &) {
            return session->write(line + '\n'); // the host says what is wrong with it
        }
        if (!request.contains("model") || !request["model"].is_string())
            return session->write(line + '\n');
        const Json id = request.value("id", Json());
        const auto tell = [&](double, const Message &activity) {
            print(ChatEvent{id, ChatEvent::Status{activity}}.toLine());
        };
        try {
            const std::string settled = settleReference(request["model"]);
            std::string &there = sent[settled + '\n' + folderVersion(settled)];
            if (there.empty()) {
                RemoteInputs inputs(host, {.progress = tell}, RemoteInputs::Token::Withheld);
                const std::string reference = inputs.model(request["model"]);
                inputs.send();
                there = reference;
            }
            request["model"] = there;
            session->write(jsonLine(request));
        } catch (const Error &error) {
            printError(id, error);
        }
    };
    std::string events;
    for (RequestReader reader; const auto block = session->read(0.02);) {
        const size_t whole = events.append(*block).rfind('\n') + 1;
        print(events.substr(0, whole));
        events.erase(0, whole);
        std::ranges::for_each(reader.read(false), pass);
        if (reader.isClosed())
            session->closeInput();
    }
    session->succeed();
}

struct ServeArguments {
    std::vector<std::string> models;
    std::optional<std::string> address;
    std::string host = localHost;
    Loading loading;
};

void runServe(const ServeArguments &arguments)
{
    if (!arguments.address && !arguments.models.empty())
        throw badInput(tr("On the standard streams, each request names its model."), {}, tr("Add --http PORT."));
    if (arguments.address && arguments.host != localHost)
        throw badInput(tr("The HTTP server runs only on this computer."), "--on", tr("Leave it out."));
    if (arguments.address)
        return serveHttp(arguments.models, *arguments.address, arguments.loading);
    arguments.host == localHost ? serve(arguments.loading) : serveFrom(arguments.host, arguments.loading);
}

} // namespace

Command serveCommand()
{
    const auto arguments = std::make_shared<ServeArguments>();
    return {"serve", "Answer requests over HTTP as OpenAI does, or as JSON lines on the standard streams",
            loadingOptions(arguments->loading,
                           {{"MODELS", &arguments->models, "With --http: folders, RUN[@STEP] or Hub ids"},
                            {"--http", &arguments->address, "[ADDRESS:]PORT to listen on; the address is 127.0.0.1"},
                            hostOption(&arguments->host)}),
            [arguments] { runServe(*arguments); }};
}

} // namespace luthier::cli
