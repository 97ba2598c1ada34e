#include "widgets/plots/sweepplot.h"

#include "widgets/parts/elements.h"
#include "widgets/plots/plotstyle.h"
#include <QSharedPointer>
#include <qcustomplot.h>

namespace luthier {
namespace {

/// A setting's value, with the locale's decimal mark if it is a number.
QString shownValue(QString text)
{
    bool isNumber = false;
    text.toDouble(&isNumber);
    return isNumber ? text.replace('.', QLocale().decimalPoint()) : text;
}

} // namespace

SweepPlot::SweepPlot()
    : m_plot(makePlot(tr("Chart of the sweep")))
{
    setObjectName("sweepPlot");
    m_plot->yAxis->ticker()->setTickCount(4);
    makeColumn(this, 0, 0)->addWidget(m_plot);
    connect(&Theme::instance(), &Theme::changed, this, &SweepPlot::redraw);
}

void SweepPlot::setPoints(const QList<Point> &points)
{
    if (std::exchange(m_points, points) != points)
        redraw();
}

void SweepPlot::redraw()
{
    // The values stand at even distances, which suits words and powers of ten alike.
    QStringList values;
    for (const Point &point : m_points)
        values.append(point.setting);
    values.removeDuplicates();
    std::ranges::sort(values, {}, [](const QString &text) { return std::pair(text.toDouble(), text); });
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int place = 0; place < values.size(); ++place)
        ticker->addTick(place, shownValue(values[place]).right(24));
    m_plot->xAxis->setTicker(ticker);
    m_plot->xAxis->setRange(-0.5, static_cast<double>(values.size()) - 0.5);

    m_plot->clearGraphs();
    QStringList words;
    for (const Point &point : m_points) {
        QCPGraph *graph = m_plot->addGraph();
        graph->addData(static_cast<double>(values.indexOf(point.setting)), point.value);
        graph->setScatterStyle({QCPScatterStyle::ssDisc, point.color, 9});
        words.append(tr("%1: %2").arg(shownValue(point.setting), QLocale().toString(point.value, 'g', 4)));
    }
    setAccessibleName(words.join("; "));
    m_plot->setAccessibleDescription(accessibleName());
    if (!m_points.isEmpty()) {
        const auto [low, high] = std::ranges::minmax(m_points, {}, &Point::value);
        const double margin = std::max({0.15 * (high.value - low.value), 0.01 * std::abs(high.value), 1e-9});
        m_plot->yAxis->setRange(low.value - margin, high.value + margin);
    }
    colorPlot(m_plot);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace luthier
