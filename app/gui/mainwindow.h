#pragma once

#include "core/services/runlauncher.h"
#include "core/services/runmonitor.h"

#include <QMainWindow>
#include <QSettings>
#include <QString>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace luthier {

class ComparePage;
class DatasetsPage;
class EvaluatePage;
class ExportPage;
class HistoryPage;
class HostsPage;
class ModelsPage;
class NewRunPage;
class PlaygroundPage;
class QueuePage;
class RunsPage;
class Sidebar;

/// Connects the pages' wishes to the services that do the work. It owns no run: closing it changes none.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    void openRecipe(const QString &path, bool isFirstRun = false);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addMenus(Sidebar *sidebar);
    void addViewMenu(Sidebar *sidebar);
    void connectSources();
    void connectCheckpoints();
    void connectNewRun();
    void connectRuns();
    void connectHistory();
    void restoreLayout();
    void showPage(QWidget *page);
    void showStartedRun(const QString &path);
    void showRuns(const SharedRuns &runs);
    /// Only the page that is shown is kept up to date.
    void feedPage();
    void announceChanges(const std::vector<RunListing> &runs);

    QSettings m_settings;
    RunMonitor m_monitor;
    RunLauncher m_launcher;
    SharedRuns m_listed; ///< null until the first listing

    QStackedWidget *m_pages = nullptr;
    QActionGroup *m_pageActions = nullptr;
    ModelsPage *m_models = nullptr;
    DatasetsPage *m_datasets = nullptr;
    NewRunPage *m_newRun = nullptr;
    QueuePage *m_queue = nullptr;
    RunsPage *m_runs = nullptr;
    HistoryPage *m_history = nullptr;
    ComparePage *m_compare = nullptr;
    PlaygroundPage *m_playground = nullptr;
    EvaluatePage *m_evaluate = nullptr;
    ExportPage *m_export = nullptr;
    HostsPage *m_hosts = nullptr;
    QLabel *m_activity = nullptr;
    bool m_mayCutWorkShort = false;
};

} // namespace luthier
