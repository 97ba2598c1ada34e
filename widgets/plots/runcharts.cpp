#include "widgets/plots/runcharts.h"

#include "widgets/theme/theme.h"

#include <QGridLayout>

namespace luthier {

RunCharts::RunCharts()
    : m_loss(new Chart("lossChart", tr("Loss"), [](double value) { return QString("%L1").arg(value, 0, 'f', 3); }))
    , m_throughput(new Chart("throughputChart", tr("Speed"),
                             [](double value) { return tr("%L1 tokens/s").arg(value, 0, 'f', 0); }))
    , m_memory(
          new Chart("memoryChart", tr("Peak memory"), [](double value) { return tr("%L1 GB").arg(value, 0, 'f', 2); }))
    , m_trainCurve(m_loss->addCurve(Chart::Look::Smoothed, tr("train")))
    , m_evalCurve(m_loss->addCurve(Chart::Look::Markers, tr("eval")))
{
    m_loss->offerLogScale();
    m_throughput->addCurve(Chart::Look::Smoothed);
    m_memory->addCurve(Chart::Look::Line);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::m);
    grid->addWidget(m_loss, 0, 0, 1, 2);
    grid->addWidget(m_throughput, 1, 0);
    grid->addWidget(m_memory, 1, 1);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const auto zoomTo = [this](std::optional<Chart::Range> range) {
        m_zoom = range;
        applyRange();
    };
    for (Chart *chart : charts()) {
        connect(chart, &Chart::zoomed, this, zoomTo);
        connect(chart, &Chart::zoomReset, this, [zoomTo] { zoomTo(std::nullopt); });
        for (Chart *other : charts())
            connect(chart, &Chart::hovered, other, &Chart::setCursorStep);
    }
}

void RunCharts::reset(const QColor &color)
{
    m_zoom.reset();
    for (Chart *chart : charts()) {
        chart->clearPoints();
        chart->setColor(color);
    }
    applyRange();
}

void RunCharts::setTotalSteps(double steps)
{
    if (std::exchange(m_totalSteps, std::max(1.0, steps)) != std::max(1.0, steps))
        applyRange();
}

void RunCharts::applyRange()
{
    for (Chart *chart : charts())
        chart->setStepRange(m_zoom.value_or(Chart::Range{-0.015 * m_totalSteps, 1.015 * m_totalSteps}));
}

void RunCharts::addNews(const RunNews &news)
{
    for (Chart *chart : charts()) {
        if (news.metricsRestarted)
            chart->clearPoints();
    }
    for (const MetricPoint &point : news.points) {
        if (point.loss)
            m_loss->addPoint(point.isEvaluation ? m_evalCurve : m_trainCurve, point.step, *point.loss);
        if (point.tokensPerSecond)
            m_throughput->addPoint(0, point.step, *point.tokensPerSecond);
        if (point.memoryBytes)
            m_memory->addPoint(0, point.step, *point.memoryBytes / 1e9);
    }
}

} // namespace luthier
