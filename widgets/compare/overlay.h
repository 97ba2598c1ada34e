#pragma once

#include "widgets/plots/runcharts.h"
#include "widgets/services/backgroundjob.h"
#include <list>

class QComboBox;

namespace luthier {

/// One figure of several runs, in one chart.
class Overlay : public QWidget
{
    Q_OBJECT

public:
    struct Source {
        fs::path path;
        QString name;
        int64_t step; ///< a run is read again as this grows
        QColor color;

        bool operator==(const Source &) const = default;
    };

    Overlay();

    void setSources(const std::vector<Source> &sources);

Q_SIGNALS:
    void failed(const QString &message);

private:
    struct Entry {
        Source source;
        std::shared_ptr<const RunHistory> history = std::make_shared<RunHistory>();
        BackgroundJob reading;
    };

    void read(Entry &entry);
    void plot();

    std::list<Entry> m_entries;
    QComboBox *m_figure;
    RunCharts *m_charts;
};

} // namespace luthier
