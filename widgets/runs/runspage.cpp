#include "widgets/runs/runspage.h"

#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/runs/rundetail.h"
#include "widgets/runs/runlist.h"

#include <QSplitter>
#include <QStackedWidget>

namespace luthier {

RunsPage::RunsPage()
    : m_list(new RunList)
    , m_detail(new RunDetail)
    , m_banner(new Banner("runsError"))
    , m_stack(new QStackedWidget)
{
    auto *left = new QWidget;
    QVBoxLayout *column = makeColumn(left, 0, spacing::m);
    column->addWidget(makeHeading(tr("Runs"), 1.6));
    column->addWidget(m_list);
    auto *splitter = new QSplitter;
    splitter->setObjectName("runsSplitter");
    splitter->setHandleWidth(spacing::xl);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(m_detail);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().height() * 12, fontMetrics().height() * 40});
    m_stack->addWidget(makeEmptyState());
    m_stack->addWidget(splitter);

    QVBoxLayout *layout = makeColumn(this, spacing::xl, spacing::l);
    layout->addWidget(m_banner);
    layout->addWidget(m_stack, 1);
    connect(m_list, &RunList::currentRunChanged, this, &RunsPage::showCurrentRun);
}

QWidget *RunsPage::makeEmptyState()
{
    QPushButton *button = makeButton("emptyNewRun", tr("New run"), "new-run", "primary");
    connect(button, &QPushButton::clicked, this, &RunsPage::newRunRequested);
    auto *empty = new QWidget;
    QVBoxLayout *layout = makeColumn(empty, 0, spacing::m);
    layout->addStretch(2);
    layout->addWidget(makeHeading(tr("No runs yet"), 1.3), 0, Qt::AlignHCenter);
    layout->addWidget(makeLabel(tr("Pick a model and a dataset to start one."), "muted"), 0, Qt::AlignHCenter);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    return empty;
}

void RunsPage::setRuns(const std::vector<RunListing> &runs)
{
    m_list->setRuns(runs);
    m_stack->setCurrentIndex(runs.empty() ? 0 : 1);
    select(m_wanted);
}

void RunsPage::select(const QString &path)
{
    m_wanted = m_list->select(path) ? QString() : path;
}

void RunsPage::showError(const QString &message)
{
    m_detail->forgetRequest();
    m_banner->announce(message);
}

void RunsPage::showCurrentRun()
{
    const QString before = m_detail->path();
    m_detail->setRun(m_list->currentRun() ? *m_list->currentRun() : RunListing());
    if (m_detail->path() != before)
        Q_EMIT runShown(m_detail->path());
}

} // namespace luthier
