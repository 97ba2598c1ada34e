#include "widgets/parts/markedtext.h"

#include "widgets/theme/theme.h"

namespace luthier {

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
    for (const auto &[text, mark] : passages) {
        QTextCharFormat format;
        if (mark == Passage::Mark::Heading)
            format.setFontWeight(QFont::DemiBold);
        if (mark == Passage::Mark::Highlight) {
            format.setBackground(Theme::colors().selection);
            format.setForeground(Theme::colors().accent);
        }
        cursor.insertText(text, format);
    }
    moveCursor(QTextCursor::Start);
}

void addSection(QList<Passage> &passages, const QString &heading, const QString &text)
{
    if (!text.isEmpty())
        passages.append({{heading + '\n', Passage::Mark::Heading}, {text.trimmed() + "\n\n"}});
}

} // namespace luthier
