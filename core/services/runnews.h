#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace luthier {

/// One line of a run's metrics.
struct MetricPoint {
    bool isEvaluation = false;
    double step = 0;
    std::map<std::string, double> figures; ///< the finite ones, by key
};

/// The model's answer to a sample prompt.
struct SampleAnswer {
    qint64 step = 0;
    QString prompt;
    QString text;
};

/// What a run has written since the last look.
struct RunNews {
    bool metricsRestarted = false; ///< a resume rewrote them, so earlier points are void
    std::vector<MetricPoint> points;
    std::vector<SampleAnswer> samples;
    QStringList logLines;
};

} // namespace luthier
