#pragma once

#include "core/base/file.h"
#include "core/base/process.h"
#include "core/hosts/connection/remotemachine.h"
#include "core/hosts/connection/transfer.h"
#include "core/net/hub/hubclient.h"
#include "core/net/hub/modeldownload.h"
#include "core/recipe/recipe.h"
#include "core/tasks/models/modellocation.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace luthier {

/// Works out what a host needs of this computer's files, and what it will call them. A copy lies under a name that
/// follows from the files' sizes and times, so nothing is sent twice and no run's data is ever changed under it.
class RemoteInputs
{
public:
    /// Whether the host's process can still be given the Hub's token. If not, what needs it is sent from here.
    enum class Token { Sent, Withheld };

    RemoteInputs(const RemoteMachine &machine, const Watcher &watcher, Token token = Token::Sent);

    /// Each takes what a user would give here, and returns what to give there.
    std::string model(const std::string &reference, const std::string &revision = {},
                      ModelParts parts = ModelParts::Weights);
    std::string data(std::string location, const char *defaultSplit);
    std::string file(const fs::path &path);
    Recipe recipe(Recipe recipe);

    /// Those of secretsFor(), and the Hub's token or a service's key if the host needs it for any of these inputs.
    Variables secrets(const std::string &mentions);
    const std::vector<FileTransfer> &transfers() const { return m_transfers; }
    /// By model folder on the host, what it is a copy of.
    const std::map<std::string, std::string> &origins() const { return m_origins; }
    /// For a host that is reached by SSH.
    void send() const { sendFiles(m_machine, m_transfers, Existing::Trusted, m_hub.watcher()); }

private:
    /// Returns the folder that stands for this computer's root.
    std::string add(const std::vector<fs::path> &files, const std::string &salt = {});
    /// For an input on the Hub. `needsToken` is asked only if the answer matters.
    bool leavesToHost(const std::function<bool()> &needsToken);
    std::optional<std::string> findOnHost(const fs::path &checkpoint) const;
    void addSnapshot(const std::string &id, const std::string &revision, const fs::path &folder, ModelParts parts);

    RemoteMachine m_machine;
    HubClient m_hub;
    Token m_token;
    /// How to read data for the images that it names. Nothing for text that is only packed.
    struct ImageSearch {
        std::string column;
        std::string encoding;
    };
    std::optional<ImageSearch> m_imageSearch = ImageSearch{{}, "UTF-8"};
    bool m_needsToken = false;
    bool m_asksService = false;
    std::vector<ModelLocation> m_models; ///< which keep their checkpoints from being pruned
    std::vector<FileTransfer> m_transfers;
    std::map<std::string, std::string> m_origins;
};

/// What work on a host needs of this environment, with the keys of the trackers and buckets that `mentions` calls for.
Variables secretsFor(const RemoteMachine &machine, const std::string &mentions, bool tracksInWandb = false);

} // namespace luthier
