#pragma once

#include <QTextBrowser>
#include <QUrl>

namespace luthier {

/// A stranger's Markdown. It shows no HTML and no images, loads nothing, and opens only web links.
class CardView : public QTextBrowser
{
    Q_OBJECT

public:
    CardView();

    void setCard(const QString &markdown);
    QVariant loadResource(int type, const QUrl &name) override;
};

} // namespace luthier
