#include "widgets/parts/pagetabs.h"

#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace luthier {

PageTabs::PageTabs(const QString &objectName, const QString &title)
    : m_bar(new QTabBar)
    , m_views(new QStackedWidget)
{
    setObjectName(objectName);
    m_bar->setAccessibleName(tr("Views"));
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::xl);
    header->addWidget(makeHeading(title, 1.6));
    header->addWidget(m_bar, 1, Qt::AlignBottom);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::m);
    layout->addLayout(header);
    layout->addWidget(m_views, 1);
    connect(m_bar, &QTabBar::currentChanged, m_views, &QStackedWidget::setCurrentIndex);
    connect(m_views, &QStackedWidget::currentChanged, this, &PageTabs::changed);
}

void PageTabs::addView(QWidget *view, const QString &title)
{
    m_views->addWidget(view);
    m_bar->addTab(title);
}

void PageTabs::rename(QWidget *view, const QString &title)
{
    m_bar->setTabText(m_views->indexOf(view), title);
}

QWidget *PageTabs::current() const
{
    return m_views->currentWidget();
}

void PageTabs::open(QWidget *view)
{
    m_bar->setCurrentIndex(m_views->indexOf(view));
}

} // namespace luthier
