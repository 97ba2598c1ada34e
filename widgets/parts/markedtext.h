#pragma once

#include <QPlainTextEdit>

namespace luthier {

/// A stretch of plain text, and how it stands out.
struct Passage {
    enum class Mark { None, Heading, Highlight, Muted };

    QString text;
    Mark mark = Mark::None;
    double shade = 0; ///< from 0 to 1
    QString hint;     ///< a tool tip; never a user's text
};

/// In the current theme.
QTextCharFormat formatOf(const Passage &passage);

/// Read-only plain text in which passages are marked. Nothing in it is ever markup.
class MarkedText : public QPlainTextEdit
{
    Q_OBJECT

public:
    MarkedText(const QString &objectName, const QString &title);

    void setPassages(const QList<Passage> &passages);

private:
    QList<Passage> m_passages;
};

/// Adds a heading with its text, unless that is empty.
void addSection(QList<Passage> &passages, const QString &heading, const QString &text);

} // namespace luthier
