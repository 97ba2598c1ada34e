#include "widgets/models/cardview.h"

#include <QDesktopServices>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QUrl>

namespace luthier {

CardView::CardView()
{
    setObjectName("modelCard");
    setAccessibleName(tr("Model card"));
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl &url) {
        if (url.scheme() == "https" || url.scheme() == "http")
            QDesktopServices::openUrl(url);
    });
}

QVariant CardView::loadResource(int, const QUrl &)
{
    // Given no picture, Qt would try the name as a file on this computer.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void CardView::setCard(const QString &markdown)
{
    // Only for tidiness: what keeps it safe is MarkdownNoHTML and loadResource().
    static const QRegularExpression clutter(
        R"(!\[[^\]\n]{0,200}\]\([^)\n]{0,999}\)|</?(a|b|br|center|details|div|h[1-6]|i|img|p|picture|source|span|strong|summary|sup)\b[^<>]{0,999}>)");
    document()->setMarkdown(QString(markdown).remove(clutter),
                            {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace luthier
