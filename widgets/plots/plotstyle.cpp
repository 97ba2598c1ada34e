#include "widgets/plots/plotstyle.h"

#include "widgets/theme/theme.h"
#include <QBuffer>
#include <QImage>
#include <QPaintDevice>
#include <QPainter>
#include <QSvgGenerator>
#include <QTextDocument>
#include <QToolTip>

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

class Plot : public QCustomPlot
{
public:
    void matchScreen()
    {
        const double ratio = devicePixelRatio();
        setBufferDevicePixelRatio(ratio);
        setPlottingHint(QCP::phCacheLabels, ratio == std::floor(ratio)); // cached labels blur on fractional scales
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::DevicePixelRatioChange || event->type() == QEvent::Show) {
            const double before = bufferDevicePixelRatio();
            matchScreen();
            if (bufferDevicePixelRatio() != before)
                replot(rpQueuedReplot);
        }
        return QCustomPlot::event(event);
    }

    void focusInEvent(QFocusEvent *event) override
    {
        if (!whatsThis().isEmpty()
            && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
            QToolTip::showText(mapToGlobal(QPoint(0, 0)), Qt::convertFromPlainText(whatsThis(), Qt::WhiteSpaceNormal),
                               this);
        QCustomPlot::focusInEvent(event);
    }

    void paintEvent(QPaintEvent *event) override
    {
        QCustomPlot::paintEvent(event);
        if (!hasFocus())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Theme::colors().accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::xs, spacing::xs);
    }
};

} // namespace

QSharedPointer<QCPAxisTicker> wholeNumberTicker(int ticks)
{
    const auto ticker = QSharedPointer<WholeNumberTicker>::create();
    ticker->setTickCount(ticks);
    return ticker;
}

QCustomPlot *makePlot(const QString &title)
{
    auto *plot = new Plot;
    plot->matchScreen();
    plot->setAccessibleName(title);
    plot->setMinimumHeight(plot->fontMetrics().height() * 5);
    plot->setFocusPolicy(Qt::TabFocus);
    plot->layer("overlay")->setMode(QCPLayer::lmLogical); // or each frame would clear and blend a second, empty picture
    plot->axisRect()->setMinimumMargins({plot->fontMetrics().horizontalAdvance("00,000"), spacing::s, spacing::m, 0});
    plot->xAxis->setTicker(wholeNumberTicker(8));
    plot->xAxis->setNumberFormat("f");
    plot->xAxis->setNumberPrecision(0);
    plot->xAxis->grid()->setVisible(false);
    return plot;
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

QByteArray pictureOf(QCustomPlot *plot, const QString &title, bool asSvg)
{
    const QRect frame(0, 0, 900, 500);
    const int top = 2 * plot->fontMetrics().height();
    const auto paintOn = [&](QPaintDevice *device) {
        QCPPainter painter(device);
        painter.fillRect(frame, Theme::colors().surface);
        painter.setPen(Theme::colors().text);
        painter.setFont(plot->font());
        painter.drawText(QRect(0, 0, frame.width(), top), Qt::AlignCenter, title);
        painter.translate(0, top);
        plot->toPainter(&painter, frame.width(), frame.height() - top);
    };
    plot->legend->clearItems();
    for (int index = 0; index < plot->graphCount(); ++index) {
        if (!plot->graph(index)->name().isEmpty())
            plot->graph(index)->addToLegend();
    }
    plot->legend->setBrush(Theme::colors().surface);
    plot->legend->setBorderPen(Theme::colors().border);
    plot->legend->setTextColor(Theme::colors().text);
    plot->legend->setFont(plot->font());
    plot->legend->setVisible(plot->legend->itemCount() > 1);
    QBuffer buffer;
    if (asSvg) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&buffer);
        drawing.setSize(frame.size());
        drawing.setViewBox(frame);
        drawing.setResolution(plot->logicalDpiY());
        paintOn(&drawing);
    } else {
        QImage image(frame.size() * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(&image);
        image.save(&buffer, "PNG");
    }
    plot->legend->setVisible(false);
    plot->replot(QCustomPlot::rpQueuedReplot);
    return buffer.data();
}

} // namespace luthier
