#include "app/gui/mainwindow.h"

#include "app/gui/cudaoffer.h"
#include "core/base/system.h"
#include "core/hosts/mirror/checkpointfetch.h"
#include "core/runs/runstatus.h"
#include "core/tasks/models/remotecheckpoint.h"
#include "widgets/compare/comparepage.h"
#include "widgets/datasets/datasetspage.h"
#include "widgets/deploy/deploypage.h"
#include "widgets/forms/programquestion.h"
#include "widgets/hosts/hostspage.h"
#include "widgets/hosts/sshasker.h"
#include "widgets/models/modelspage.h"
#include "widgets/newrun/newrunpage.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/sidebar.h"
#include "widgets/playground/playgroundpage.h"
#include "widgets/runs/checkpointsview.h"
#include "widgets/runs/historyview.h"
#include "widgets/runs/outcomecard.h"
#include "widgets/runs/rundetail.h"
#include "widgets/runs/runspage.h"
#include "widgets/runs/runtext.h"
#include "widgets/services/activities.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/modeloffers.h"
#include "widgets/services/notifier.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

#include <ranges>
#include <set>

namespace luthier {
namespace {

QString windowSettingsFile()
{
    return toQt((configHome() / "window.ini").string());
}

} // namespace

MainWindow::MainWindow(const QString &recipe)
    : m_settings(windowSettingsFile(), QSettings::IniFormat)
{
    Theme &theme = Theme::instance();
    setWindowIcon(themedIcon("luthier", &Colors::accent));
    new SshAsker(this);
    setCheckpointFetcher(fetchCheckpoint);
    HostList::instance().reload();
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_models = new ModelsPage);
    m_pages->addWidget(m_datasets = new DatasetsPage);
    m_pages->addWidget(m_newRun = new NewRunPage);
    m_pages->addWidget(m_runs = new RunsPage);
    m_pages->addWidget(m_compare = new ComparePage);
    m_pages->addWidget(m_playground = new PlaygroundPage);
    m_pages->addWidget(m_deploy = new DeployPage);
    m_pages->addWidget(m_hosts = new HostsPage);
    auto *sidebar = new Sidebar;
    setCentralWidget(new QWidget);
    QHBoxLayout *layout = makeRow(centralWidget(), 0, 0);
    layout->addWidget(sidebar);
    QVBoxLayout *column = makeColumn(nullptr, 0, 0);
    layout->addLayout(column, 1);
    column->addWidget(m_error = new Banner("windowError"));
    column->addWidget(m_cuda = new CudaOffer(m_settings));
    column->addWidget(m_pages, 1);

    m_activity = makeLabel({}, "muted");
    m_activity->setObjectName("activity");
    m_activity->setIndent(spacing::m);
    m_activity->setMinimumWidth(1);
    statusBar()->addWidget(m_activity, 1);
    statusBar()->setSizeGripEnabled(false);

    connect(&Activities::instance(), &Activities::changed, m_activity, [this] { showActivity(); });
    addMenus(sidebar);
    connectSources();
    connectNewRun();
    connectRuns();
    connectCheckpoints();
    connectHistory();
    // Last, as under a style sheet Qt styles a widget again each time that it or a parent joins a layout.
    theme.setMode(static_cast<Theme::Mode>(std::clamp(m_settings.value("theme").toInt(), 0, 2)));
    restoreLayout();
    if (!recipe.isEmpty())
        openRecipe(recipe);
    else if (const std::optional<RecipeDraft> draft = m_drafts.adoptOrphan())
        m_newRun->restore(*draft);
}

MainWindow::~MainWindow()
{
    Activities::instance().disconnect(m_activity); // the pages end their work as they go
}

QString MainWindow::chosenLanguage()
{
    return QSettings(windowSettingsFile(), QSettings::IniFormat).value("language").toString();
}

bool MainWindow::storeSetting(const QString &key, const QVariant &value)
{
    m_settings.setValue(key, value);
    // Another object, as one that has failed goes on saying so.
    QSettings stored(windowSettingsFile(), QSettings::IniFormat);
    stored.sync();
    if (stored.status() != QSettings::AccessError)
        return true;
    m_error->announce(tr("Your choice could not be stored in %1. Check that folder's permissions and the disk's space.")
                          .arg(stored.fileName()));
    return false;
}

