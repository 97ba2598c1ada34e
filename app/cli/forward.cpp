#include "app/cli/forward.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/images/imagefile.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/messagejson.h"
#include "core/base/newfile.h"
#include "core/base/process.h"
#include "core/base/quoting.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/hosts/connection/engine.h"
#include "core/hosts/connection/ssh.h"
#include "core/hosts/connection/transfer.h"
#include "core/hosts/kinds/table.h"
#include "core/hosts/remoteinputs.h"
#include "core/hosts/setup.h"
#include "core/hosts/supervisor/attempt.h"
#include "core/runs/runstatus.h"

#include <memory>
#include <vector>

namespace luthier::cli {

namespace {

/// An option's value as words; a flag that is set has one empty word.
std::vector<std::string> valuesOf(const Option &option)
{
    return std::visit(
        []<typename T>(const T *value) -> std::vector<std::string> {
            if constexpr (std::is_same_v<T, bool>)
                return std::vector<std::string>(*value ? 1 : 0);
            else if constexpr (std::is_same_v<T, std::vector<std::string>>)
                return *value;
            else if constexpr (std::is_same_v<T, std::string>)
                return std::vector(value->empty() ? 0 : 1, *value);
            else if constexpr (std::is_arithmetic_v<T>)
                return {filled("%1", *value)};
            else
                return *value ? std::vector{filled("%1", **value)} : std::vector<std::string>();
        },
        option.target);
}

void bringBack(const RemoteMachine &host, const std::string &folder, const fs::path &out, const Watcher &watcher)
{
    const bool fillsFolder = fs::is_directory(out); // which may be a link, or on another disk than its parent
    const fs::path draft =
        (fillsFolder ? out : out.parent_path()) / filled(".%1.%2.coming", out.filename(), randomId());
    const std::string projector = "mmproj-" + out.filename().string();
    try {
        receiveTree(host, folder, draft, watcher);
        // These land beside the user's other files, so the host does not get to choose their names.
        for (const fs::directory_entry &entry : fs::directory_iterator(draft)) {
            if (const fs::path name = entry.path().filename();
                name != out.filename() && name != "Modelfile" && name != projector)
                throw failure(tr("The host sent %1, which was not asked for.", inQuotes(name.string())), host.name,
                              tr("Set the host up again."));
        }
    } catch (...) {
        std::error_code ignored;
        fs::remove_all(draft, ignored);
        throw;
    }
    try {
        const fs::path result = draft / out.filename();
        fillsFolder &&fs::is_directory(result) ? moveContents(result, out) : renameToNew(result, out);
        if (fs::exists(draft / projector))
            renameToNew(draft / projector, out.parent_path() / projector);
        if (const fs::path usual = out.parent_path() / "Modelfile"; fs::exists(draft / usual.filename()))
            renameToNew(draft / usual.filename(),
                        isTaken(usual) ? fs::path(out).replace_extension(".Modelfile") : usual);
    } catch (const Error &error) {
        throw Error(error.kind(), error.problem(), error.where(), tr("The result is in %1.", draft));
    }
    fs::remove_all(draft);
    runOnHost(host, "rm -r " + shellQuoted(folder));
}

void forward(const Command &command, const std::string &name)
{
    const Watcher watcher = stoppableWatcher();
    const RemoteMachine host = machineForCommands(name, watcher);
    RemoteInputs inputs(host, watcher);
    const std::string outbox = host.installed.folder + "/outputs/" + randomId();
    fs::path out;

    std::vector<std::string> words{command.name};
    std::vector<std::string> operands{"--"};
    for (const Option &option : command.options) {
        for (std::string value : valuesOf(option)) {
            if (option.name == "MODEL" || option.name == "--judge") {
                value = inputs.model(value);
            } else if (option.name == "--schema" || (option.name == "--image" && isImagePath(value))) {
                value = inputs.file(absolutePath(value));
            } else if (option.name == "--data" || option.name == "--shot-data" || option.name == "--prompts") {
                value = inputs.data(value, option.name == "--prompts" ? "train" : "test");
            } else if (option.name == "--out") {
                out = absolutePath(value);
                if (isTaken(out) && !isEmptyFolder(out))
                    throw badInput(tr("This exists already."), out, tr("Give a new name."));
                value = outbox / out.filename();
            }
            if (!option.name.starts_with('-'))
                operands.push_back(value);
            else if (value.empty() && !std::holds_alternative<bool *>(option.target))
                words.insert(words.end(), {option.name, value});
            else
                words.push_back(value.empty() ? option.name : option.name + '=' + value);
        }
    }
    words.insert(words.end(), operands.begin(), operands.end());
    words.insert(words.begin(), "--progress");
    if (isJsonOutput())
        words.insert(words.begin(), "--json");

    inputs.send();
    if (!out.empty())
        runOnHost(host, "mkdir -p " + shellQuoted(outbox));
    const auto session = openEngine(host, words, inputs.secrets(join(words, " ")), watcher.stopRequested);
    session->closeInput();
    std::string held; // until the files that it speaks of are here
    while (const auto block = session->read(0.1)) {
        relayErrors(*session);
        out.empty() ? print(*block) : void(held += *block);
    }
    relayErrors(*session);
    const ProcessResult result = session->finish();
    if (result.code != 0)
        throw Error(result.code == 2 ? Error::Kind::BadInput : Error::Kind::Failure,
                    tr("The command %1.", describeExit(result.code)), host.name, noticesIn(result.errors));
    if (out.empty())
        return;
    bringBack(host, outbox, out, watcher);
    const auto spelt = [](const std::string &path) {
        const std::string quoted = Json(path).dump();
        return isJsonOutput() ? quoted.substr(1, quoted.size() - 2) : path;
    };
    print(replaceAll(held, spelt(outbox), spelt(out.parent_path())));
}

} // namespace

Command onAnyHost(Command command)
{
    const auto host = std::make_shared<std::string>(localHost);
    command.run = [here = command, host] { *host == localHost ? here.run() : forward(here, *host); };
    command.options.push_back(hostOption(host.get()));
    return command;
}

RemoteMachine machineForCommands(const std::string &name, const Watcher &watcher)
{
    const Host host = requireHost(name);
    const HostKind &kind = kindOf(host);
    if (!kind.takesCommands())
        throw badInput(tr("This host only takes runs."), name,
                       tr("Leave it out, and the checkpoint is fetched to this computer."));
    return readyMachine(kind, host, kind.machines(host)[0], watcher);
}

void relayErrors(SshSession &session)
{
    for (const std::string &line : split(session.takeErrors(), "\n")) {
        if (const StatusLine status = StatusLine::parse(line); status.progress)
            showProgress(*status.progress, status.text);
        else if (!line.empty())
            printNotice(status.text);
    }
}

} // namespace luthier::cli
