#include "app/gui/mainwindow.h"

#include "app/gui/cudaoffer.h"
#include "core/base/system.h"
#include "core/hosts/mirror/checkpointfetch.h"
#include "core/runs/runstatus.h"
#include "core/tasks/models/remotecheckpoint.h"
#include "widgets/compare/comparepage.h"
#include "widgets/datasets/datasetspage.h"
#include "widgets/evaluate/evaluatepage.h"
#include "widgets/export/exportpage.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/modelpicker.h"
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
#include "widgets/runs/historypage.h"
#include "widgets/runs/queuepage.h"
#include "widgets/runs/rundetail.h"
#include "widgets/runs/runspage.h"
#include "widgets/runs/runtext.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/notifier.h"
#include "widgets/services/starters.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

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
    m_pages->addWidget(m_queue = new QueuePage);
    m_pages->addWidget(m_runs = new RunsPage);
    m_pages->addWidget(m_history = new HistoryPage);
    m_pages->addWidget(m_compare = new ComparePage);
    m_pages->addWidget(m_playground = new PlaygroundPage);
    m_pages->addWidget(m_evaluate = new EvaluatePage);
    m_pages->addWidget(m_export = new ExportPage);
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
        m_newRun->setRecipe(recipe);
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
        m_newRun->startFrom(recipe, tr("Default"));
        showPage(m_newRun);
    });
    connect(checkpoints, &CheckpointsView::evaluateRequested, this, [this](const QString &model) {
        showPage(m_evaluate);
        m_evaluate->model()->choose(model);
    });
    connect(checkpoints, &CheckpointsView::exportRequested, this, [this](const QString &model) {
        showPage(m_export);
        m_export->choose(model);
    });
}

void MainWindow::connectNewRun()
{
    connect(m_newRun, &NewRunPage::draftChanged, &m_drafts, [this] { keepDraft(); });
    connect(&m_drafts, &DraftStore::failed, m_error, &Banner::announce);
    connect(m_newRun, &NewRunPage::queueRequested, &m_launcher, &RunLauncher::enqueue);
    connect(&m_launcher, &RunLauncher::queued, this, [this] {
        m_newRun->markStarted();
        m_monitor.refresh();
        showPage(m_queue);
    });
    connect(m_playground, &PlaygroundPage::trainOnVotesRequested, this, [this](const QString &path) {
        Recipe recipe;
        recipe.set(settings::method, "dpo");
        recipe.set(settings::trainData, path.toStdString());
        m_newRun->startFrom(recipe, tr("Default"));
        showPage(m_newRun);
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
    connect(detail, &RunDetail::tryRequested, this, [this](const RunListing &run) {
        showPage(m_playground);
        m_playground->compareWithBase(run);
    });
    connect(&m_monitor, &RunMonitor::queueChanged, m_queue, &QueuePage::setQueue);
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::feedPage);
}

void MainWindow::connectHistory()
{
    const auto clone = [this](const QString &path) {
        showPage(m_newRun);
        m_newRun->cloneRun(path);
    };
    connect(m_runs->detail(), &RunDetail::cloneRequested, this, clone);
    connect(m_history, &HistoryPage::cloneRequested, this, clone);
    connect(m_history, &HistoryPage::runsEdited, &m_monitor, &RunMonitor::refresh);
    connect(m_history, &HistoryPage::openRequested, this, [this](const QString &path) {
        m_runs->select(path);
        showPage(m_runs);
    });
    connect(m_history, &HistoryPage::compareRequested, this, [this](const std::vector<RunListing> &runs) {
        showPage(m_compare);
        m_compare->compare(runs);
    });
}

void MainWindow::feedPage()
{
    const QWidget *page = m_pages->currentWidget();
    if (!m_listed)
        return;
    if (page == m_runs)
        m_runs->setRuns(*m_listed);
    else if (page == m_history)
        m_history->setRuns(*m_listed);
    else if (page == m_compare)
        m_compare->setRuns(*m_listed);
    else if (page == m_playground)
        m_playground->setRuns(*m_listed);
    else if (page == m_evaluate)
        m_evaluate->model()->setRuns(*m_listed);
    else if (page == m_export)
        m_export->setRuns(*m_listed);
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
    if (!m_listed && runs->empty() && !m_newRun->isEdited() && !m_newRun->recipe().isGiven(settings::trainData))
        m_newRun->open(firstRunRecipe(), true);
    if (m_listed)
        announceChanges(*runs);
    m_listed = runs;
    feedPage();

    QStringList active;
    for (const RunListing &run : *runs) {
        if (run.status.state == RunState::Stale && run.status.activity.empty()) // a mirror would give a reason
            m_launcher.wakeMirrors();
        if (isActive(run.status.state))
            active.append(tr("%1: %2").arg(toQt(run.status.name), progressText(run.status)));
    }
    m_activity->setText(active.isEmpty() ? tr("Nothing is running") : active.join("     "));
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
    const auto stored = std::ranges::find(pages, m_settings.value("page").toString(), &QAction::objectName);
    showPage(stored == pages.end() ? m_newRun : m_pages->widget(static_cast<int>(stored - pages.begin())));
    m_settings.remove("page"); // until the window closes: after a crash, the next one opens where the draft is
}

void MainWindow::endWorkThen(const std::function<void()> &action)
{
    if (!hasWorkUnderWay())
        return action();
    askFirst(
        this,
        tr("An evaluation, comparison, export, transfer or server is under way, and closing stops it. Training runs "
           "go on."),
        tr("Close"), action);
}

bool MainWindow::hasWorkUnderWay() const
{
    return std::ranges::any_of(findChildren<JobBar *>(), [](JobBar *bar) { return bar->job().isRunning(); });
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
    if (!m_mayCutWorkShort && hasWorkUnderWay()) {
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
