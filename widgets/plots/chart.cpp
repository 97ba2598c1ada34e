#include "widgets/plots/chart.h"

#include "widgets/parts/elements.h"
#include "widgets/plots/plotstyle.h"

#include <QCheckBox>

namespace luthier {
Chart::Chart(const QString &objectName, const QString &title, std::function<QString(double)> format)
    : m_plot(new QCustomPlot)
    , m_readout(makeLabel({}, "muted"))
    , m_crosshair(new QCPItemStraightLine(m_plot))
    , m_format(std::move(format))
{
    setObjectName(objectName);
    setProperty("role", "card");
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_readout->setMinimumWidth(1);
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::m);
    header->addWidget(makeHeading(title));
    header->addWidget(m_readout, 1);
    QVBoxLayout *layout = makeColumn(this, spacing::m, spacing::xs);
    layout->addLayout(header);
    layout->addWidget(m_plot, 1);

    m_plot->setAccessibleName(tr("Chart of %1 by step").arg(title));
    m_plot->setAccessibleDescription(tr("Scroll to zoom, drag to pan, double-click to see all."));
    preparePlot(m_plot);
    setLogScale(false);
    connectMouse();

    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(33);
    connect(&m_redrawTimer, &QTimer::timeout, this, &Chart::redraw);
    connect(&Theme::instance(), &Theme::changed, this, &Chart::applyTheme);
}

void Chart::connectMouse()
{
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    connect(m_plot->xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange &range) { Q_EMIT zoomed({range.lower, range.upper}); });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &Chart::zoomReset);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent *event) {
        Q_EMIT hovered(std::round(m_plot->xAxis->pixelToCoord(event->position().x())));
    });
}

void Chart::offerLogScale()
{
    auto *box = new QCheckBox(tr("Log scale"));
    box->setObjectName("logScale");
    connect(box, &QCheckBox::toggled, this, &Chart::setLogScale);
    layout()->itemAt(0)->layout()->addWidget(box);
}

void Chart::setLogScale(bool on)
{
    // A log ticker marks only powers of ten, of which a loss curve seldom crosses one.
    m_plot->yAxis->setScaleType(on ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    m_plot->yAxis->ticker()->setTickCount(4);
    m_plot->yAxis->setNumberFormat("g");
    markStale();
}

size_t Chart::addCurve(Look look, const QString &name)
{
    m_curves.push_back({look, name, m_plot->addGraph(), look == Look::Smoothed ? m_plot->addGraph() : nullptr});
    applyTheme();
    return m_curves.size() - 1;
}

void Chart::addPoint(size_t curve, double step, double value)
{
    Curve &target = m_curves[curve];
    target.raw->addData(step, value);
    if (target.smoothed) { // an exponential mean, divided by its weight so that it starts on the curve
        constexpr double memory = 0.7;
        target.weightedSum = memory * target.weightedSum + value;
        target.weight = memory * target.weight + 1;
        target.smoothed->addData(step, target.weightedSum / target.weight);
    }
    markStale();
}

int Chart::pointCount(size_t curve) const
{
    return m_curves[curve].raw->dataCount();
}

void Chart::clearPoints()
{
    for (int i = 0; i < m_plot->graphCount(); ++i)
        m_plot->graph(i)->data()->clear();
    for (Curve &curve : m_curves)
        curve.weightedSum = curve.weight = 0;
    markStale();
}

void Chart::setColor(const QColor &color)
{
    m_color = color;
    applyTheme();
}

void Chart::setStepRange(Range range)
{
    const QSignalBlocker notTheUser(m_plot->xAxis);
    m_plot->xAxis->setRange(range.first, range.last);
    markStale();
}

void Chart::setCursorStep(std::optional<double> step)
{
    m_cursorStep = step;
    markStale();
}

void Chart::applyTheme()
{
    const Colors &colors = Theme::colors();
    colorPlot(m_plot);
    m_crosshair->setPen(QPen(colors.muted));
    QColor faint = m_color;
    faint.setAlphaF(0.5F);
    for (const Curve &curve : m_curves) {
        if (curve.look == Look::Markers) {
            curve.raw->setPen(QPen(colors.text, 1, Qt::DashLine));
            curve.raw->setScatterStyle({QCPScatterStyle::ssCircle, colors.text, colors.surface, 7});
        } else {
            curve.raw->setPen(QPen(faint, 1));
            (curve.smoothed ? curve.smoothed : curve.raw)->setPen(QPen(m_color, 2));
        }
    }
    markStale();
}

void Chart::showEvent(QShowEvent *)
{
    redraw();
}

void Chart::leaveEvent(QEvent *)
{
    Q_EMIT hovered(std::nullopt);
}

void Chart::markStale()
{
    if (isVisible() && !m_redrawTimer.isActive())
        m_redrawTimer.start();
}

void Chart::fitValues()
{
    const bool isLog = m_plot->yAxis->scaleType() == QCPAxis::stLogarithmic;
    std::optional<QCPRange> all;
    for (const Curve &curve : m_curves) {
        bool found = false;
        const QCPRange range =
            curve.raw->getValueRange(found, isLog ? QCP::sdPositive : QCP::sdBoth, m_plot->xAxis->range());
        if (found)
            all = all ? all->expanded(range) : range;
    }
    // Rates and sizes start at zero, or noise would look like a trend.
    const QCPRange range = all.value_or(QCPRange(0.1, 1));
    const double margin =
        range.size() == 0 && range.upper == 0 ? 1 : std::max(range.size() * 0.08, std::abs(range.upper) * 0.01);
    if (isLog)
        m_plot->yAxis->setRange(range.lower / 1.08, range.upper * 1.08);
    else if (m_curves.size() == 1 && range.lower >= 0)
        m_plot->yAxis->setRange(0, range.upper > 0 ? range.upper * 1.15 : 1);
    else
        m_plot->yAxis->setRange(range.lower < 0 ? range.lower - margin : std::max(0.0, range.lower - margin),
                                range.upper + margin);
}

QString Chart::readout() const
{
    QStringList parts;
    if (m_cursorStep)
        parts.append(tr("Step %L1").arg(*m_cursorStep, 0, 'f', 0));
    for (const Curve &curve : m_curves) {
        const auto data = curve.raw->data();
        const auto after = m_cursorStep ? data->findEnd(*m_cursorStep, false) : data->constEnd();
        if (after == data->constBegin())
            continue;
        const QString value = m_format(std::prev(after)->value);
        parts.append(curve.name.isEmpty()
                         ? value
                         : QString("%1 %2 %3").arg(curve.look == Look::Markers ? "○" : "━", curve.name, value));
    }
    return parts.join("     ");
}

void Chart::redraw()
{
    fitValues();
    m_crosshair->setVisible(m_cursorStep.has_value());
    m_crosshair->point1->setCoords(m_cursorStep.value_or(0), 1);
    m_crosshair->point2->setCoords(m_cursorStep.value_or(0), 2);
    m_readout->setText(readout());
    m_plot->replot();
}

} // namespace luthier
