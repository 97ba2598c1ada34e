#include "core/hosts/supervisor/hangwatch.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/recipe/settings.h"
#include "core/runs/runstatus.h"

namespace luthier {

Patience patienceWith(const Recipe &recipe, const Patience &usual)
{
    return settings::rewardsByProgram(recipe) || settings::rewardsByJudge(recipe)
               ? Patience{Patience::hours, Patience::hours, Patience::hours}
               : usual;
}

HangWatch::HangWatch(std::function<Signs()> look, const Patience &patience, Doers doers)
    : m_look(std::move(look))
    , m_limit(parseNumber(environment(hangLimitVariable).value_or("")).value_or(600))
    , m_judge(m_limit, patience, [doers] { return measureEffort(doers); })
    , m_lastLook(steadySeconds())
{
}

HangWatch HangWatch::ofEngine(const RunFolder &folder, const Recipe &recipe, int64_t nodes, Doers doers)
{
    // Another machine may be downloading, or saving.
    const Patience patience = nodes > 1 ? Patience{.starting = Patience::hours, .otherwise = 6} : Patience();
    const auto look = [folder] {
        const RunStatus status = folder.exists() ? folder.status() : RunStatus();
        return Signs{status.step, status.activity, status.state == RunState::Running && status.activity.empty()};
    };
    return {look, patienceWith(recipe, patience), doers};
}

bool HangWatch::hangs()
{
    const double now = steadySeconds();
    if (m_hangs || m_limit <= 0 || now - m_lastLook < std::min(1.0, m_limit / 20))
        return m_hangs;
    const double elapsed = now - std::exchange(m_lastLook, now);
    try {
        m_hangs = m_judge.hangs(elapsed, m_look());
    } catch (const std::exception &) {
        m_hangs = false; // files that cannot be read just now prove nothing
    }
    return m_hangs;
}

Message HangWatch::describe() const
{
    return tr("The run has made no progress for %1.", formatDuration(m_judge.quietSeconds()));
}

} // namespace luthier
