#include "widgets/runs/rundetail.h"

#include "core/runs/diagnosis.h"
#include "core/runs/timeline.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/plots/runcharts.h"
#include "widgets/plots/textline.h"
#include "widgets/runs/batchview.h"
#include "widgets/runs/checkpointsview.h"
#include "widgets/runs/completionsview.h"
#include "widgets/runs/movedfiles.h"
#include "widgets/runs/outcomecard.h"
#include "widgets/runs/performanceview.h"
#include "widgets/runs/runtext.h"
#include "widgets/runs/samplesview.h"
#include "widgets/services/qttext.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QUrl>

#include <bit>

namespace luthier {
namespace {

constexpr int progressUnits = 1000;
constexpr qsizetype maxLogLineLength = 5000;

} // namespace

RunDetail::RunDetail()
    : m_name(makeHeading({}, 1.3))
    , m_model(new TextLine)
    , m_state(makeHeading({}))
    , m_progressText(new TextLine)
    , m_progress(new QProgressBar)
    , m_stop(makeButton("stopRun", tr("Stop"), "stop"))
    , m_save(makeButton("saveRun", tr("Save now")))
    , m_resume(makeButton("resumeRun", tr("Resume"), "play", "primary"))
    , m_try(makeButton("tryRun", tr("Try in Playground")))
    , m_error(new Banner("runError"))
    , m_warning(new Banner("runWarning"))
    , m_outcome(new OutcomeCard)
    , m_moved(new MovedFiles)
    , m_tabs(new QTabWidget)
    , m_timeline(new Table("timeline", tr("Timeline")))
    , m_charts(new RunCharts(RunCharts::Figures::Common, {}))
    , m_methodCharts(new RunCharts(RunCharts::Figures::OfTheMethod, {}))
    , m_performance(new PerformanceView)
    , m_batch(new BatchView)
    , m_completions(new CompletionsView)
    , m_samples(new SamplesView)
    , m_checkpoints(new CheckpointsView)
    , m_log(makeTextView("runLog", tr("Log")))
{
    m_state->setObjectName("runState");
    m_progressText->setObjectName("runProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setMaximum(progressUnits);
    QHBoxLayout *progress = makeRow(nullptr, 0, spacing::m);
    progress->addWidget(m_state);
    progress->addWidget(m_progressText, 1);

    m_log->setMaximumBlockCount(maxLogLines);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(makeHeader());
    layout->addLayout(progress);
    layout->addWidget(m_progress);
    layout->addWidget(m_outcome);
    layout->addWidget(m_error);
    layout->addWidget(m_warning);
    layout->addWidget(m_moved);
    layout->addWidget(makeTabs(), 1);
    connect(&Theme::instance(), &Theme::changed, this, &RunDetail::refresh);
    m_sinceLastStep.start();
}

QWidget *RunDetail::makeTabs()
{
    m_tabs->setObjectName("runTabs");
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    m_tabs->addTab(makeScroller(m_charts), tr("Charts"));
    m_tabs->addTab(makeScroller(m_methodCharts), {});
    m_tabs->addTab(m_completions, tr("Completions"));
    m_tabs->addTab(m_samples, tr("Samples"));
    m_tabs->addTab(m_checkpoints, tr("Checkpoints"));
    m_tabs->addTab(makeScroller(m_performance), tr("Performance"));
    m_tabs->addTab(m_batch, tr("Batch"));
    m_tabs->addTab(m_timeline, tr("Timeline"));
    m_tabs->addTab(m_log, tr("Log"));
    m_timeline->setColumns({tr("When"), tr("Step"), tr("What")}, {2});
    for (RunCharts *charts : {m_charts, m_methodCharts}) {
        connect(charts, &RunCharts::failed, m_error, &Banner::announce);
        connect(charts, &RunCharts::stepPicked, this, [this](qint64 step) {
            m_batch->showStep(step);
            m_tabs->setCurrentWidget(m_batch);
        });
    }
    connect(m_checkpoints, &CheckpointsView::failed, m_error, &Banner::announce);
    offerTabs();
    return m_tabs;
}

void RunDetail::offerTabs()
{
    constexpr int methodTab = 1;
    const bool hasRewards = m_methodCharts->shows("reward");
    const bool hasMargin = m_methodCharts->shows("margin");
    const bool leadsWithRewards = hasRewards && !m_tabs->isTabVisible(methodTab) && m_tabs->currentIndex() == 0;
    const int current = m_tabs->currentIndex();
    // Qt lays the tabs out again even when it is told what it knows.
    const auto offer = [this](int tab, bool isOffered) {
        if (m_tabs->isTabVisible(tab) != isOffered)
            m_tabs->setTabVisible(tab, isOffered);
    };
    if (const QString title = hasRewards  ? tr("Rewards")
                              : hasMargin ? tr("Preferences")
                                          : tr("Accuracy");
        title != m_tabs->tabText(methodTab))
        m_tabs->setTabText(methodTab, title);
    offer(methodTab, hasRewards || hasMargin || m_methodCharts->shows("accuracy"));
    offer(m_tabs->indexOf(m_completions), hasRewards);
    offer(m_tabs->indexOf(m_timeline), m_timeline->rowCount() > 0);
    offer(m_tabs->indexOf(m_samples), !m_samples->isEmpty());
    // GRPO's loss stays near zero; its reward is what tells.
    m_tabs->setCurrentIndex(leadsWithRewards ? methodTab : m_tabs->isTabVisible(current) ? current : 0);
}

QLayout *RunDetail::makeHeader()
{
    QPushButton *folder = makeButton("openFolder", {}, "folder");
    folder->setAccessibleName(tr("Open the run's folder"));
    folder->setToolTip(folder->accessibleName());
    connect(folder, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(path())); });
    connect(m_stop, &QPushButton::clicked, this, &RunDetail::requestStop);
    connect(m_save, &QPushButton::clicked, this, [this] {
        m_saving.start({"save"}, {path()});
        refresh();
    });
    connect(&m_saving, &CliJob::failed, m_error, &Banner::announce);
    connect(&m_saving, &CliJob::ended, this, &RunDetail::refresh);
    connect(m_resume, &QPushButton::clicked, this, &RunDetail::requestResume);
    connect(m_try, &QPushButton::clicked, this, [this] { Q_EMIT tryRequested(m_run); });
    QPushButton *clone = makeButton("cloneShownRun", tr("Clone"));
    clone->setToolTip(tr("Start a new recipe from this run's."));
    connect(clone, &QPushButton::clicked, this, [this] { Q_EMIT cloneRequested(path()); });

