#include "widgets/runs/runtext.h"

#include "core/base/units.h"
#include "core/services/qttext.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QStringList>

namespace luthier {
namespace {

struct RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)
};

} // namespace

QString stateText(RunState state)
{
    switch (state) {
    case RunState::Queued:
        return RunText::tr("Starting");
    case RunState::Preparing:
        return RunText::tr("Preparing");
    case RunState::Running:
        return RunText::tr("Running");
    case RunState::Stopped:
        return RunText::tr("Stopped");
    case RunState::Finished:
        return RunText::tr("Finished");
    case RunState::Failed:
        return RunText::tr("Failed");
    case RunState::Interrupted:
        return RunText::tr("Interrupted");
    case RunState::Stale:
        return RunText::tr("Out of reach");
    }
    return {};
}

QColor stateColor(RunState state)
{
    const Colors &colors = Theme::colors();
    if (isActive(state) && state != RunState::Stale)
        return colors.accent;
    return state == RunState::Finished ? colors.success : state == RunState::Failed ? colors.danger : colors.warning;
}

QString progressText(const RunStatus &status)
{
    QStringList parts;
    if (status.totalSteps > 0 && status.state != RunState::Preparing)
        parts.append(RunText::tr("Step %L1 of %L2").arg(status.step).arg(status.totalSteps));
    if (status.state == RunState::Finished && status.step < status.totalSteps)
        parts.append(RunText::tr("ended early, as evaluation stopped improving"));
    if (status.staleSince)
        parts.append(RunText::tr("no news since %1")
                         .arg(QLocale().toString(QDateTime::fromSecsSinceEpoch(qRound64(*status.staleSince)),
                                                 QLocale::ShortFormat)));
    if (status.secondsLeft)
        parts.append(RunText::tr("%1 left").arg(toQt(formatDuration(*status.secondsLeft))));
    if (!status.activity.empty())
        parts.append(toQt(status.activity));
    return parts.join(" · ");
}

} // namespace luthier
