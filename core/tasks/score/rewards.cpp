#include "core/tasks/score/rewards.h"

#include "core/base/serviceaddress.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/tasks/score/answers.h"
#include "core/tasks/score/rewardprogram.h"
#include "core/text/tokenizer/pattern.h"

namespace luthier {
namespace {

Pattern formatPattern(const std::string &regex)
{
    try {
        return Pattern(regex);
    } catch (const Error &) {
        throw badInput(tr("%1 is not a valid regular expression.", inQuotes(regex)),
                       std::string(settings::rewardRegex.key), tr("Write it as for Python or PCRE."));
    }
}

/// For a reply whose prompt has opened its thought.
std::string withOpener(const std::string &reply)
{
    for (const ThoughtMarks &marks : thoughtMarks) {
        if (const size_t at = reply.find(marks.closer); at != reply.npos && !trimmed(reply).starts_with(marks.opener))
            return std::string(marks.opener) + (at > 0 && reply[at - 1] == '\n' ? "\n" : "") + reply;
    }
    return reply;
}

} // namespace

Rewards::Rewards(const Recipe &recipe, const Watcher &watcher, const LocalTeacherOpener &openLocal)
    : m_judgeWeight(settings::rewardsByJudge(recipe) ? recipe[settings::judgeWeight] : 0)
{
    using namespace settings;
    m_rewards = {{"final_number", recipe[finalNumberReward],
                  [](const Question &question, const Reply &reply) {
                      return hasSameFinalNumber(reply.afterThought, question.answer);
                  }},
                 {"exact_match", recipe[exactMatchReward],
                  [](const Question &question, const Reply &reply) {
                      return isExactMatch(reply.afterThought, question.answer);
                  }},
                 {"json", recipe[jsonReward],
                  [](const Question &, const Reply &reply) { return isJsonReply(reply.afterThought); }}};
    if (rewardsRegex(recipe)) {
        m_rewards.push_back({"regex", recipe[regexWeight],
                             [pattern = formatPattern(recipe[rewardRegex]),
                              seesThought = namesThought(recipe[rewardRegex])](const Question &, const Reply &reply) {
                                 return pattern.isFoundIn(seesThought ? reply.withOpener : reply.afterThought);
                             }});
    }
    if (const auto best = recipe[rewardLength]) {
        m_rewards.push_back(
            {"length", recipe[lengthWeight], [best = static_cast<double>(*best)](const Question &, const Reply &reply) {
                 const auto length = static_cast<double>(utf8::characters(reply.afterThought).size());
                 return std::min(length, best) / std::max(length, best);
             }});
    }
    if (rewardsByProgram(recipe)) {
        const auto program =
            std::make_shared<RewardProgram>(recipe[rewardProgram], recipe[rewardTimeout], watcher.stopRequested);
        m_rewards.push_back({"program", recipe[programWeight], [program](const Question &question, const Reply &reply) {
                                 return program->score({{"prompt", question.messages},
                                                        {"completion", reply.whole},
                                                        {"thought", reply.thought},
                                                        {"reply", reply.afterThought},
                                                        {"tool_calls", reply.toolCalls},
                                                        {"answer", question.answer},
                                                        {"row", question.row}});
                             }});
    }
    std::erase_if(m_rewards, [](const Reward &reward) { return reward.weight == 0; });
    if (m_judgeWeight != 0 && (openLocal || ServiceAddress::isOne(recipe[rewardJudge])))
        m_judge.emplace(openTeacher(recipe[rewardJudge], watcher, openLocal), recipe[rewardRubric], watcher);
}

std::vector<Rewards::Score> Rewards::score(std::span<const Attempt> attempts) const
{
    std::vector<Score> scores;
    std::vector<JudgedReply> toJudge;
    for (const auto &[question, reply, startsInThought] : attempts) {
        const Reply parts{readReply(reply, startsInThought, question->tools), reply,
                          startsInThought ? withOpener(reply) : reply};
        Score &score = scores.emplace_back();
        for (const Reward &reward : m_rewards) {
            const double value = reward.score(*question, parts);
            score.parts[reward.name] = value;
            score.total += reward.weight * value;
        }
        if (m_judge)
            toJudge.push_back({question->messages, readReply(question->answer).afterThought, parts.afterThought});
    }
    if (m_judgeWeight != 0)
        addMarks(attempts, toJudge, scores);
    return scores;
}

void Rewards::addMarks(std::span<const Attempt> attempts, std::span<const JudgedReply> replies,
                       std::span<Score> scores) const
{
    const std::vector<std::optional<double>> marks = m_judge.value().marks(replies);
    std::map<const Question *, std::vector<double>> ofGroup;
    std::vector<double> ofAll;
    for (size_t index = 0; index < marks.size(); ++index) {
        if (marks[index])
            ofGroup[attempts[index].question].push_back(ofAll.emplace_back(*marks[index]));
    }
    for (size_t index = 0; index < marks.size(); ++index) {
        const std::vector<double> &group = ofGroup[attempts[index].question];
        const double mark = marks[index].value_or(meanOf(group.empty() ? ofAll : group));
        scores[index].parts["judge"] = mark;
        scores[index].total += m_judgeWeight * mark;
        scores[index].isUnjudged = !marks[index];
    }
}

Json ScoredReply::toJson() const
{
    return {
        {"prompt", question.messages}, {"answer", question.answer}, {"reward", score.total}, {"rewards", score.parts}};
}

ScoredReply ScoredReply::fromJson(const Json &json)
{
    ScoredReply reply;
    reply.question.messages = json.at("prompt");
    json.at("answer").get_to(reply.question.answer);
    json.at("reward").get_to(reply.score.total);
    reply.score.parts = json.at("rewards");
    return reply;
}

std::function<void(const std::string &)> answerCheckFor(const Recipe &recipe)
{
    if (recipe[settings::finalNumberReward] != 0)
        return requireNumericAnswer;
    if (recipe[settings::exactMatchReward] != 0)
        return requireAnswer;
    return {};
}

} // namespace luthier
