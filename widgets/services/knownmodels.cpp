#include "widgets/services/knownmodels.h"

#include "core/net/hub/library.h"
#include "widgets/services/modeloffers.h"

#include <QCoreApplication>

namespace luthier {

KnownModels &KnownModels::instance()
{
    static auto *const known = new KnownModels(QCoreApplication::instance());
    return *known;
}

void KnownModels::learn(const std::vector<RunListing> &runs)
{
    constexpr size_t mostRuns = 50;
    std::vector<RunListing> ended;
    for (const RunListing &run : runs) {
        if (ended.size() < mostRuns && !isActive(run.status.state) && run.status.evalLoss && !run.checkpoints.empty())
            ended.push_back(run);
    }
    if (std::exchange(m_asked, ended) == ended)
        return;
    m_job.start(
        [ended, earlier = m_found.bestSteps](const StopCheck &stopRequested) {
            Found found;
            for (const RunListing &run : ended) {
                throwIfStopped(stopRequested);
                const auto known = earlier.find(run.path);
                found.bestSteps[run.path] = known != earlier.end() && known->second.first == run
                                                ? known->second
                                                : std::pair(run, bestStepOf(run));
            }
            for (const CachedRepository &entry : listCache(HubSettings::fromEnvironment().cache)) {
                if (entry.repository.type == Repository::Type::Model && entry.isComplete)
                    found.downloaded.append(toQt(entry.repository.id));
            }
            return found;
        },
        [this](const Found &found) {
            m_found = found;
            Q_EMIT changed();
        },
        [](const QString &) {}); // the pickers work without it
}

bool KnownModels::isBest(const fs::path &run, int64_t step) const
{
    const auto known = m_found.bestSteps.find(run);
    return known != m_found.bestSteps.end() && known->second.second == step;
}

} // namespace luthier
