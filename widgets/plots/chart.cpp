#include "widgets/plots/chart.h"

#include "core/base/quoting.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/parts/shortnames.h"
#include "widgets/plots/plotstyle.h"
#include "widgets/plots/smoothing.h"
#include "widgets/plots/textline.h"
#include "widgets/services/qttext.h"
#include <QMenu>
#include <QResizeEvent>
#include <qcustomplot.h>

namespace luthier {
namespace {

constexpr int frameMs = 5;
constexpr int patienceMs = 2500;

} // namespace

Chart::Chart(const QString &objectName, Figure figure)
    : m_figure(std::move(figure))
    , m_plot(makePlot(tr("Chart of %1").arg(m_figure.title)))
    , m_readout(new TextLine(Qt::AlignRight))
    , m_save(makeSaveButton())
    , m_crosshair(new QCPItemStraightLine(m_plot))
{
    setObjectName(objectName);
    setProperty("role", "card");
    m_readout->setObjectName(objectName + "Readout");
    m_save->setObjectName(objectName + "Save");
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeHeading(m_figure.title));
    header->addWidget(m_readout, 1);
    header->addWidget(m_save, 0, Qt::AlignRight);
    QVBoxLayout *layout = makeColumn(this, spacing::s, 0);
    header->setContentsMargins(spacing::xs, 0, 0, 0);
    layout->addLayout(header);
    layout->addWidget(m_plot, 1);

    m_plot->setObjectName(objectName + "Plot");
    m_plot->yAxis->setNumberFormat("g");
    connectInput();

    m_sinceDrawn.start();
    m_redrawTimer.setSingleShot(true);
    connect(&m_redrawTimer, &QTimer::timeout, this, &Chart::redraw);
    connect(&Theme::instance(), &Theme::changed, this, &Chart::markStale);
}

size_t Chart::indexAt(const std::vector<double> &places, double place)
{
    return std::ranges::lower_bound(places, place) - places.begin();
}

QPushButton *Chart::makeSaveButton()
{
    QPushButton *button = makeButton({}, {}, "export", "flat");
    button->setAccessibleName(tr("Save this chart"));
    button->setToolTip(button->accessibleName());
    button->setMenu(new QMenu(button));
    for (const QString format : {"PNG", "SVG", "CSV"}) {
        button->menu()->addAction(format + "…", this, [this, format] {
            askWhereToSave(this, tr("Save Chart"), toQt(m_figure.key).replace('/', '-') + '.' + format.toLower(),
                           [this](const QString &path) { save(path); });
        });
    }
    return button;
}

QWidget *Chart::followInTabOrder(QWidget *previous)
{
    setTabOrder(previous, m_plot);
    setTabOrder(m_plot, m_save);
    return m_save;
}

void Chart::setCurves(std::vector<Curve> curves)
{
    m_curves = std::move(curves);
    m_plot->clearGraphs();
    for (size_t graph = 0; graph <= 2 * m_curves.size(); ++graph) // raw ones, smoothed ones, then checkpoints
        m_plot->addGraph()->setAdaptiveSampling(false);
    markStale();
}

void Chart::setView(const View &view)
{
    if (view == m_view)
        return;
    m_view = view;
    markStale();
}

void Chart::takeNews(bool leads)
{
    if (!isVisible())
        return;
    showReadout();
    const bool looksTheSame = std::abs(endPixel() - m_drawnEndPixel) < (leads ? 1 : m_plot->width() / 10.0);
    redrawWithin(looksTheSame && !m_sinceDrawn.hasExpired(patienceMs) ? patienceMs : frameMs);
}

const MetricTable *Chart::longestTable() const
{
    const auto longest =
        std::ranges::max_element(m_curves, {}, [](const Curve &curve) { return curve.table().size(); });
    return longest == m_curves.end() || longest->table().size() == 0 ? nullptr : &longest->table();
}

double Chart::endPixel() const
{
    const MetricTable *table = longestTable();
    return table ? m_plot->xAxis->coordToPixel(table->along(m_view.axis).back()) : NAN;
}

int Chart::pointCount(size_t curve) const
{
    return curve < m_curves.size() ? static_cast<int>(m_curves[curve].table()[m_figure.key].summarise().count) : 0;
}

void Chart::showEvent(QShowEvent *)
{
    redraw();
}

void Chart::resizeEvent(QResizeEvent *)
{
    // A narrow chart has its figure under its title, where it is not cut short.
    auto *column = static_cast<QBoxLayout *>(layout());
    auto *header = static_cast<QBoxLayout *>(column->itemAt(0));
    if (const bool isNarrow = width() < 15 * fontMetrics().height(); isNarrow != (column->indexOf(m_readout) >= 0)) {
        (isNarrow ? header : column)->removeWidget(m_readout);
        (isNarrow ? column : header)->insertWidget(1, m_readout, isNarrow ? 0 : 1);
    }
    markStale();
}

