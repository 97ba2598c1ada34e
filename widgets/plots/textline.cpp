#include "widgets/plots/textline.h"

#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QTextLayout>
#include <QToolTip>

namespace luthier {

TextLine::TextLine(Qt::Alignment alignment)
    : m_alignment(alignment)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TextLine::setText(const QString &text, const QMap<qsizetype, QColor> &marks)
{
    if (text == accessibleName() && marks == m_marks)
        return;
    m_marks = marks;
    setAccessibleName(text);
    update();
}

void TextLine::paintEvent(QPaintEvent *)
{
    QTextLayout layout(fontMetrics().elidedText(text(), Qt::ElideRight, width()).replace('\n', ' '), font());
    QList<QTextLayout::FormatRange> formats;
    for (const auto &[place, color] : m_marks.asKeyValueRange())
        formats.emplace_back(static_cast<int>(place), 1, QTextCharFormat()).format.setForeground(color);
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    QPainter painter(this);
    painter.setPen(Theme::colors().muted);
    layout.draw(&painter, {m_alignment == Qt::AlignRight ? width() - line.naturalTextWidth() : 0,
                           (height() - line.height()) / 2});
}

bool TextLine::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                       Qt::convertFromPlainText(text(), Qt::WhiteSpaceNormal), this);
    return true;
}

} // namespace luthier
