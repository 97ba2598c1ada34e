#include "core/tasks/plan/chatchoice.h"

namespace luthier {

std::shared_ptr<const ChatFormat> withChatSettings(const ChatFormat &format, const Recipe &recipe)
{
    ChatOptions options = format.options();
    options.isThinkingChosen = false;
    const SettingInfo *setting = &settings::thinking;
    try {
        if (const std::optional<bool> thinks = thinkingNamed(recipe[settings::thinking]))
            format.chooseThinking(options, *thinks);
        setting = &settings::templateVariables;
        format.setVariables(options, templateVariablesOf(recipe[settings::templateVariables]));
        setting = &settings::systemPrompt;
        if (const std::string system = recipe[settings::systemPrompt]; !system.empty() || !options.system.empty())
            format.setSystem(options, setting->isWord(system) ? "" : system.empty() ? options.system : system);
        setting = &settings::maxImageTokens;
        const std::optional<int64_t> imageTokens = recipe[settings::maxImageTokens];
        const ChatFormat chosen = format.with(std::move(options));
        return std::make_shared<const ChatFormat>(imageTokens ? chosen.withImageLimit(*imageTokens) : chosen);
    } catch (const Error &error) {
        throw error.at(std::string(setting->key));
    }
}

std::shared_ptr<const ChatFormat> chatFormatAfter(const DataPlan &data, const NoticeSink &notice)
{
    size_t with = 0;
    size_t without = 0;
    for (const PlannedDataset &planned : std::span(data.datasets).first(data.trainRows.size())) {
        for (const RowSummary &row : planned.rows) {
            with += row.issues.isUsable() && row.issues.has(RowIssue::WithThought) ? 1 : 0;
            without += row.issues.isUsable() && row.issues.has(RowIssue::WithoutThought) ? 1 : 0;
        }
    }
    const ChatFormat &format = *data.format;
    ChatOptions options = format.options();
    if (!options.isThinkingChosen && format.alwaysThinks() && without > 0)
        notice(tr("This model always thinks, and %1 rows have no thought. It learns their answers and goes on "
                  "thinking. To teach it to leave its thoughts empty, set model.thinking to on.",
                  without));
    if (options.isThinkingChosen || !format.hasThinkingSwitch() || with + without == 0)
        return data.format;
    options.thinks = with >= without;
    notice(tr(with >= without
                  ? trLater("%1 of %2 rows have a thought, so the trained model thinks by default.")
                  : trLater("%1 of %2 rows have a thought, so the trained model does not think by default."),
              with, with + without));
    return std::make_shared<const ChatFormat>(format.with(std::move(options)));
}

} // namespace luthier
