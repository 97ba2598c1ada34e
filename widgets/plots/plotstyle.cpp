#include "widgets/plots/plotstyle.h"

#include "widgets/theme/theme.h"

namespace luthier {

namespace {

class WholeNumberTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange &range) override
    {
        const double rough = std::max(1.0, range.size() / tickCount());
        const double power = std::pow(10, std::floor(std::log10(rough)));
        return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    }
};

} // namespace

QSharedPointer<QCPAxisTicker> wholeNumberTicker(int ticks)
{
    const auto ticker = QSharedPointer<WholeNumberTicker>::create();
    ticker->setTickCount(ticks);
    return ticker;
}

void preparePlot(QCustomPlot *plot)
{
    plot->setMinimumHeight(plot->fontMetrics().height() * 5);
    plot->setFocusPolicy(Qt::NoFocus);
    plot->setPlottingHint(QCP::phCacheLabels, false); // cached labels blur on fractional scales
    plot->axisRect()->setMinimumMargins({plot->fontMetrics().horizontalAdvance("00,000"), spacing::s, spacing::m, 0});
    plot->xAxis->setTicker(wholeNumberTicker(8));
    plot->xAxis->setNumberFormat("f");
    plot->xAxis->setNumberPrecision(0);
    plot->xAxis->grid()->setVisible(false);
}

void colorPlot(QCustomPlot *plot)
{
    const Colors &colors = Theme::colors();
    plot->setBackground(colors.surface);
    for (QCPAxis *axis : {plot->xAxis, plot->yAxis}) {
        axis->setBasePen(axis == plot->xAxis ? QPen(colors.border) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(colors.muted);
        axis->setTickLabelFont(plot->font());
        axis->grid()->setPen(QPen(colors.border, 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

} // namespace luthier