void Chart::markStale()
{
    redrawWithin(frameMs);
}

void Chart::redrawWithin(int delayMs)
{
    if (isVisible() && !window()->isMinimized()
        && (!m_redrawTimer.isActive() || m_redrawTimer.remainingTime() > delayMs))
        m_redrawTimer.start(delayMs);
}

Series::Summary Chart::draw(const Curve &curve, QCPGraph *raw, QCPGraph *smoothed) const
{
    const std::vector<double> &places = curve.table().along(m_view.axis);
    const Series &series = curve.table()[m_figure.key];
    const size_t first = indexAt(places, m_view.range.first);
    const size_t end = indexAt(places, m_view.range.last);
    const size_t shown = end - std::min(first, end);
    const size_t reach = smoothingReach(series, shown, m_view.smoothing);
    const bool isSmoothed = m_figure.isSmoothed && !curve.isEvaluation && reach > 0;
    const auto room = static_cast<size_t>(m_plot->width() / (m_curves.size() > 6 ? 3 : 1));

    QList<QCPGraphData> extremes;
    QList<QCPGraphData> means;
    for (const CurveBin &bucket : thinned(places, series, first - std::min<size_t>(first, 1), end + 1, room)) {
        extremes.append({bucket.place, bucket.values.low / m_figure.unit});
        if (bucket.values.count > 1)
            extremes.append({bucket.place, bucket.values.high / m_figure.unit});
        if (isSmoothed)
            means.append({bucket.place, smoothedAt(series, indexAt(places, bucket.place), reach) / m_figure.unit});
    }
    raw->data()->set(extremes, true);
    smoothed->data()->set(means, true);

    // A wide or antialiased pen is slow on a zigzag.
    const bool isDense = shown > room / 2;
    const QColor color = curve.color.isValid() ? curve.color : Theme::colors().text;
    QColor faint = color;
    faint.setAlphaF(0.5F);
    raw->setAntialiased(!isDense);
    raw->setPen(curve.isEvaluation && !isDense ? QPen(color, 1.2, Qt::DashLine)
                : isSmoothed                   ? QPen(faint, 0)
                                               : QPen(color, isDense ? 0 : 2));
    const bool isLonePoint = extremes.size() == 1; // which no line would show
    raw->setScatterStyle(
        isLonePoint || (curve.isEvaluation && shown < room / 8)
            ? QCPScatterStyle(QCPScatterStyle::ssCircle, color, curve.isEvaluation ? Theme::colors().surface : color, 7)
            : QCPScatterStyle());
    smoothed->setPen(QPen(color, m_curves.size() > 6 ? 0 : 2));
    raw->setName(isSmoothed || series.size() == 0 ? QString() : curve.name);
    smoothed->setName(isSmoothed ? curve.name : QString());
    return series.summarise(first, end);
}

