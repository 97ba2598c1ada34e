#include "widgets/parts/markdownview.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QTextBlock>

namespace luthier {

MarkdownView::MarkdownView(const QString &objectName, const QString &title)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl &url) {
        if (url.scheme() == "https" || url.scheme() == "http")
            QDesktopServices::openUrl(url);
    });
    // A link's words may claim any address.
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &url) {
        setToolTip(url.isEmpty() ? QString() : Qt::convertFromPlainText(url.toDisplayString().left(200)));
    });
}

QVariant MarkdownView::loadResource(int, const QUrl &)
{
    // Given no picture, Qt would try the name as a file on this computer.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void MarkdownView::showMarkdown(const QString &markdown)
{
    document()->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 0 && block.previous().isValid())
            format.setTopMargin(fontMetrics().height());
        QTextCursor(block).setBlockFormat(format);
    }
}

void MarkdownView::growWithText()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height());
    document()->setDocumentMargin(1);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) { setFixedHeight(qCeil(size.height()) + 2 * frameWidth()); });
}

QString withLineBreaksKept(const QString &markdown)
{
    QStringList lines = markdown.split('\n');
    bool isCode = false;
    for (QString &line : lines) {
        const QString start = line.trimmed();
        if (start.startsWith("```") || start.startsWith("~~~"))
            isCode = !isCode;
        else if (!isCode && !start.isEmpty() && &line != &lines.constLast())
            line += "  ";
    }
    return lines.join('\n');
}

} // namespace luthier