void MainWindow::keepDraft()
{
    m_drafts.keep(m_wantsRestart || m_newRun->isEdited() ? std::optional(m_newRun->draft()) : std::nullopt);
}

void MainWindow::connectSources()
{
    connect(m_models, &ModelsPage::trainRequested, this, [this](const QString &model) {
        Recipe recipe = m_newRun->recipe();
        recipe.set(settings::modelId, model.toStdString());
        recipe.set(settings::modelRevision, {});
        m_newRun->setRecipe(recipe);
        showPage(m_newRun);
    });
    connect(m_datasets, &DatasetsPage::useRequested, this, [this](const Recipe &recipe) {
        m_newRun->takeData(recipe);
        showPage(m_newRun);
    });
    connect(m_pages, &QStackedWidget::currentChanged, this, [this] {
        if (m_pages->currentWidget() == m_datasets)
            m_datasets->follow(m_newRun->recipe());
    });
}

void MainWindow::connectCheckpoints()
{
    const CheckpointsView *checkpoints = m_runs->detail()->checkpoints();
    connect(checkpoints, &CheckpointsView::trainRequested, this, [this](const QString &model) {
        Recipe recipe;
        recipe.set(settings::modelId, model.toStdString());
        m_newRun->startOver();
        m_newRun->setRecipe(recipe);
        showPage(m_newRun);
    });
    connect(checkpoints, &CheckpointsView::evaluateRequested, this, [this](const QString &model) {
        showPage(m_compare);
        m_compare->setModels({model});
    });
    const auto deploy = [this](const QString &model) {
        showPage(m_deploy);
        m_deploy->choose(model);
    };
    connect(checkpoints, &CheckpointsView::deployRequested, this, deploy);

    const RunDetail *detail = m_runs->detail();
    connect(detail->outcome(), &OutcomeCard::deployRequested, this,
            [=, this] { withBestCheckpoint(detail->run(), deploy); });
    const auto withBaseAndBest = [this](const RunListing &run, const std::function<void(const QStringList &)> &use) {
        withBestCheckpoint(
            run, [use, base = toQt(RunFolder(run.path).reference(0))](const QString &best) { use({base, best}); });
    };
    connect(detail->outcome(), &OutcomeCard::compareRequested, this, [=, this] {
        withBaseAndBest(detail->run(), [this](const QStringList &models) {
            showPage(m_compare);
            m_compare->compareOnHeldOutRows(models);
        });
    });
    connect(detail, &RunDetail::tryRequested, this, [=, this](const RunListing &run) {
        withBaseAndBest(run, [this](const QStringList &models) {
            showPage(m_playground);
            m_playground->setModels(models);
        });
    });
}

void MainWindow::withBestCheckpoint(const RunListing &run, const std::function<void(const QString &)> &use)
{
    m_findingBest.start([run](const StopCheck &) { return toQt(RunFolder(run.path).reference(bestStepOf(run))); }, use,
                        [this](const QString &message) { m_runs->showError(message); });
}

void MainWindow::connectNewRun()
{
    connect(m_newRun, &NewRunPage::draftChanged, &m_drafts, [this] { keepDraft(); });
    connect(&m_drafts, &DraftStore::failed, m_error, &Banner::announce);
    connect(m_newRun, &NewRunPage::queueRequested, &m_launcher, &RunLauncher::enqueue);
    connect(&m_launcher, &RunLauncher::queued, this, [this] {
        m_newRun->markStarted();
        m_monitor.refresh();
        showPage(m_runs);
        m_runs->followQueue();
    });
    connect(m_playground, &PlaygroundPage::trainRequested, this, [this](const Recipe &recipe) {
        m_newRun->startGuided(recipe);
        showPage(m_newRun);
    });
    connect(m_newRun, &NewRunPage::newHostRequested, this, [this] {
        showPage(m_hosts);
        m_hosts->addHost();
    });
    connect(m_hosts, &HostsPage::useRequested, this, [this](const QString &host) {
        showPage(m_newRun);
        m_newRun->chooseHost(host);
    });
    connect(m_newRun, &NewRunPage::startRequested, &m_launcher, &RunLauncher::start);
    connect(&m_launcher, &RunLauncher::startFailed, m_newRun, &NewRunPage::markNotStarted);
    connect(&m_launcher, &RunLauncher::started, m_newRun, &NewRunPage::markStarted);
    connect(&m_launcher, &RunLauncher::started, this, &MainWindow::showStartedRun);
    connect(m_hosts, &HostsPage::runStarted, this, &MainWindow::showStartedRun);
    connect(m_pages, &QStackedWidget::currentChanged, &HostList::instance(), &HostList::reload);
}