    QVBoxLayout *titles = makeColumn(nullptr, 0, 0);
    m_name->setMinimumWidth(1); // a long name is cut off rather than widening the window
    titles->addWidget(m_name);
    titles->addWidget(m_model);
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addLayout(titles, 1);
    for (QPushButton *button : {folder, clone, m_try, m_save, m_stop, m_resume})
        header->addWidget(button);
    return header;
}

QString RunDetail::path() const
{
    return toQt(m_run.path.string());
}

void RunDetail::startHistory()
{
    m_history = std::make_shared<RunHistory>();
    m_sinceLastStep.start();
    const QString name = toQt(m_run.status.name);
    for (RunCharts *charts : {m_charts, m_methodCharts})
        charts->setRuns({{name, runColor(m_run.path), m_history}});
}

void RunDetail::setRun(const RunListing &run)
{
    if (run == m_run)
        return;
    const bool isOther = run.path != m_run.path;
    if (isOther)
        m_error->setMessage({});
    // Only when it changes, as the banner also tells of requests that failed.
    if (isOther || run.status.error != m_run.status.error)
        m_error->setMessage(withLabels(shownMessage(run.status.error)));
    if (run.status.warnings != m_run.status.warnings) {
        m_warnings.clear();
        std::ranges::transform(run.status.warnings, std::back_inserter(m_warnings), shownMessage);
    }
    if (isOther) {
        m_run = run;
        startHistory();
        m_samples->addUpdate({.metricsRestarted = true});
        m_timeline->clear();
        m_timelineBytes = 0;
        offerTabs();
        m_warning->setMessage({});
        m_log->clear();
        m_stopAsked = m_resumeAsked = false;
    }
    m_stopAsked &= isActive(run.status.state);
    m_resumeAsked &= run.status == m_run.status;
    m_run = run;
    m_completions->setRun(run);
    m_checkpoints->setRun(run);
    m_batch->setRun(run);
    m_moved->setRun(run);
    showTimeline();
    refresh();
}

