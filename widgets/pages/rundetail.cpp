#include "widgets/pages/rundetail.h"

#include "core/services/qttext.h"
#include "widgets/pages/runtext.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/plots/runcharts.h"

#include <QDesktopServices>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSplitter>
#include <QUrl>

namespace luthier {
namespace {

constexpr int maxLogLines = 5000;
constexpr int progressUnits = 1000;

} // namespace

RunDetail::RunDetail()
    : m_name(makeHeading({}, 1.3))
    , m_model(makeLabel({}, "muted"))
    , m_state(makeHeading({}))
    , m_progressText(makeLabel({}, "muted"))
    , m_progress(new QProgressBar)
    , m_stop(makeButton("stopRun", tr("Stop"), "stop"))
    , m_resume(makeButton("resumeRun", tr("Resume"), "play", "primary"))
    , m_try(makeButton("tryRun", tr("Try in Playground")))
    , m_error(new Banner("runError"))
    , m_charts(new RunCharts)
    , m_log(new QPlainTextEdit)
{
    m_state->setObjectName("runState");
    m_progressText->setObjectName("runProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setMaximum(progressUnits);
    QHBoxLayout *progress = makeRow(nullptr, 0, spacing::m);
    progress->addWidget(m_state);
    progress->addWidget(m_progressText, 1);

    m_log->setObjectName("runLog");
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(maxLogLines);
    m_log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("logSplitter");
    splitter->setHandleWidth(spacing::m);
    splitter->addWidget(m_charts);
    splitter->addWidget(m_log);
    splitter->setSizes({4000, 1000});

    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addLayout(makeHeader());
    layout->addLayout(progress);
    layout->addWidget(m_progress);
    layout->addSpacing(spacing::xs);
    layout->addWidget(m_error);
    layout->addWidget(splitter, 1);
    connect(&Theme::instance(), &Theme::changed, this, &RunDetail::refresh);
}

QLayout *RunDetail::makeHeader()
{
    QPushButton *folder = makeButton("openFolder", {}, "folder");
    folder->setAccessibleName(tr("Open the run's folder"));
    folder->setToolTip(folder->accessibleName());
    connect(folder, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(path())); });
    connect(m_stop, &QPushButton::clicked, this, &RunDetail::requestStop);
    connect(m_resume, &QPushButton::clicked, this, &RunDetail::requestResume);
    connect(m_try, &QPushButton::clicked, this, [this] { Q_EMIT tryRequested(path()); });

    QVBoxLayout *titles = makeColumn(nullptr, 0, 0);
    for (QLabel *label : {m_name, m_model, m_progressText})
        label->setMinimumWidth(1); // long text is cut off rather than widening the window
    titles->addWidget(m_name);
    titles->addWidget(m_model);
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addLayout(titles, 1);
    for (QPushButton *button : {folder, m_try, m_stop, m_resume})
        header->addWidget(button);
    return header;
}

QString RunDetail::path() const
{
    return toQt(m_run.path.string());
}

void RunDetail::setRun(const RunListing &run)
{
    if (run.path != m_run.path) {
        m_charts->reset(runColor(toQt(run.status.name)));
        m_log->clear();
        m_error->setMessage({});
        m_stopAsked = m_resumeAsked = false;
    }
    m_stopAsked &= isActive(run.status.state);
    m_resumeAsked &= run.status == m_run.status;
    m_run = run;
    refresh();
}

void RunDetail::refresh()
{
    const RunStatus &status = m_run.status;
    const bool finished = status.state == RunState::Finished;
    m_name->setText(toQt(status.name));
    m_model->setText(toQt(status.model));
    m_state->setText(m_stopAsked ? tr("Stopping") : stateText(status.state));
    m_state->setStyleSheet("color: " + stateColor(status.state).name());
    m_progressText->setText(status.state == RunState::Interrupted
                                ? tr("Its process ended without warning. Resume goes on from the last checkpoint.")
                                : progressText(status));
    m_progress->setValue(static_cast<int>(progressUnits * status.step / std::max<int64_t>(1, status.totalSteps)));
    m_error->setMessage(toQt(status.error));
    m_charts->setTotalSteps(static_cast<double>(status.totalSteps));

    m_stop->setHidden(!isActive(status.state));
    m_stop->setEnabled(!m_stopAsked);
    m_resume->setHidden(isActive(status.state) || finished);
    m_resume->setEnabled(!m_resumeAsked);
    m_try->setEnabled(!m_run.checkpoints.empty());
    m_try->setToolTip(m_run.checkpoints.empty() ? tr("There is no checkpoint yet.") : QString());
    setStyleProperty(m_try, "role", finished ? "primary" : "");
}

void RunDetail::addNews(const RunNews &news)
{
    m_charts->addNews(news);
    if (!news.logLines.isEmpty())
        m_log->appendPlainText(news.logLines.last(std::min<qsizetype>(news.logLines.size(), maxLogLines)).join('\n'));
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
    Q_EMIT resumeRequested(path());
}

} // namespace luthier
