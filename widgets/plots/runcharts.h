#pragma once

#include "core/services/runnews.h"
#include "widgets/plots/chart.h"

#include <array>

namespace luthier {

/// Loss, throughput and memory, on one step axis with one crosshair.
class RunCharts : public QWidget
{
    Q_OBJECT

public:
    RunCharts();

    /// Empties them for another run.
    void reset(const QColor &color);
    /// A zoom that the user made stays as it is.
    void setTotalSteps(double steps);
    void addNews(const RunNews &news);

private:
    std::array<Chart *, 3> charts() const { return {m_loss, m_throughput, m_memory}; }
    void applyRange();

    Chart *m_loss;
    Chart *m_throughput;
    Chart *m_memory;
    size_t m_trainCurve;
    size_t m_evalCurve;
    double m_totalSteps = 1;
    std::optional<Chart::Range> m_zoom;
};

} // namespace luthier
