#include "app/gui/manualwindow.h"

#include "core/base/system.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markdownview.h"
#include "widgets/services/qttext.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace luthier {
namespace {

/// Unlike a stranger's Markdown, it may show the pictures that lie beside it.
class ManualView : public MarkdownView
{
public:
    using MarkdownView::MarkdownView;

    QVariant loadResource(int type, const QUrl &name) override
    {
        QImage picture(document()->baseUrl().resolved(name).toLocalFile());
        if (picture.isNull())
            return MarkdownView::loadResource(type, name);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture.scaledToWidth(qRound(devicePixelRatio() * (viewport()->width() - 2 * spacing::xl)),
                                     Qt::SmoothTransformation);
    }
};

/// As a link names it.
QString anchorOf(const QTextBlock &heading)
{
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.text().toLower().remove(dropped).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent)
    , m_view(new ManualView("manual", tr("The Manual")))
    , m_back(makeButton("manualBack", tr("Back"), "back"))
{
    setWindowTitle(tr("The Manual"));
    resize(fontMetrics().height() * 52, parent->height() - spacing::xl);
    m_view->document()->setDocumentMargin(spacing::l);
    QPushButton *contents = makeButton("manualContents", tr("Contents"));
    QHBoxLayout *row = makeRow(nullptr, spacing::s, spacing::s);
    for (QPushButton *button : {m_back, contents}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addStretch();
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addLayout(row);
    column->addWidget(m_view, 1);

    connect(contents, &QPushButton::clicked, this, [this] { showPage("README.md"); });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_visited.removeLast();
        load();
    });
    connect(m_view, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (const QUrl page = m_visited.last().resolved(link); page.isLocalFile())
            visit(page);
    });
}

void ManualWindow::showPage(const QString &page)
{
    show();
    raise();
    visit(QUrl::fromLocalFile(toQt((resourceFolder().parent_path() / "doc/luthier/docs/").string())).resolved(page));
}

void ManualWindow::visit(const QUrl &page)
{
    m_visited.append(page);
    load();
}

void ManualWindow::load()
{
    const QUrl &page = m_visited.last();
    m_back->setEnabled(m_visited.size() > 1);
    QFile file(page.toLocalFile());
    m_view->document()->setBaseUrl(page);
    if (!file.open(QIODevice::ReadOnly))
        return m_view->setPlainText(tr("%1: %2").arg(file.fileName(), file.errorString()));
    m_view->showMarkdown(QString::fromUtf8(file.readAll()));
    int top = 0;
    for (QTextBlock block = m_view->document()->lastBlock(); block.isValid(); block = block.previous()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == page.fragment()) {
            m_view->setTextCursor(QTextCursor(block));
            top = qRound(m_view->document()->documentLayout()->blockBoundingRect(block).top());
        }
    }
    m_view->document()->size(); // which lays out the rest, so that it can scroll that far
    m_view->verticalScrollBar()->setValue(top);
}

} // namespace luthier
