#include "widgets/parts/markedtext.h"

#include "widgets/theme/theme.h"

namespace luthier {

QTextCharFormat formatOf(const Passage &passage)
{
    const Colors &colors = Theme::colors();
    QTextCharFormat format;
    format.setToolTip(passage.hint);
    if (passage.mark == Passage::Mark::Heading)
        format.setFontWeight(QFont::DemiBold);
    if (passage.mark == Passage::Mark::Muted)
        format.setForeground(colors.muted);
    if (passage.mark == Passage::Mark::Highlight) {
        format.setBackground(colors.selection);
        format.setForeground(colors.accent);
    }
    if (passage.shade > 0) {
        QColor tint = seriesColor(1);
        tint.setAlphaF(0.5F * static_cast<float>(passage.shade));
        format.setBackground(tint);
    }
    return format;
}

MarkedText::MarkedText(const QString &objectName, const QString &title)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setPassages(m_passages); });
}

void MarkedText::setPassages(const QList<Passage> &passages)
{
    m_passages = passages;
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Passage &passage : passages)
        cursor.insertText(passage.text, formatOf(passage));
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void addSection(QList<Passage> &passages, const QString &heading, const QString &text)
{
    if (!text.isEmpty())
        passages.append({{heading + '\n', Passage::Mark::Heading}, {text.trimmed() + "\n\n"}});
}

} // namespace luthier
