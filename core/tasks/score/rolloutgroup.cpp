#include "core/tasks/score/rolloutgroup.h"

#include "core/tasks/score/statistics.h"

namespace luthier {

namespace {

using Measure = std::function<double(const Rollout &)>;

double totalOf(const Rollout &rollout)
{
    return rollout.score.total;
}

std::vector<double> valuesOf(const RolloutGroup &group, const Measure &measure)
{
    std::vector<double> values(group.size());
    std::ranges::transform(group, values.begin(), measure);
    return values;
}

} // namespace

Rollout Rollout::of(const ChatFormat &format, const TokenIds &ids, Rewards::Score score)
{
    return {ids, format.replyText(ids), !format.isStop(ids.back()), std::move(score)};
}

void setAdvantages(RolloutGroup &group, bool scalesRewards)
{
    if (hasEqualRewards(group))
        return; // the mean's rounding must not pass for a difference
    const std::vector<double> totals = valuesOf(group, totalOf);
    const double scale = scalesRewards ? spreadOf(totals) + 1e-4 : 1;
    for (Rollout &rollout : group)
        rollout.advantage = (rollout.score.total - meanOf(totals)) / scale;
}

bool hasEqualRewards(const RolloutGroup &group)
{
    return std::ranges::all_of(group, [&](const Rollout &rollout) { return totalOf(rollout) == totalOf(group[0]); });
}

MetricValues figuresOf(const std::vector<RolloutGroup> &groups)
{
    const auto average = [&](const auto &summarise, const Measure &measure) {
        double sum = 0;
        for (const RolloutGroup &group : groups)
            sum += summarise(valuesOf(group, measure));
        return sum / static_cast<double>(groups.size());
    };
    const bool hasSpread = groups[0].size() > 1;
    MetricValues figures;
    const auto addReward = [&](const std::string &suffix, const Measure &measure) {
        figures["reward" + suffix] = average(meanOf, measure);
        if (hasSpread)
            figures["reward_std" + suffix] = average(spreadOf, measure);
    };
    addReward("", totalOf);
    for (const auto &part : groups[0][0].score.parts.items())
        addReward('/' + part.key(),
                  [&](const Rollout &rollout) { return rollout.score.parts[part.key()].get<double>(); });
    figures["completion_length"] = average(meanOf, [](const Rollout &rollout) { return rollout.ids.size(); });
    figures["cut_share"] = average(meanOf, &Rollout::isCut);
    if (groups[0][0].score.parts.contains("judge"))
        figures["unjudged_share"] = average(meanOf, [](const Rollout &rollout) { return rollout.score.isUnjudged; });
    if (hasSpread)
        figures["equal_share"] =
            static_cast<double>(std::ranges::count_if(groups, hasEqualRewards)) / static_cast<double>(groups.size());
    return figures;
}

Json describeRollouts(const Example &prompt, const RolloutGroup &group)
{
    Json replies = Json::array();
    for (const Rollout &rollout : group) {
        replies.push_back({{"text", rollout.text},
                           {"reward", rollout.score.total},
                           {"rewards", rollout.score.parts},
                           {"advantage", rollout.advantage},
                           {"cut", rollout.isCut},
                           {"ids", rollout.ids}});
        if (rollout.score.isUnjudged)
            replies.back()["unjudged"] = true;
    }
    Json messages = prompt.question.messages;
    for (Json &message : messages) {
        for (size_t index = 0; hasImages(message) && index < message["images"].size(); ++index) {
            if (auto &reference = message["images"][index].get_ref<std::string &>(); reference.starts_with("data:"))
                reference.resize(reference.find(',')); // the image itself would fill the disk
        }
    }
    return {{"row", prompt.row + 1},
            {"prompt", messages},
            {"answer", prompt.question.answer},
            {"prompt_ids", prompt.ids},
            {"completions", replies}};
}

std::pair<Example, RolloutGroup> readRollouts(const Json &line)
{
    Example prompt;
    prompt.row = line.at("row").get<decltype(prompt.row)>() - 1;
    prompt.question.messages = line.at("prompt");
    line.at("answer").get_to(prompt.question.answer);
    prompt.ids = valueOr(line, "prompt_ids", TokenIds());
    RolloutGroup group;
    for (const Json &reply : line.at("completions")) {
        Rollout &rollout = group.emplace_back();
        rollout.ids = valueOr(reply, "ids", TokenIds());
        reply.at("text").get_to(rollout.text);
        reply.at("cut").get_to(rollout.isCut);
        reply.at("reward").get_to(rollout.score.total);
        rollout.score.parts = reply.at("rewards");
        rollout.score.isUnjudged = valueOr(reply, "unjudged", false);
        reply.at("advantage").get_to(rollout.advantage);
    }
    return {prompt, group};
}

} // namespace luthier