void RunDetail::showTimeline()
{
    if (!m_run.status.isRemote())
        return;
    std::error_code absent;
    const uintmax_t bytes = fs::file_size(m_run.path / timelineFile, absent);
    if (absent || std::exchange(m_timelineBytes, bytes) == bytes)
        return;
    m_timeline->clear();
    try {
        for (const TimelineEvent &event : readTimeline(RunFolder(m_run.path)))
            m_timeline->addRow(
                {locale().toString(QDateTime::fromSecsSinceEpoch(qRound64(event.time)), QLocale::ShortFormat),
                 locale().toString(event.step), shownMessage(event.text)});
    } catch (...) {
        m_error->announce(toQt(currentError().what()));
    }
    offerTabs();
}

void RunDetail::refresh()
{
    const RunStatus &status = m_run.status;
    const bool finished = status.state == RunState::Finished;
    m_name->setText(toQt(status.name));
    m_model->setText(status.isRemote() ? tr("On %1 · %2").arg(toQt(status.host), toQt(status.model))
                                       : toQt(status.model));
    m_state->setText(m_stopAsked ? tr("Stopping") : stateText(status));
    if (const QString style = "color: " + stateColor(status).name(); style != m_state->styleSheet())
        m_state->setStyleSheet(style);
    m_progressText->setText(status.state == RunState::Interrupted
                                ? tr("Its process ended without warning. Resume goes on from the last checkpoint.")
                                : progressText(status));
    m_progress->setValue(static_cast<int>(progressUnits * status.step / std::max<int64_t>(1, status.totalSteps)));
    QStringList notices = m_warnings;
    const std::optional<RunOutcome> outcome =
        m_run.checkpoints.empty() ? std::nullopt : RunOutcome::of(*m_history, status);
    m_outcome->setOutcome(outcome);
    m_progress->setHidden(outcome.has_value());
    if (!outcome || outcome->kind != RunOutcome::Kind::Overfitted) { // which has said it
        for (const std::string &trouble :
             findTroubles(*m_history, status, static_cast<double>(m_sinceLastStep.elapsed()) / 1000))
            notices.append(toQt(trouble));
    }
    notices.removeDuplicates();
    m_warning->setMessage(withLabels(notices.join('\n')));
    m_performance->setRun(m_run, m_history);
    // The axis of a long run grows by doubling, or its start would be a sliver.
    const uint64_t reach =
        std::min<uint64_t>(status.totalSteps, 100 * std::bit_ceil(static_cast<uint64_t>(status.step / 100 + 1)));
    for (RunCharts *charts : {m_charts, m_methodCharts})
        charts->setProgress(static_cast<double>(reach), m_run.checkpoints);
    m_save->setHidden(status.state != RunState::Running);
    m_save->setEnabled(!m_saving.isRunning());

    m_stop->setHidden(!isActive(status.state));
    m_stop->setEnabled(!m_stopAsked);
    m_resume->setHidden(isActive(status.state) || finished);
    m_resume->setEnabled(!m_resumeAsked);
    m_try->setEnabled(!m_run.checkpoints.empty());
    m_try->setToolTip(m_run.checkpoints.empty() ? tr("There is no checkpoint yet.") : QString());
    setStyleProperty(m_try, "role", finished ? "primary" : "");
}

void RunDetail::addUpdate(const RunUpdate &update)
{
    if (update.metricsRestarted)
        startHistory();
    m_history->append(*update.history);
    m_sinceLastStep.start();
    if (update.history->train.size() + update.history->eval.size() > 0) {
        m_charts->refresh();
        m_methodCharts->refresh();
    }
    refresh();
    m_samples->addUpdate(update);
    offerTabs();
    if (!update.logLines.isEmpty())
        addToLog(update.logLines);
}

void RunDetail::addToLog(QStringList lines)
{
    for (QString &line : lines) { // a command's progress bar can make one line of megabytes
        if (line.size() > maxLogLineLength)
            line = line.first(maxLogLineLength) + "…";
    }
    m_log->appendPlainText(lines.join('\n'));
}

void RunDetail::forgetRequest()
{
    m_stopAsked = m_resumeAsked = false;
    refresh();
}

void RunDetail::requestStop()
{
    if (!m_stop->isVisible() || std::exchange(m_stopAsked, true))
        return;
    refresh();
    Q_EMIT stopRequested(path());
}

void RunDetail::requestResume()
{
    if (!m_resume->isVisible() || std::exchange(m_resumeAsked, true))
        return;
    refresh();
    Q_EMIT resumeRequested(path(), m_moved->overrides());
}

} // namespace luthier