void MainWindow::showStartedRun(const QString &path)
{
    m_runs->select(path);
    m_monitor.refresh();
    showPage(m_runs);
}

void MainWindow::connectRuns()
{
    RunDetail *detail = m_runs->detail();
    connect(&m_monitor, &RunMonitor::runsChanged, this, &MainWindow::showRuns);
    connect(&m_monitor, &RunMonitor::updateArrived, detail, &RunDetail::addUpdate);
    connect(&m_monitor, &RunMonitor::failed, m_runs, &RunsPage::showError);
    connect(m_runs, &RunsPage::runShown, &m_monitor, &RunMonitor::follow);
    connect(m_runs, &RunsPage::newRunRequested, this, [this] { showPage(m_newRun); });
    connect(detail, &RunDetail::stopRequested, &m_launcher, &RunLauncher::stop);
    connect(detail, &RunDetail::resumeRequested, this, [this](const QString &path, const QStringList &overrides) {
        askAboutProgramOf(
            this, path, [this, path, overrides] { m_launcher.resume(path, overrides); },
            [this](const QString &message) { m_runs->showError(message); });
    });
    connect(&m_launcher, &RunLauncher::controlDone, &m_monitor, &RunMonitor::refresh);
    connect(&m_launcher, &RunLauncher::controlFailed, m_runs, &RunsPage::showError);
    connect(&m_monitor, &RunMonitor::queueChanged, this, [this](const Queue &queue) {
        m_runs->setQueue(queue);
        m_waiting = queue.isPaused ? 0 : std::ranges::count(queue.entries, "", &QueueEntry::run);
        showActivity();
    });
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::feedPage);
}

void MainWindow::connectHistory()
{
    const auto clone = [this](const QString &path) {
        showPage(m_newRun);
        m_newRun->cloneRun(path);
    };
    connect(m_runs->detail(), &RunDetail::cloneRequested, this, clone);
    const HistoryView *history = m_runs->history();
    connect(history, &HistoryView::cloneRequested, this, clone);
    connect(history, &HistoryView::runsEdited, &m_monitor, &RunMonitor::refresh);
    connect(history, &HistoryView::compareRequested, this, [this](const std::vector<RunListing> &runs) {
        m_findingBest.start(
            [runs](const StopCheck &) {
                QStringList models;
                if (runs.size() == 1)
                    models.append(toQt(RunFolder(runs[0].path).reference(0)));
                for (const RunListing &run : runs)
                    models.append(toQt(run.checkpoints.empty() ? run.path.string()
                                                               : RunFolder(run.path).reference(bestStepOf(run))));
                return models;
            },
            [this](const QStringList &models) {
                showPage(m_compare);
                m_compare->setModels(models);
            },
            [this](const QString &message) { m_runs->showError(message); });
    });
}

void MainWindow::feedPage()
{
    const QWidget *page = m_pages->currentWidget();
    if (!m_listed)
        return;
    if (page == m_runs)
        m_runs->setRuns(m_listed);
    else if (page == m_compare)
        m_compare->setRuns(*m_listed);
    else if (page == m_playground)
        m_playground->setRuns(*m_listed);
    else if (page == m_deploy)
        m_deploy->setRuns(*m_listed);
}

