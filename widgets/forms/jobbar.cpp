#include "widgets/forms/jobbar.h"

#include "widgets/forms/settingwords.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace luthier {

JobBar::JobBar(const QString &name, const QString &action, const char *role, const std::optional<QString> &activity)
    : m_job(this)
    , m_start(makeButton(name, action, nullptr, role))
    , m_stop(makeButton(name + "Stop", tr("Stop"), "stop"))
    , m_row(makeRow(nullptr, 0, spacing::m))
    , m_status(makeParagraph({}, "muted"))
    , m_progress(new QProgressBar)
    , m_error(new Banner(name + "Error"))
{
    if (const QString title = activity.value_or(action); !title.isEmpty())
        m_job.announceAs(QString(title).remove("…"));
    m_status->setObjectName(name + "Status");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_row->addWidget(m_status, 1);
    m_row->addWidget(m_stop, 0, Qt::AlignTop);
    m_row->addWidget(m_start, 0, Qt::AlignTop);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_error);
    layout->addLayout(m_row);
    layout->addWidget(m_progress);

    connect(m_start, &QPushButton::clicked, this, &JobBar::requested);
    connect(m_stop, &QPushButton::clicked, &m_job, &CliJob::stop);
    connect(&m_job, &CliJob::started, this, [this] {
        m_error->setMessage({});
        m_progress->setValue(0);
        showOutcome({});
        m_status->setText(tr("Starting…"));
        showState(true);
    });
    connect(&m_job, &CliJob::progressed, this, [this](double share, const QString &text) {
        m_progress->setValue(qRound(100 * share));
        m_status->setText(text);
    });
    connect(&m_job, &CliJob::failed, this, &JobBar::showError);
    connect(&m_job, &CliJob::ended, this, [this] {
        if (m_status->property("role") == "muted")
            m_status->setText(m_obstacle);
        showState(false);
    });
    showState(false);
}

void JobBar::setObstacle(const QString &reason)
{
    m_start->setEnabled(reason.isEmpty());
    if (std::exchange(m_obstacle, reason) == reason || m_job.isRunning())
        return;
    showOutcome({});
    m_status->setText(reason);
}

void JobBar::showOutcome(const QString &text)
{
    setStyleProperty(m_status, "role", text.isEmpty() ? "muted" : "");
    m_status->setText(text.trimmed());
}

void JobBar::showError(const QString &message)
{
    m_error->announce(withLabels(message));
}

void JobBar::addButton(QPushButton *button)
{
    m_other = button;
    m_row->insertWidget(1, button, 0, Qt::AlignTop);
}

void JobBar::clear()
{
    m_job.stop();
    m_error->setMessage({});
    showOutcome({});
    m_status->setText(m_obstacle);
}

void JobBar::showState(bool isRunning)
{
    // The keyboard stays here, rather than going on from the button that is hidden.
    const bool hadFocus = (isRunning ? m_start : m_stop)->hasFocus();
    m_start->setHidden(isRunning);
    if (m_other)
        m_other->setHidden(isRunning);
    m_stop->setHidden(!isRunning);
    m_progress->setHidden(!isRunning);
    if (hadFocus)
        (isRunning ? m_stop : m_start)->setFocus();
}

} // namespace luthier
