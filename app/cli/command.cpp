#include "app/cli/command.h"

#include "app/cli/forward.h"

namespace luthier::cli {

std::vector<Command> allCommands()
{
    return {trainCommand(),
            ownCommand(),
            checkCommand(),
            importCommand(),
            resumeCommand(),
            stopCommand(),
            saveCommand(),
            queueCommand(),
            agentCommand(),
            runsCommand(),
            statusCommand(),
            metricsCommand(),
            batchCommand(),
            profileCommand(),
            labelCommand(),
            deleteCommand(),
            trackCommand(),
            checkpointsCommand(),
            completionsCommand(),
            logsCommand(),
            dataCommand(),
            synthesizeCommand(),
            settingsCommand(),
            tokenizeCommand(),
            onAnyHost(generateCommand()),
            voteCommand(),
            rewardCommand(),
            onAnyHost(evalCommand()),
            compareCommand(),
            onAnyHost(exportCommand()),
            serveCommand(),
            hubCommand(),
            hostCommand(),
            tpuCommand(),
            cudaCommand(),
            manualCommand(),
            nodeCommand()};
}

} // namespace luthier::cli
