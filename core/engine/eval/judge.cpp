#include "core/engine/eval/judge.h"

#include "core/engine/generate/generator.h"

#include <cmath>

namespace luthier {

Judge::Judge(const ModelLocation &location, const std::string &precision, const Watcher &watcher)
    : m_watcher(watcher)
    , m_model(location, fastestCompute(precision), watcher.stopRequested)
{
    reuseFreedMemory();
}

std::vector<std::vector<double>> Judge::likelihoods(size_t count, const std::function<TextGroup(size_t)> &groupAt) const
{
    const at::NoGradGuard noGradients;
    const int64_t budget = m_model.decoder().compute().device.is_cpu() ? 512 : 8192;
    std::vector<std::vector<double>> results;
    while (results.size() < count) {
        m_watcher.report(static_cast<double>(results.size()) / static_cast<double>(count),
                         tr("Scoring row %1 of %2", results.size() + 1, count));
        std::vector<TextGroup> groups;
        for (int64_t tokens = 0; tokens < budget && results.size() + groups.size() < count;)
            tokens += computedTokens(groups.emplace_back(groupAt(results.size() + groups.size())));
        const std::vector<at::Tensor> scores = scoreTexts(m_model.policy(), groups);
        auto next = scores.begin();
        for (const TextGroup &group : groups) {
            for (double &sum : results.emplace_back(group.size())) {
                sum = (next++)->sum(at::kDouble).item<double>();
                if (!std::isfinite(sum))
                    throw failure(tr("The model's output is not finite."), {},
                                  tr("Try --precision fp32, or an earlier checkpoint."));
            }
        }
    }
    return results;
}

std::vector<std::string> Judge::replies(const std::vector<TokenIds> &prompts, int64_t maxTokens,
                                        std::span<const std::string_view> endings) const
{
    const ChatFormat &format = m_model.format();
    const auto endOf = [&](const std::string &text) {
        size_t end = text.size();
        for (const std::string_view ending : endings)
            end = std::min(end, text.find(ending));
        return end;
    };
    const ReplyCheck hasEnded = [&](const TokenIds &reply) {
        const std::string text = endings.empty() ? "" : format.replyText(reply);
        return endOf(text) < text.size();
    };
    constexpr size_t together = 16;
    std::vector<std::string> texts;
    while (texts.size() < prompts.size()) {
        m_watcher.report(static_cast<double>(texts.size()) / static_cast<double>(prompts.size()),
                         tr("Answering row %1 of %2", texts.size() + 1, prompts.size()));
        std::vector<GenerationRequest> requests;
        for (const TokenIds &prompt :
             std::span(prompts).subspan(texts.size(), std::min(together, prompts.size() - texts.size())))
            requests.push_back({.prompt = prompt,
                                .adapter = m_model.policy().adapter,
                                .maxTokens = maxTokens,
                                .stopIds = format.stopIds(),
                                .usableIds = format.tokenizer().size()});
        for (const TokenIds &reply : generateAll(m_model.decoder(), requests, m_watcher.stopRequested, hasEnded)) {
            const std::string text = format.replyText(reply);
            texts.push_back(text.substr(0, endOf(text)));
        }
    }
    return texts;
}

} // namespace luthier
