#include "core/tasks/score/rewardprogram.h"

#include "core/base/serviceaddress.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/utf8.h"

#include "core/base/disk.h"
#include <cmath>

namespace luthier {

RewardProgram::RewardProgram(fs::path path, double timeoutSeconds, StopCheck stopRequested)
    : m_path(std::move(path))
    , m_timeoutSeconds(timeoutSeconds)
    , m_stopRequested(std::move(stopRequested))
{
    if (!fs::is_regular_file(m_path))
        throw fileError(fs::exists(m_path) ? EISDIR : ENOENT, m_path);
    if (!canExecute(m_path) && m_path.extension() != ".py")
        throw badInput(tr("This reward program cannot be run."), m_path,
                       tr("Give it a #! line, and make it executable with chmod +x."));
}

RewardProgram::~RewardProgram()
{
    if (m_process)
        end(0.5);
}

void RewardProgram::start()
{
    const bool needsPython =
        m_path.extension() == ".py" && !(canExecute(m_path) && File(m_path, File::Mode::Read).readAt(0, 2) == "#!");
    std::vector<std::string> words{fs::absolute(m_path)};
    if (needsPython)
        words.insert(words.begin(), {"python3", "-u"});
    // In a process group of its own, Ctrl+C stops the run without looking like a crash of the program.
    m_process.emplace(Launch{.words = std::move(words),
                             .variables = {{teacherKeyVariable, std::nullopt}},
                             .leadsGroup = true,
                             .watchesInput = true});
}

void RewardProgram::end(double graceSeconds)
{
    m_process->closeInput();
    sleepUnless([this] { return m_process->poll().has_value(); }, graceSeconds);
    m_process->kill();
}

Error RewardProgram::fault(const Message &problem, const Message &next) const
{
    constexpr uint64_t shownBytes = 1000;
    const std::string tail = utf8::repaired(m_process->lastErrors(shownBytes));
    return failure(trimmed(tail).empty() ? problem : tr("%1 It reported:\n%2\n", problem, trimmed(tail)), m_path, next);
}

std::string RewardProgram::exchange(std::string_view request)
{
    constexpr size_t maxAnswerBytes = 1 << 20;
    const double deadline = steadySeconds() + m_timeoutSeconds;
    const auto requirePatience = [&] {
        throwIfStopped(m_stopRequested);
        if (steadySeconds() > deadline)
            throw fault(tr("The reward program gave no answer within %1 s.", m_timeoutSeconds),
                        tr("Make it flush its output after each line, or raise reward.timeout."));
        return false;
    };
    // One line too many would shift every later score to the wrong reply. A program that has taken the first byte is
    // done with all that came before, and cannot have answered yet: what it has printed by then is no answer.
    m_process->write(request.substr(0, 1), requirePatience);
    for (bool isBusy = true; isBusy; requirePatience()) {
        isBusy = m_process->hasUnreadInput() && !m_process->poll();
        if (const std::string stray = m_process->read(isBusy ? 0.001 : 0).value_or(""); !stray.empty())
            throw fault(
                tr("The reward program printed %1, which answers no reply.", inQuotes(utf8::repaired(trimmed(stray)))),
                tr("Print anything else to standard error."));
    }
    m_process->write(request.substr(1), requirePatience);
    std::string answer;
    while (!answer.ends_with('\n') && answer.size() < maxAnswerBytes) {
        requirePatience();
        const std::optional<std::string> block = m_process->read(0.05);
        if (!block) {
            end(1);
            const int code = m_process->wait();
            const std::optional<int> signal = m_process->endingSignal();
            throw fault(signal ? tr("The reward program was ended by signal %1 before it answered.", *signal)
                               : tr("The reward program ended with exit code %1 before it answered.", code),
                        tr("It must answer every line until its input ends. Correct it, then resume the run."));
        }
        answer += *block;
    }
    return answer;
}

double RewardProgram::score(const Json &request)
{
    if (!m_process)
        start();
    const std::string line = exchange(jsonLine(request));
    const Json answer = Json::parse(line.substr(0, 65536), nullptr, false);
    const Json &value = answer.is_object() && answer.contains("reward") ? answer["reward"] : answer;
    if (!value.is_number() || !std::isfinite(value.get<float>()))
        throw fault(
            tr("The reward program answered %1, which is not a reward.", inQuotes(utf8::repaired(trimmed(line)))),
            tr("Print one line for each reply, such as 0.5 or {\"reward\": 0.5}, and anything else to standard "
               "error."));
    return value;
}

} // namespace luthier
