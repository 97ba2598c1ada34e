#pragma once

#include "core/services/chatclient.h"
#include "core/services/recipechecker.h"
#include "core/services/runlauncher.h"
#include "core/services/runmonitor.h"

#include <QMainWindow>
#include <QSettings>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace luthier {

class DatasetsPage;
class EvaluatePage;
class ExportPage;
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
    void connectPlayground();
    void restoreLayout();
    void showPage(QWidget *page);
    void showRuns(const std::vector<RunListing> &runs);
    void chooseRecipeFile(bool forSaving);
    void loadRecipe(const QString &path, bool isFirstRun);
    void saveRecipe(const QString &path);

    QSettings m_settings;
    RunMonitor m_monitor;
    RunLauncher m_launcher;
    RecipeChecker m_checker;
    ChatClient m_chat;

    QStackedWidget *m_pages = nullptr;
    QActionGroup *m_pageActions = nullptr;
    ModelsPage *m_models = nullptr;
    DatasetsPage *m_datasets = nullptr;
    NewRunPage *m_newRun = nullptr;
    RunsPage *m_runs = nullptr;
    PlaygroundPage *m_playground = nullptr;
    EvaluatePage *m_evaluate = nullptr;
    ExportPage *m_export = nullptr;
    QLabel *m_activity = nullptr;
    bool m_hasListedRuns = false;
    bool m_mayCutWorkShort = false;
};

} // namespace luthier