void MainWindow::announceChanges(const std::vector<RunListing> &runs)
{
    std::set<std::string> wereActive;
    for (const RunListing &run : *m_listed) {
        if (isActive(run.status.state))
            wereActive.insert(run.path);
    }
    for (const RunListing &run : runs) {
        const RunStatus &status = run.status;
        if (isActive(status.state) == wereActive.contains(run.path.native()))
            continue;
        if (isActive(status.state)) {
            if (!status.isRemote())
                m_playground->unload();
        } else if (status.state != RunState::Stopped) { // which the user asked for
            notifyDesktop(tr("%1: %2").arg(toQt(status.name), stateText(status)),
                          status.error.empty() ? progressText(status) : shownMessage(status.error));
            QApplication::alert(this);
        }
    }
}

void MainWindow::showRuns(const SharedRuns &runs)
{
    for (const RunListing &run : *runs | std::views::reverse) {
        runColor(run.path); // by age, so that they have the same colours in the next window
        if (run.status.state == RunState::Stale && run.status.activity.empty()) // a mirror would give a reason
            m_launcher.wakeMirrors();
    }
    if (m_listed)
        announceChanges(*runs);
    m_listed = runs;
    feedPage();
    showActivity();
}

void MainWindow::showActivity()
{
    if (!m_listed)
        return;
    QStringList parts;
    bool isIdle = m_waiting == 0;
    for (const RunListing &run : *m_listed) {
        isIdle &= !run.status.isActiveHere();
        if (isActive(run.status.state))
            parts.append(tr("%1: %2").arg(toQt(run.status.name), progressText(run.status)));
    }
    if (m_waiting > 0)
        parts.append(tr("Waiting in the queue: %L1").arg(m_waiting));
    const QStringList own = Activities::instance().texts();
    parts += own;
    m_activity->setText(parts.isEmpty() ? tr("Nothing is running") : parts.join("     "));
    m_newRun->setIdle(isIdle && own.isEmpty());
}

void MainWindow::showPage(QWidget *page)
{
    m_pageActions->actions().at(m_pages->indexOf(page))->trigger();
}

void MainWindow::openRecipe(const QString &path, bool isFirstRun)
{
    showPage(m_newRun);
    m_newRun->open(path, isFirstRun);
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_settings.value("geometry").toByteArray()))
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() * 0.95));
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(m_settings.value(splitter->objectName()).toByteArray());
    const QList<QAction *> pages = m_pageActions->actions();
    QString name = m_settings.value("page").toString();
    // An earlier release had these as pages of their own.
    if (name == "historyPage" || name == "queuePage")
        m_runs->open(name == "queuePage" ? RunsPage::View::Queue : RunsPage::View::History);
    name = QMap<QString, QString>{{"historyPage", "runsPage"},
                                  {"queuePage", "runsPage"},
                                  {"evaluatePage", "comparePage"},
                                  {"exportPage", "deployPage"}}
               .value(name, name);
    const auto stored = std::ranges::find(pages, name, &QAction::objectName);
    showPage(stored == pages.end() ? m_newRun : m_pages->widget(static_cast<int>(stored - pages.begin())));
    m_settings.remove("page"); // until the window closes: after a crash, the next one opens where the draft is
}

void MainWindow::endWorkThen(const std::function<void()> &action)
{
    if (!Activities::instance().wouldLoseWork())
        return action();
    askFirst(
        this,
        tr("An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs "
           "go on."),
        tr("Close"), action);
}

void MainWindow::closeAnyway()
{
    m_mayCutWorkShort = true;
    QTimer::singleShot(0, this, &QWidget::close);
}

void MainWindow::restart()
{
    m_wantsRestart = true;
    keepDraft();
    if (m_drafts.flush())
        return closeAnyway();
    m_wantsRestart = false;
    m_error->announce(tr("The recipe could not be kept for the next window. Save it, then open Luthier again."));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayCutWorkShort && Activities::instance().wouldLoseWork()) {
        endWorkThen([this] { closeAnyway(); });
        return event->ignore();
    }
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("page", m_pageActions->checkedAction()->objectName());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        m_settings.setValue(splitter->objectName(), splitter->saveState());
    QMainWindow::closeEvent(event);
}

} // namespace luthier
