#include "widgets/runs/runspage.h"

#include "widgets/forms/settingwords.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/pagetabs.h"
#include "widgets/runs/historyview.h"
#include "widgets/runs/outcomecard.h"
#include "widgets/runs/queueview.h"
#include "widgets/runs/rundetail.h"
#include "widgets/runs/runlist.h"

#include <QHideEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace luthier {

RunsPage::RunsPage()
    : m_tabs(new PageTabs("runsTabs", tr("Runs")))
    , m_list(new RunList)
    , m_detail(new RunDetail)
    , m_history(new HistoryView)
    , m_queue(new QueueView)
    , m_banner(new Banner("runsError"))
    , m_watch(new QStackedWidget)
{
    auto *splitter = new QSplitter;
    splitter->setObjectName("runsSplitter");
    splitter->setHandleWidth(spacing::l);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_detail);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().height() * 12, fontMetrics().height() * 40});
    m_watch->addWidget(makeEmptyState());
    m_watch->addWidget(splitter);
    m_tabs->addView(m_watch, tr("Watch"));
    m_tabs->addView(m_history, tr("All runs"));
    m_tabs->addView(m_queue, tr("Queue"));

    QVBoxLayout *layout = makePageColumn(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_tabs, 1);

    connect(m_tabs, &PageTabs::changed, this, &RunsPage::feedView);
    connect(m_list, &RunList::currentRunChanged, this, &RunsPage::showCurrentRun);
    connect(m_list, &RunList::itemPressed, this, [this] { m_followsQueue = false; });
    connect(m_history, &HistoryView::openRequested, this, &RunsPage::select);
    connect(m_detail->outcome(), &OutcomeCard::runRequested, this, &RunsPage::select);
}

QWidget *RunsPage::makeEmptyState()
{
    QPushButton *button = makeButton("emptyNewRun", tr("New run"), "new-run", "primary");
    connect(button, &QPushButton::clicked, this, &RunsPage::newRunRequested);
    auto *empty = new QWidget;
    QVBoxLayout *layout = makeColumn(empty, 0, spacing::m);
    layout->addStretch(2);
    layout->addWidget(makeHeading(tr("No runs yet"), 1.3), 0, Qt::AlignHCenter);
    layout->addWidget(makeLabel(tr("Say what the model should learn to start one."), "muted"), 0, Qt::AlignHCenter);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    return empty;
}

void RunsPage::open(View view)
{
    m_tabs->open(std::array<QWidget *, 3>{m_watch, m_history, m_queue}.at(static_cast<size_t>(view)));
}

void RunsPage::setRuns(const SharedRuns &runs)
{
    if (m_followsQueue && !runs->empty() && (!m_runs || m_runs->empty() || m_runs->front().path != runs->front().path))
        m_wanted = QString::fromStdString(runs->front().path);
    m_runs = runs;
    feedView();
}

void RunsPage::feedView()
{
    if (m_runs && m_tabs->current() == m_history)
        m_history->setRuns(*m_runs);
    if (!m_runs || m_tabs->current() != m_watch)
        return;
    m_list->setRuns(*m_runs);
    m_watch->setCurrentIndex(m_runs->empty() ? 0 : 1);
    if (m_list->select(m_wanted))
        m_wanted.clear();
}

void RunsPage::setQueue(const Queue &queue)
{
    m_queue->setQueue(queue);
    m_tabs->rename(m_queue, queue.entries.empty() ? tr("Queue") : tr("Queue (%L1)").arg(queue.entries.size()));
}

void RunsPage::followQueue()
{
    m_followsQueue = true;
    open(m_queue->isPaused() ? View::Queue : View::Watch);
}

void RunsPage::hideEvent(QHideEvent *event)
{
    m_followsQueue &= event->spontaneous();
}

void RunsPage::select(const QString &path)
{
    m_followsQueue = false;
    m_wanted = path;
    open(View::Watch);
    feedView();
}

void RunsPage::showError(const QString &message)
{
    m_detail->forgetRequest();
    m_banner->announce(withLabels(message));
}

void RunsPage::showCurrentRun()
{
    const QString before = m_detail->path();
    m_detail->setRun(m_list->currentRun() ? *m_list->currentRun() : RunListing());
    m_detail->outcome()->setSweep(m_detail->run(), m_runs ? bestOfSweep(m_detail->run(), *m_runs) : nullptr);
    if (m_detail->path() != before)
        Q_EMIT runShown(m_detail->path());
}

} // namespace luthier
