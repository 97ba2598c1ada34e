#include "widgets/parts/sharebar.h"

#include "widgets/theme/theme.h"
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

namespace luthier {

ShareBar::ShareBar(const QString &objectName, int legendColumns)
    : m_columns(legendColumns)
{
    setObjectName(objectName);
    setParts({});
}

void ShareBar::setParts(const QList<Part> &parts, double limit)
{
    m_parts = parts;
    m_limit = limit;
    QStringList words;
    for (const Part &part : parts)
        words.append(part.label + ' ' + part.text);
    setAccessibleName(words.join(", "));
    const int rows = (static_cast<int>(parts.size()) + m_columns - 1) / m_columns;
    setFixedHeight(fontMetrics().height() + spacing::m + rows * (fontMetrics().height() + spacing::xs));
    update();
}

void ShareBar::paintEvent(QPaintEvent *)
{
    const Colors &colors = Theme::colors();
    const int line = fontMetrics().height();
    double total = 0;
    for (const Part &part : m_parts)
        total += part.amount;
    const double scale = width() / std::max({total, m_limit, 1e-12});

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath bar;
    bar.addRoundedRect(QRectF(0, 2, width(), line - 4), 4, 4);
    painter.fillPath(bar, colors.border);
    double x = 0;
    for (int index = 0; index < m_parts.size(); ++index) {
        const Part &part = m_parts[index];
        painter.setClipRect(QRectF(x, 0, part.amount * scale, line));
        painter.fillPath(bar, seriesColor(index));
        painter.setClipping(false);
        x += part.amount * scale;

        const int row = index / m_columns;
        const QRect cell(index % m_columns * width() / m_columns, line + spacing::s + row * (line + spacing::xs),
                         width() / m_columns - spacing::l, line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(seriesColor(index));
        painter.drawEllipse(QPointF(cell.left() + 4, cell.center().y() + 1), 4, 4);
        const int room = cell.width() - spacing::l - spacing::xs - fontMetrics().horizontalAdvance(part.text);
        painter.setPen(colors.muted);
        painter.drawText(cell.adjusted(spacing::l, 0, 0, 0), Qt::AlignLeft,
                         fontMetrics().elidedText(part.label, Qt::ElideRight, room));
        painter.setPen(colors.text);
        painter.drawText(cell, Qt::AlignRight, part.text);
    }
    if (m_limit > 0 && total > m_limit)
        painter.fillRect(QRectF(m_limit * scale - 1, 0, 3, line), colors.danger);
}

} // namespace luthier
