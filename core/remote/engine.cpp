#include "core/remote/engine.h"

#include "core/base/message.h"
#include "core/base/quoting.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/hub/certificates.h"
#include "core/remote/ssh.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <poll.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace luthier {

namespace {

/// Without a terminal, sshd sends no signal when the caller goes away. It only closes the pipes.
void endWithCaller()
{
    const pid_t command = ::getpid();
    if (::fork() != 0)
        return;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    pollfd output{STDOUT_FILENO, 0, 0};
    if (::getppid() == command && ::poll(&output, 1, -1) > 0)
        ::kill(command, SIGTERM);
    ::_exit(0);
}

} // namespace

Json toJson(const Variables &variables)
{
    Json json = Json::object();
    for (const auto &[name, value] : variables)
        json[name] = value ? Json(*value) : Json();
    return json;
}

Variables variablesFrom(const Json &json)
{
    Variables variables;
    for (const auto &[name, value] : json.items())
        variables[name] = value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
    return variables;
}

void applyVariables(const Variables &variables)
{
    for (const auto &[name, value] : variables)
        value ? ::setenv(name.c_str(), value->c_str(), 1) : ::unsetenv(name.c_str());
}

void locateCertificates()
{
    if (const auto file = findCertificates())
        ::setenv("SSL_CERT_FILE", file->c_str(), 0);
}

Variables placeVariables(const Host &host)
{
    const std::string &folder = host.installed.folder;
    Variables variables{{"LUTHIER_HOME", folder + "/home"}, {"LUTHIER_HOST_CACHE", folder + "/models"}};
    if (!host.downloadsForItself())
        variables["HF_HUB_OFFLINE"] = "1";
    return variables;
}

std::unique_ptr<SshSession> openEngine(const Host &host, const std::vector<std::string> &words,
                                       const Variables &variables, const StopCheck &stopRequested)
{
    if (host.installed.engine.empty())
        throw failure(tr("This host has not been set up."), host.name,
                      tr("Do so on the Hosts page, or with \"luthier-cli host setup\"."));
    Variables all = variables;
    all.merge(placeVariables(host));
    auto session =
        std::make_unique<SshSession>(host, shellCommand({"exec", host.program(), "node", "call"}), stopRequested);
    session->write(jsonLine({{"words", words}, {"variables", toJson(all)}}));
    return session;
}

std::vector<Json> callEngine(const Host &host, const std::vector<std::string> &words, const Json &input,
                             const StopCheck &stopRequested)
{
    std::vector<std::string> all{"--json"};
    all.insert(all.end(), words.begin(), words.end());
    const auto session = openEngine(host, all, {}, stopRequested);
    if (!input.is_null())
        session->write(jsonLine(input));
    std::vector<Json> lines;
    for (const std::string &line : split(session->succeed(), "\n")) {
        if (!line.empty())
            lines.push_back(parseJson(line));
    }
    return lines;
}

void answerCall()
{
    std::string line; // a byte at a time, as the rest belongs to the command
    for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';)
        line += byte;
    const Json call = parseJson(line);
    applyVariables(variablesFrom(call.at("variables")));
    locateCertificates();

    std::vector<std::string> words = call.at("words");
    words.insert(words.begin(), cliProgram());
    std::vector<char *> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string &word) { return word.data(); });
    endWithCaller();
    ::execv(arguments[0], arguments.data());
    throw fileError(errno, words[0]);
}

} // namespace luthier
