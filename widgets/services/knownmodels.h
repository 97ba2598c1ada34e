#pragma once

#include "core/runs/runfolder.h"
#include "widgets/services/backgroundjob.h"

namespace luthier {

/// What the pickers show beside the list of runs, found out once for all of them.
class KnownModels : public QObject
{
    Q_OBJECT

public:
    static KnownModels &instance();

    /// Looks at the newest runs that have ended, and at the Hub's cache.
    void learn(const std::vector<RunListing> &runs);

    /// Whether its evaluations show that checkpoint to be the best.
    bool isBest(const fs::path &run, int64_t step) const;
    const QStringList &downloaded() const { return m_found.downloaded; }

Q_SIGNALS:
    void changed();

private:
    using QObject::QObject;

    struct Found {
        std::map<fs::path, std::pair<RunListing, int64_t>> bestSteps;
        QStringList downloaded;
    };

    std::optional<std::vector<RunListing>> m_asked;
    Found m_found;
    BackgroundJob m_job;
};

} // namespace luthier
