#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace luthier {

/// One line of a run's metrics.
struct MetricPoint {
    bool isEvaluation = false;
    double step = 0;
    std::optional<double> loss;
    std::optional<double> tokensPerSecond;
    std::optional<double> memoryBytes;
};

/// What a run has written since the last look.
struct RunNews {
    bool metricsRestarted = false; ///< a resume rewrote them, so earlier points are void
    std::vector<MetricPoint> points;
    QStringList logLines;
};

} // namespace luthier
