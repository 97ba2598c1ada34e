#include "widgets/plots/histogram.h"

#include "widgets/parts/elements.h"
#include "widgets/plots/plotstyle.h"

#include <QBoxLayout>

#include <ranges>

namespace luthier {

LengthHistogram::LengthHistogram()
    : m_plot(new QCustomPlot)
    , m_summary(makeParagraph({}, "muted"))
{
    setProperty("role", "card");
    m_summary->setObjectName("lengthSummary");
    m_plot->setAccessibleName(tr("Histogram of the rows' lengths"));
    preparePlot(m_plot);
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
    m_lengths = std::move(lengths);
    m_cutOff = cutOff;
    std::ranges::sort(m_lengths);
    redraw();
}

void LengthHistogram::redraw()
{
    const Colors &colors = Theme::colors();
    colorPlot(m_plot);
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_summary->clear();
    if (m_lengths.empty())
        return m_plot->replot();

    const auto at = [this](size_t percent) -> qint64 { return m_lengths[(m_lengths.size() - 1) * percent / 100]; };
    m_summary->setText(
        tr("Half have at most %L1, 95% at most %L2, and the longest has %L3.").arg(at(50)).arg(at(95)).arg(at(100)));
    // A few very long rows must not squeeze the rest; they share the last bar. Bars end exactly at the cut-off.
    const auto cutOff = static_cast<double>(m_cutOff);
    const double end = std::max({16.0, 1.15 * cutOff, static_cast<double>(std::min(at(100), 2 * at(99)))});
    const double width = m_cutOff > 0 ? cutOff / std::ceil(48 * cutOff / end) : end / 48;
    std::map<double, double> counts;
    for (const uint32_t length : m_lengths)
        ++counts[(std::ceil(std::clamp<double>(length, 1, end) / width - 1e-9) - 0.5) * width];
    for (const bool isOver : {false, true}) {
        auto *bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setWidth(0.85 * width);
        bars->setPen(Qt::NoPen);
        bars->setBrush(isOver ? colors.warning : colors.accent);
        for (const auto &[middle, count] : counts) {
            if ((m_cutOff > 0 && middle > cutOff) == isOver)
                bars->addData(middle, count);
        }
    }
    const double top = 1.2 * std::ranges::max(std::views::values(counts));
    m_plot->xAxis->setRange(0, end + width);
    m_plot->yAxis->setRange(0, top);
    if (m_cutOff > 0) {
        auto *line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(cutOff, 0);
        line->point2->setCoords(cutOff, 1);
        line->setPen(QPen(colors.text, 1, Qt::DashLine));
        auto *label = new QCPItemText(m_plot);
        label->setText(tr(" cut-off %L1 ").arg(m_cutOff));
        label->setFont(font());
        label->setColor(colors.text);
        label->setPositionAlignment(Qt::AlignTop | (cutOff < end / 2 ? Qt::AlignLeft : Qt::AlignRight));
        label->position->setCoords(cutOff, top);
    }
    m_plot->replot();
}

} // namespace luthier
