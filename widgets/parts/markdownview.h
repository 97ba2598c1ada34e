#pragma once

#include <QTextBrowser>

namespace luthier {

/// Markdown from a stranger or a model. HTML in it stays text. It loads nothing, and opens only web links.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    MarkdownView(const QString &objectName, const QString &title);

    void showMarkdown(const QString &markdown);
    /// It is then as tall as its text, and never scrolls.
    void growWithText();

    QVariant loadResource(int type, const QUrl &name) override;
};

/// Markdown joins lines that are not parted by an empty one, but a model means each break that it writes.
QString withLineBreaksKept(const QString &markdown);

} // namespace luthier
