// What the mouse and the keys do in a Chart.

#include "widgets/plots/chart.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <qcustomplot.h>

#include <numeric>

namespace luthier {

void Chart::connectInput()
{
    m_plot->setWhatsThis(tr("Left and Right move the crosshair, and Up takes it to the highest value. + and - zoom, "
                            "Shift with Left or Right pans, and 0 shows all."));
    m_plot->installEventFilter(this);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    connect(m_plot->xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, [this](const QCPRange &range) {
        Q_EMIT zoomed({range.lower, range.upper});
        redraw(); // QCustomPlot is about to replot, and must have this range's points
    });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent *event) {
        const double place = m_plot->xAxis->pixelToCoord(event->position().x());
        Q_EMIT hovered(m_view.axis == Axis::Steps ? std::round(place) : place);
    });
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent *event) { m_pressedAt = event->position(); });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent *event) {
        const std::optional<QPointF> pressedAt = std::exchange(m_pressedAt, std::nullopt);
        if (!pressedAt || (event->position() - *pressedAt).manhattanLength() >= 4)
            return;
        m_clickedStep = stepNear(event->position().x());
        m_clickTimer.start(QApplication::doubleClickInterval());
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this] {
        m_pressedAt.reset();
        m_clickTimer.stop();
        Q_EMIT zoomReset();
    });
    m_clickTimer.setSingleShot(true);
    connect(&m_clickTimer, &QTimer::timeout, this, [this] {
        if (m_clickedStep)
            Q_EMIT stepPicked(*m_clickedStep);
    });
}

void Chart::addKeyHelp(const QString &text)
{
    m_plot->setWhatsThis(m_plot->whatsThis() + ' ' + text);
}

std::optional<qint64> Chart::stepNear(double x) const
{
    if (m_curves.empty() || m_curves[0].table().size() == 0)
        return std::nullopt;
    const MetricTable &table = m_curves[0].table();
    const std::vector<double> &places = table.along(m_view.axis);
    const Series &series = table[m_figure.key];
    const double place = m_plot->xAxis->pixelToCoord(x);
    size_t best = std::min(indexAt(places, place), places.size() - 1);
    best -= best > 0 && place - places[best - 1] < places[best] - place ? 1 : 0;
    const size_t end = indexAt(places, m_plot->xAxis->pixelToCoord(x + spacing::s));
    for (size_t index = indexAt(places, m_plot->xAxis->pixelToCoord(x - spacing::s)); index < end; ++index)
        best = series[index] > series[best] ? index : best;
    return std::llround(table.along(Axis::Steps)[best]);
}

void Chart::leaveEvent(QEvent *)
{
    if (!m_plot->hasFocus())
        Q_EMIT hovered(std::nullopt);
}

bool Chart::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        Q_EMIT hovered(std::nullopt);
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
}

bool Chart::takeKey(const QKeyEvent &key)
{
    const MetricTable *table = longestTable();
    if (!table || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const std::vector<double> &places = table->along(m_view.axis);
    const Range range = m_view.range;
    const auto nearest = [&](double place) { return std::min(indexAt(places, place), places.size() - 1); };
    const size_t at = nearest(m_view.cursor.value_or(range.last));
    const bool pans = key.modifiers().testFlag(Qt::ShiftModifier);
    switch (key.key()) {
    case Qt::Key_Left:
        pans ? panBy(-range.size() / 10) : moveCrosshair(places[at > 0 && m_view.cursor ? at - 1 : at]);
        return true;
    case Qt::Key_Right:
        pans ? panBy(range.size() / 10) : moveCrosshair(places[std::min(at + 1, places.size() - 1)]);
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        moveCrosshair(places[nearest(places[at] + range.size() / (key.key() == Qt::Key_PageUp ? -10 : 10))]);
        return true;
    case Qt::Key_Home:
    case Qt::Key_End:
        moveCrosshair(key.key() == Qt::Key_Home ? places.front() : places.back());
        return true;
    case Qt::Key_Up: {
        const Series &series = (*table)[m_figure.key];
        size_t best = nearest(range.first);
        for (size_t index = best; index < places.size() && places[index] <= range.last; ++index)
            best = series[index] > series[best] || std::isnan(series[best]) ? index : best;
        moveCrosshair(places[best]);
        return true;
    }
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoomBy(key.key() == Qt::Key_Minus ? 2 : 0.5);
        return true;
    case Qt::Key_0:
        Q_EMIT zoomReset();
        return true;
    case Qt::Key_Escape:
        Q_EMIT hovered(std::nullopt);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        Q_EMIT stepPicked(std::llround(table->along(Axis::Steps)[at]));
        return true;
    default:
        return false;
    }
}

void Chart::moveCrosshair(double place)
{
    if (const Range range = m_view.range; place < range.first || place > range.last)
        panBy(place - std::midpoint(range.first, range.last));
    Q_EMIT hovered(place);
}

void Chart::zoomBy(double factor)
{
    const Range range = m_view.range;
    if (range.size() * factor < 1 || range.size() * factor > 1e15)
        return;
    const double centre = m_view.cursor.value_or(std::midpoint(range.first, range.last));
    Q_EMIT zoomed({std::lerp(centre, range.first, factor), std::lerp(centre, range.last, factor)});
}

void Chart::panBy(double distance)
{
    Q_EMIT zoomed({m_view.range.first + distance, m_view.range.last + distance});
}

} // namespace luthier
