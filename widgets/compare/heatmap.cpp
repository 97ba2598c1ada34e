#include "widgets/compare/heatmap.h"

#include "core/services/qttext.h"
#include "widgets/theme/theme.h"
#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

namespace luthier {
namespace {

constexpr size_t rowsAround = 3; // a title, the layers' numbers and a gap

} // namespace

HeatMap::HeatMap()
{
    setObjectName("movement");
}

void HeatMap::setMovements(std::vector<Movement> movements)
{
    m_movements = std::move(movements);
    size_t rows = 0;
    QStringList words;
    for (const Movement &movement : m_movements) {
        rows += movement.modules.size() + rowsAround;
        words.append(
            tr("%1: up to %2 of a matrix's size").arg(toQt(movement.model), toQt(formatMovement(movement.largest))));
    }
    setAccessibleName(words.join('\n'));
    setMinimumHeight(static_cast<int>(rows) * rowHeight());
    update();
}

QRectF HeatMap::cellOf(size_t model, size_t layer, size_t module) const
{
    size_t row = 1 + module;
    for (size_t earlier = 0; earlier < model; ++earlier)
        row += m_movements[earlier].modules.size() + rowsAround;
    const double left = fontMetrics().height() * 6;
    const double cell = (width() - left) / static_cast<double>(m_movements[model].layers.size());
    return {left + static_cast<double>(layer) * cell, static_cast<double>(row) * rowHeight(), cell,
            static_cast<double>(rowHeight())};
}

void HeatMap::paintEvent(QPaintEvent *)
{
    const Colors &colors = Theme::colors();
    double largest = 1e-30;
    for (const Movement &movement : m_movements)
        largest = std::max(largest, movement.largest);
    QPainter painter(this);
    for (size_t model = 0; model < m_movements.size(); ++model) {
        const Movement &movement = m_movements[model];
        const auto beside = [&](size_t module) {
            return QRectF(0, cellOf(model, 0, module).top(), width(), rowHeight());
        };
        painter.setPen(colors.text);
        painter.drawText(beside(0).translated(0, -rowHeight()), Qt::AlignVCenter,
                         accessibleName().section('\n', static_cast<int>(model), static_cast<int>(model)));
        painter.setPen(colors.muted);
        for (size_t module = 0; module <= movement.modules.size(); ++module)
            painter.drawText(beside(module), Qt::AlignVCenter,
                             module < movement.modules.size() ? toQt(movement.modules[module]) : tr("Layer"));
        for (size_t layer = 0; layer < movement.layers.size(); ++layer) {
            for (size_t module = 0; module < movement.modules.size(); ++module) {
                const QRectF cell = cellOf(model, layer, module).adjusted(0, 0, -1, -1);
                QColor shade = colors.accent;
                shade.setAlphaF(static_cast<float>(movement.layers[layer][module] / largest));
                painter.fillRect(cell, colors.surface);
                painter.fillRect(cell, shade);
            }
            if (layer % (1 + movement.layers.size() / 12) == 0)
                painter.drawText(cellOf(model, layer, movement.modules.size()), Qt::AlignCenter | Qt::TextDontClip,
                                 QString::number(layer));
        }
    }
}

bool HeatMap::event(QEvent *event)
{
    for (size_t model = 0; event->type() == QEvent::ToolTip && model < m_movements.size(); ++model) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Movement &movement = m_movements[model];
        const QRectF first = cellOf(model, 0, 0);
        const QPointF offset = help->pos() - first.topLeft();
        if (offset.x() < 0 || offset.y() < 0)
            continue;
        const auto layer = static_cast<size_t>(offset.x() / first.width());
        const auto module = static_cast<size_t>(offset.y() / first.height());
        if (layer < movement.layers.size() && module < movement.modules.size()) {
            QToolTip::showText(
                help->globalPos(),
                tr("Layer %1, %2: %3")
                    .arg(layer)
                    .arg(toQt(movement.modules[module]), toQt(formatMovement(movement.layers[layer][module]))),
                this);
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace luthier
