#pragma once

#include "core/services/runnews.h"
#include "widgets/plots/chart.h"

#include <QGridLayout>
#include <QWidget>

namespace luthier {

/// A run's figures, on one step axis with one crosshair. The first chart is the large one.
class RunCharts : public QWidget
{
    Q_OBJECT

public:
    /// Loss, speed and memory; or what DPO and GRPO add, each chart once it has a point.
    enum class Figures { Common, OfTheMethod };

    explicit RunCharts(Figures figures);

    /// Empties them for another run.
    void reset(const QColor &color);
    /// A zoom that the user made stays as it is.
    void setTotalSteps(double steps);
    void addNews(const RunNews &news);
    bool shows(const std::string &key) const;

private:
    struct Entry {
        std::string key;
        Chart *chart;
        double unit;
        bool isEvaluated;
        bool isShown;
    };

    void add(const std::string &key, const QString &name, const QString &title, const QString &pattern, int decimals,
             bool isEvaluated, double unit = 1);
    void addMethodCharts();
    void arrange();
    void applyRange();

    Figures m_figures;
    std::vector<Entry> m_entries;
    QGridLayout *m_grid;
    double m_totalSteps = 1;
    std::optional<Chart::Range> m_zoom;
};

} // namespace luthier
