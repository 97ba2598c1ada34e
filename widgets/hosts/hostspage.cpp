#include "widgets/hosts/hostspage.h"

#include "core/hosts/kinds/table.h"
#include "core/hosts/tpu/tpukind.h"
#include "core/runs/runstatus.h"
#include "widgets/hosts/hostform.h"
#include "widgets/hosts/hostoverview.h"
#include "widgets/hosts/hosttools.h"
#include "widgets/hosts/otherruns.h"
#include "widgets/hosts/tpupanel.h"
#include "widgets/parts/elements.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QSignalBlocker>
#include <QTabBar>
#include <QVBoxLayout>

#include <algorithm>
#include <vector>

namespace luthier {

void HostsPage::showEvent(QShowEvent *event)
{
    HostList::instance().reload();
    if (!m_list)
        build();
    QWidget::showEvent(event);
}

void HostsPage::build()
{
    m_list = new Table("hosts", tr("Hosts"));
    m_list->setColumns({tr("Name"), tr("Where")}, {1});
    m_error = new Banner("hostsError");
    m_title = makeHeading({}, 1.3);
    m_title->setMinimumWidth(1); // a long name is cut off rather than widening the window
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("hostTabs");
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    m_tabs->addTab(m_tpus = new TpuPanel, tr("TPUs"));
    m_tabs->addTab(m_overview = new HostOverview, tr("Overview"));
    m_tabs->addTab(m_tools = new HostTools, tr("Files and shell"));
    m_tabs->addTab(m_otherRuns = new OtherRuns, tr("Launch"));
    m_tabs->addTab(m_form = new HostForm, tr("Settings"));
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        m_tabs->widget(tab)->layout()->setContentsMargins(0, spacing::m, 0, 0);

    auto *detail = new QWidget;
    QVBoxLayout *column = makeColumn(detail, 0, spacing::s);
    m_use = makeButton("useHost", tr("Use in the new run"));
    connect(m_use, &QPushButton::clicked, this, [this] { Q_EMIT useRequested(toQt(m_shown.value().name)); });
    QHBoxLayout *title = makeRow(nullptr, 0, spacing::s);
    title->addWidget(m_title, 1);
    title->addWidget(m_use);
    column->addLayout(title);
    column->addWidget(m_tabs, 1);
    QPushButton *add = makeButton("addHost", tr("Add a host"));
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeHeading(tr("Hosts"), 1.6), 1);
    header->addWidget(add);
    QVBoxLayout *layout = makePageColumn(this);
    layout->addLayout(header);
    layout->addWidget(m_error);
    layout->addWidget(makeSplitter("hostsSplitter", Qt::Horizontal, {{m_list, 1}, {detail, 3}}), 1);

    connect(add, &QPushButton::clicked, this, &HostsPage::addHost);
    connect(m_list, &Table::rowChosen, this, &HostsPage::showChosen);
    connect(&HostList::instance(), &HostList::changed, this, &HostsPage::refill);
    connect(m_otherRuns, &OtherRuns::started, this, &HostsPage::runStarted);
    connect(m_form, &HostForm::saved, this, [this](const QString &name, bool isToBeSetUp) {
        m_list->setCurrentItem(m_list->findItems(name, Qt::MatchExactly).value(0));
        m_tabs->setCurrentIndex(m_tabs->isTabVisible(0) ? 0 : 1);
        if (isToBeSetUp)
            m_overview->setUp();
    });
    refill();
}

void HostsPage::addHost()
{
    m_list->setCurrentItem(nullptr);
    m_list->clearSelection();
    showChosen();
    m_form->setHost({});
}

void HostsPage::refill()
{
    const std::vector<Host> &hosts = HostList::instance().hosts();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Host &host : hosts)
            m_list->addRow({toQt(host.name), toQt(kindOf(host).describe(host))});
        m_list->addRow({tr("This computer"), {}});
        const auto shown = m_shown ? std::ranges::find(hosts, m_shown->name, &Host::name) : hosts.begin();
        if (m_shown ? !m_shown->name.empty() : !hosts.empty())
            m_list->chooseRow(static_cast<int>(shown - hosts.begin()));
    }
    m_error->setMessage(HostList::instance().error());
    showChosen();
}

void HostsPage::showChosen()
{
    const std::vector<Host> &hosts = HostList::instance().hosts();
    const int row = m_list->chosenRow();
    const Host host = row < 0 ? Host() : row < std::ssize(hosts) ? hosts[row] : Host{.name = localHost};
    const bool isOther = !m_shown || m_shown->name != host.name;
    m_shown = host;
    const bool isNew = row < 0;
    const bool isHere = host.name == localHost;
    m_title->setText(isNew ? tr("New host") : isHere ? tr("This computer") : toQt(host.name));
    m_overview->setHost(isNew || isHere ? Host() : host);
    m_use->setHidden(isNew || isHere);
    m_tpus->setHost(host);
    if (!isOther)
        return;
    m_form->setHost(isHere ? Host() : host);
    m_otherRuns->setHost(toQt(host.name));
    QWidget *const first = isNew              ? static_cast<QWidget *>(m_form)
                           : isHere           ? static_cast<QWidget *>(m_otherRuns)
                           : isCloudTpu(host) ? static_cast<QWidget *>(m_tpus)
                                              : m_overview;
    m_tabs->setCurrentWidget(first);
    m_tools->setHost(host);
    for (const auto &[tab, isShown] : std::initializer_list<std::pair<QWidget *, bool>>{
             {m_tpus, isCloudTpu(host)},
             {m_overview, !isNew && !isHere},
             {m_tools, !isNew && !isHere && !kindOf(host).worksThroughBucket(host)},
             {m_otherRuns, !isNew},
             {m_form, !isHere}})
        m_tabs->setTabVisible(m_tabs->indexOf(tab), isShown);
    m_tabs->setCurrentWidget(first);
}

} // namespace luthier
