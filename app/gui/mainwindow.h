#pragma once

#include "widgets/services/draftstore.h"
#include "widgets/services/runlauncher.h"
#include "widgets/services/runmonitor.h"

#include <QMainWindow>
#include <QSettings>
#include <QString>

class QActionGroup;
class QLabel;
class QMenu;
class QStackedWidget;

namespace luthier {

class Banner;
class ComparePage;
class CudaOffer;
class DatasetsPage;
class DeployPage;
class HostsPage;
class ManualWindow;
class ModelsPage;
class NewRunPage;
class PlaygroundPage;
class RunsPage;
class Sidebar;

/// Connects the pages' wishes to the services that do the work. It owns no run: closing it changes none.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Without a recipe's file, it takes up the unsaved recipe of a window that has gone.
    explicit MainWindow(const QString &recipe = {});

    ~MainWindow() override;

    /// For installTranslation().
    static QString chosenLanguage();
    /// Whether it closed so that another could open.
    bool wantsRestart() const { return m_wantsRestart; }

    void openRecipe(const QString &path, bool isFirstRun = false);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    // In menus.cpp.
    void addMenus(Sidebar *sidebar);
    void addViewMenu(Sidebar *sidebar);
    void addLanguageMenu(QMenu *parent);
    void showManual(const QString &page);
    void showAbout();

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
    void showActivity();
    /// Calls `use` with that checkpoint, as RUN@STEP.
    void withBestCheckpoint(const RunListing &run, const std::function<void(const QString &)> &use);
    void announceChanges(const std::vector<RunListing> &runs);
    /// Says so if it cannot.
    bool storeSetting(const QString &key, const QVariant &value);
    void keepDraft();
    /// Asks first if the window has work under way.
    void endWorkThen(const std::function<void()> &action);
    void closeAnyway();
    void restart();

    QSettings m_settings;
    DraftStore m_drafts;
    RunMonitor m_monitor;
    RunLauncher m_launcher;
    BackgroundJob m_findingBest;
    size_t m_waiting = 0; ///< in the queue
    SharedRuns m_listed;  ///< null until the first listing

    QStackedWidget *m_pages = nullptr;
    QActionGroup *m_pageActions = nullptr;
    ModelsPage *m_models = nullptr;
    DatasetsPage *m_datasets = nullptr;
    NewRunPage *m_newRun = nullptr;
    RunsPage *m_runs = nullptr;
    ComparePage *m_compare = nullptr;
    PlaygroundPage *m_playground = nullptr;
    DeployPage *m_deploy = nullptr;
    HostsPage *m_hosts = nullptr;
    ManualWindow *m_manual = nullptr;
    Banner *m_error = nullptr;
    CudaOffer *m_cuda = nullptr;
    QLabel *m_activity = nullptr;
    bool m_mayCutWorkShort = false;
    bool m_wantsRestart = false;
};

} // namespace luthier
