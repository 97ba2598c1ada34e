#pragma once

#include "core/runs/runfolder.h"

#include <QWidget>

class QStackedWidget;

namespace luthier {

class Banner;
class RunDetail;
class RunList;

class RunsPage : public QWidget
{
    Q_OBJECT

public:
    RunsPage();

    RunDetail *detail() const { return m_detail; }
    void setRuns(const std::vector<RunListing> &runs);
    /// As soon as it is listed.
    void select(const QString &path);
    void showError(const QString &message);

Q_SIGNALS:
    void runShown(const QString &path);
    void newRunRequested();

private:
    QWidget *makeEmptyState();
    void showCurrentRun();

    RunList *m_list;
    RunDetail *m_detail;
    Banner *m_banner;
    QStackedWidget *m_stack;
    QString m_wanted;
};

} // namespace luthier
