#include "app/cli/servehttp.h"

#include "app/cli/console.h"
#include "app/cli/engine.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/tasks/api/apiserver.h"

namespace luthier::cli {

void serveHttp(const std::vector<std::string> &models, const std::string &address, const Loading &loading)
{
    if (models.empty())
        throw badInput(tr("There is no model to serve."), {}, tr("Name one or more, such as RUN@best."));
    const std::optional<std::string> givenKey = environment(apiKeyVariable);
    const Watcher watcher = stoppableWatcher();
    ChatBroker broker;
    ApiServer server(address, givenKey, broker);
    const auto service =
        requireEngine().openLocalChat(loading, [&](const ChatEvent &event) { broker.deliver(event); }, watcher);
    std::vector<ServedModel> served;
    for (const std::string &model : models) {
        watcher.report(static_cast<double>(served.size()) / static_cast<double>(models.size()),
                       tr("Loading the model"));
        if (std::ranges::count(served, model, &ServedModel::name) == 0)
            served.push_back({model, service->keep(model)});
    }
    server.open(std::move(served));

    Json where{{"url", server.url()}, {"models", models}};
    if (!givenKey)
        where["key"] = server.key();
    printResult(where, filled("Serving %1 at %2\nThe key is %3\nPress Ctrl+C to stop.", join(models, ", "),
                              server.url(), givenKey ? filled("that in %1.", apiKeyVariable) : server.key()));
    broker.run(*service, watcher.stopRequested);
}

} // namespace luthier::cli
