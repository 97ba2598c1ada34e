#include "widgets/plots/histogram.h"

#include "widgets/parts/elements.h"
#include "widgets/plots/plotstyle.h"

#include <QBoxLayout>

#include <algorithm>

namespace luthier {

LengthHistogram::LengthHistogram()
    : m_plot(makePlot(tr("Histogram of the rows' lengths")))
    , m_summary(makeParagraph({}, "muted"))
{
    setProperty("role", "card");
    m_summary->setObjectName("lengthSummary");
    m_plot->setObjectName("lengthPlot");
    m_plot->setWhatsThis(tr("Left and Right go from bar to bar."));
    m_plot->installEventFilter(this);
    m_plot->yAxis->setTicker(wholeNumberTicker(4));
    QVBoxLayout *layout = makeColumn(this, spacing::m, spacing::xs);
    layout->addWidget(makeHeading(tr("Rows by length in tokens")));
    layout->addWidget(m_summary);
    layout->addWidget(m_plot, 1);
    connect(&Theme::instance(), &Theme::changed, this, &LengthHistogram::redraw);
    redraw();
}

void LengthHistogram::setLengths(std::vector<uint32_t> lengths, int64_t cutOff)
{
    m_cutOff = cutOff;
    m_bars.clear();
    m_chosen = 0;
    m_overview.clear();
    if (lengths.empty())
        return redraw();

    std::ranges::sort(lengths);
    const auto at = [&](size_t percent) -> qint64 { return lengths[(lengths.size() - 1) * percent / 100]; };
    m_overview =
        tr("Half have at most %L1, 95% at most %L2, and the longest has %L3.").arg(at(50)).arg(at(95)).arg(at(100));
    // A few very long rows must not squeeze the rest; they share the last bar. Bars end exactly at the cut-off.
    const auto limit = static_cast<double>(cutOff);
    m_start = static_cast<double>(at(0) - 1);
    m_end = static_cast<double>(std::min(at(100), 2 * at(99)));
    if (cutOff > 0 && at(100) > cutOff) {
        m_start = std::min(m_start, limit);
        m_end = std::max(m_end, limit + std::ceil(0.1 * (limit - m_start)) + 1);
    }
    m_barWidth = std::max(1.0, std::ceil((m_end - m_start) / 48));
    for (const uint32_t length : lengths) {
        const double middle =
            limit + 0.5 + (std::ceil((std::min<double>(length, m_end) - limit) / m_barWidth) - 0.5) * m_barWidth;
        if (m_bars.empty() || m_bars.back().middle != middle)
            m_bars.push_back({middle, 0, length, length});
        ++m_bars.back().rows;
        m_bars.back().longest = length;
    }
    redraw();
}

bool LengthHistogram::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        QMetaObject::invokeMethod(this, &LengthHistogram::redraw, Qt::QueuedConnection);
    if (event->type() != QEvent::KeyPress || m_bars.empty())
        return false;
    switch (static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Left:
        m_chosen -= std::min<size_t>(m_chosen, 1);
        break;
    case Qt::Key_Right:
        m_chosen = std::min(m_chosen + 1, m_bars.size() - 1);
        break;
    case Qt::Key_Home:
        m_chosen = 0;
        break;
    case Qt::Key_End:
        m_chosen = m_bars.size() - 1;
        break;
    default:
        return false;
    }
    redraw();
    return true;
}

void LengthHistogram::describe()
{
    if (m_plot->hasFocus() && !m_bars.empty()) {
        const Bar &bar = m_bars[m_chosen];
        m_summary->setText(tr("Rows with %L1 to %L2 tokens: %L3").arg(bar.shortest).arg(bar.longest).arg(bar.rows));
    } else {
        m_summary->setText(m_overview);
    }
    m_plot->setAccessibleDescription(m_summary->text());
}

void LengthHistogram::redraw()
{
    const Colors &colors = Theme::colors();
    describe();
    colorPlot(m_plot);
    m_plot->clearPlottables();
    m_plot->clearItems();
    if (m_bars.empty())
        return m_plot->replot();

    const auto cutOff = static_cast<double>(m_cutOff);
    const auto addBars = [this](const QColor &color) {
        auto *bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setWidth(0.85 * m_barWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(color);
        return bars;
    };
    QCPBars *within = addBars(colors.accent);
    QCPBars *over = addBars(colors.warning);
    for (const Bar &bar : m_bars)
        (m_cutOff > 0 && bar.shortest > m_cutOff ? over : within)->addData(bar.middle, static_cast<double>(bar.rows));
    if (m_plot->hasFocus())
        addBars(colors.text)->addData(m_bars[m_chosen].middle, static_cast<double>(m_bars[m_chosen].rows));
    const double top = 1.2 * static_cast<double>(std::ranges::max(m_bars, {}, &Bar::rows).rows);
    m_plot->xAxis->setRange(std::max(0.0, m_start - m_barWidth), std::max(m_end, m_start + 12) + 2 * m_barWidth);
    m_plot->yAxis->setRange(0, top);
    if (m_cutOff > 0 && m_plot->xAxis->range().contains(cutOff)) {
        auto *line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(cutOff + 0.5, 0);
        line->point2->setCoords(cutOff + 0.5, 1);
        line->setPen(QPen(colors.text, 1, Qt::DashLine));
        auto *label = new QCPItemText(m_plot);
        label->setText(tr("cut-off %L1").arg(m_cutOff));
        label->setPadding({spacing::xs, 0, spacing::xs, 0});
        label->setFont(font());
        label->setColor(colors.text);
        label->setPositionAlignment(Qt::AlignTop
                                    | (cutOff < m_plot->xAxis->range().center() ? Qt::AlignLeft : Qt::AlignRight));
        label->position->setCoords(cutOff + 0.5, top);
    }
    m_plot->replot();
}

} // namespace luthier