void Chart::fitValues(const Series::Summary &values)
{
    const QCPRange range =
        values.count > 0 ? QCPRange(values.low / m_figure.unit, values.high / m_figure.unit) : QCPRange(0.1, 1);
    const bool isLog = m_view.isLogarithmic && range.lower > 0;
    const double margin =
        range.size() == 0 && range.upper == 0 ? 1 : std::max(range.size() * 0.08, std::abs(range.upper) * 0.01);
    m_plot->yAxis->setScaleType(isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (isLog)
        m_plot->yAxis->setRange(range.lower / 1.08, range.upper * 1.08);
    else if (!m_figure.isEvaluated
             && range.lower >= 0) // rates and sizes start at zero, or noise would look like a trend
        m_plot->yAxis->setRange(0, range.upper > 0 ? range.upper * 1.15 : 1);
    else
        m_plot->yAxis->setRange(range.lower < 0 ? range.lower - margin : std::max(0.0, range.lower - margin),
                                range.upper + margin);
}

void Chart::markCheckpoints()
{
    QList<QCPGraphData> marks;
    const double height = m_plot->yAxis->pixelToCoord(m_plot->axisRect()->bottom() - 4);
    for (const int64_t step : m_curves.empty() ? std::vector<int64_t>() : m_view.checkpoints) {
        const MetricTable &table = m_curves[0].table();
        if (const size_t index = indexAt(table.along(Axis::Steps), static_cast<double>(step)); index < table.size())
            marks.append({table.along(m_view.axis)[index], height});
    }
    QCPGraph *graph = m_plot->graph(m_plot->graphCount() - 1);
    graph->data()->set(marks, true);
    graph->setName({});
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle({QCPScatterStyle::ssTriangle, Theme::colors().muted, Theme::colors().muted, 6});
}

std::pair<QString, QMap<qsizetype, QColor>> Chart::readout() const
{
    const QString gap = "     ";
    QStringList parts;
    QMap<qsizetype, QColor> marks;
    QStringList names;
    for (const Curve &curve : m_curves)
        names.append(curve.name);
    names = withoutCommonStart(names);
    const bool isOverlay = m_curves.size() > 2;
    for (const Curve &curve : m_curves) {
        const QString shortName = names.takeFirst();
        if (isOverlay && (curve.isEvaluation || parts.size() > 3)) // more would not fit
            continue;
        const std::vector<double> &places = curve.table().along(m_view.axis);
        const auto after =
            static_cast<size_t>(std::ranges::upper_bound(places, m_view.cursor.value_or(INFINITY)) - places.begin());
        const double value = after > 0 ? curve.table()[m_figure.key][after - 1] / m_figure.unit : NAN;
        if (std::isnan(value))
            continue;
        if (m_view.cursor && parts.isEmpty())
            parts.append(tr("Step %L1").arg(curve.table().along(Axis::Steps)[after - 1], 0, 'f', 0));
        const QString text = m_figure.pattern.arg(
            QLocale().toString(value, m_figure.decimals < 0 ? 'e' : 'f', std::abs(m_figure.decimals)));
        const int room = (isOverlay ? 5 : 8) * fontMetrics().height();
        const QString name = fontMetrics().elidedText(shortName, Qt::ElideLeft, room);
        if (m_curves.size() > 1)
            marks[parts.join(gap).size() + (parts.isEmpty() ? 0 : gap.size())] =
                curve.color.isValid() ? curve.color : Theme::colors().text;
        parts.append(m_curves.size() == 1 ? text : QString("%1 %2 %3").arg(curve.isEvaluation ? "○" : "━", name, text));
    }
    return {parts.join(gap), marks};
}

void Chart::showReadout()
{
    const auto [values, marks] = readout();
    const bool isAbsent =
        values.isEmpty() && longestTable() && std::ranges::all_of(m_curves, [this](const Curve &curve) {
            return curve.table()[m_figure.key].size() == 0;
        });
    m_readout->setText(isAbsent ? tr("The run does not report this.") : values, marks);
    m_plot->setAccessibleDescription(m_readout->text().isEmpty() ? tr("No value yet.")
                                     : isAbsent || m_view.cursor ? m_readout->text()
                                                                 : tr("Latest: %1").arg(values));
}

void Chart::redraw()
{
    m_redrawTimer.stop();
    if (m_plot->graphCount() == 0)
        return;
    const QSignalBlocker notTheUser(m_plot->xAxis);
    m_plot->xAxis->setRange(m_view.range.first, m_view.range.last);
    m_plot->xAxis->ticker()->setTickCount(std::clamp(width() / (m_view.range.last > 1e4 ? 130 : 70), 2, 10));
    // Also on a log scale, as a loss curve seldom crosses a power of ten.
    m_plot->yAxis->ticker()->setTickCount(std::clamp(m_plot->height() / fontMetrics().height() / 3, 2, 5));
    colorPlot(m_plot);
    Series::Summary values;
    const auto count = static_cast<int>(m_curves.size());
    for (int curve = 0; curve < count; ++curve)
        values.add(draw(m_curves[curve], m_plot->graph(curve), m_plot->graph(count + curve)));
    fitValues(values);
    markCheckpoints();
    m_crosshair->setPen(QPen(Theme::colors().muted));
    m_crosshair->setVisible(m_view.cursor.has_value());
    m_crosshair->point1->setCoords(m_view.cursor.value_or(0), m_plot->yAxis->range().lower);
    m_crosshair->point2->setCoords(m_view.cursor.value_or(0), m_plot->yAxis->range().upper);
    showReadout();
    m_drawnEndPixel = endPixel();
    m_sinceDrawn.start();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

std::string Chart::csv() const
{
    std::string text = csvLine({"curve", "step", "tokens", "seconds", m_figure.key});
    for (const Curve &curve : m_curves) {
        const MetricTable &table = curve.table();
        const Series &series = table[m_figure.key];
        const auto whole = [&](Axis axis, size_t index) {
            return std::to_string(std::llround(table.along(axis)[index]));
        };
        for (size_t index = 0; index < series.size(); ++index) {
            if (!std::isnan(series[index]))
                text += csvLine({curve.nameInFiles, whole(Axis::Steps, index), whole(Axis::Tokens, index),
                                 QString::number(table.along(Axis::Seconds)[index], 'f', 3).toStdString(),
                                 QString::number(series[index], 'g', 7).toStdString()});
        }
    }
    return text;
}

void Chart::save(const QString &path)
{
    redraw();
    try {
        writeFileAtomically(
            path.toStdString(),
            path.endsWith(".csv", Qt::CaseInsensitive)
                ? csv()
                : pictureOf(m_plot, m_figure.title, path.endsWith(".svg", Qt::CaseInsensitive)).toStdString());
    } catch (...) {
        Q_EMIT failed(toQt(currentError().what()));
    }
}

} // namespace luthier
