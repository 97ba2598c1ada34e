#pragma once

#include "core/runs/queue.h"
#include "widgets/services/runmonitor.h"

#include <QWidget>

class QStackedWidget;

namespace luthier {

class Banner;
class HistoryView;
class PageTabs;
class QueueView;
class RunDetail;
class RunList;

/// One run in detail, all of them in a table, and those that wait.
class RunsPage : public QWidget
{
    Q_OBJECT

public:
    enum class View { Watch, History, Queue };

    RunsPage();

    RunDetail *detail() const { return m_detail; }
    HistoryView *history() const { return m_history; }

    void open(View view);
    void setRuns(const SharedRuns &runs);
    void setQueue(const Queue &queue);
    /// As soon as it is listed.
    void select(const QString &path);
    /// Shows each run that the queue starts, until the user chooses one or leaves the page.
    void followQueue();
    void showError(const QString &message);

Q_SIGNALS:
    void runShown(const QString &path);
    void newRunRequested();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeEmptyState();
    void feedView();
    void showCurrentRun();

    PageTabs *m_tabs;
    RunList *m_list;
    RunDetail *m_detail;
    HistoryView *m_history;
    QueueView *m_queue;
    Banner *m_banner;
    QStackedWidget *m_watch;
    SharedRuns m_runs;
    QString m_wanted;
    bool m_followsQueue = false;
};

} // namespace luthier
