#include "core/engine/eval/evaluator.h"

#include "core/engine/generate/choices.h"
#include "core/engine/generate/generator.h"
#include "core/engine/nn/tensorheap.h"

#include <ATen/ops/cat.h>

#include <cmath>
#include <numeric>

namespace luthier {

Evaluator::Evaluator(const ModelLocation &location, const std::string &precision, const Watcher &watcher)
    : m_watcher(watcher)
    , m_loaded(std::in_place, location, fastestCompute(precision), watcher.stopRequested)
    , m_policy(m_loaded->policy())
    , m_format(m_loaded->format())
{
    reuseFreedMemory();
    tellGpuNotices(watcher);
}

Evaluator::Evaluator(const Policy &policy, const ChatFormat &format, const Watcher &watcher)
    : m_watcher(watcher)
    , m_policy(policy)
    , m_format(format)
{
}

void Evaluator::reportAnswered(size_t done, size_t count) const
{
    m_watcher.report(static_cast<double>(done) / static_cast<double>(count),
                     tr("Answering row %1 of %2", done + 1, count));
}

std::vector<std::vector<double>> Evaluator::likelihoods(size_t count,
                                                        const std::function<TextGroup(size_t)> &groupAt) const
{
    const at::NoGradGuard noGradients;
    const int64_t budget = m_policy.decoder->compute().device.is_cpu() ? 512 : 8192;
    const bool isShared = m_policy.decoder->config().startsAreShareable();
    std::vector<std::vector<double>> results;
    while (results.size() < count) {
        m_watcher.report(static_cast<double>(results.size()) / static_cast<double>(count),
                         tr("Scoring row %1 of %2", results.size() + 1, count));
        std::vector<TextGroup> groups;
        // Questions mostly share their worked examples, so each counts by what it adds to the one before it.
        for (int64_t tokens = 0; tokens < budget && results.size() + groups.size() < count;) {
            groups.push_back(groupAt(results.size() + groups.size()));
            const auto pair = std::span(groups).last(std::min<size_t>(2, groups.size()));
            const int64_t alone = computedTokens(pair.last(1));
            if (pair.size() > 1)
                tokens += isShared ? std::max(computedTokens(pair) - computedTokens(pair.first(1)), alone / 16) : alone;
        }
        // One read for the whole batch, as each waits for the device.
        const at::Tensor scores = at::cat(scoreTexts(m_policy, groups)).cpu().to(at::kDouble);
        tellGpuNotices(m_watcher);
        const double *next = scores.const_data_ptr<double>();
        for (const TextGroup &group : groups) {
            std::vector<double> &sums = results.emplace_back();
            for (const ScoredText &text : group) {
                const double *first = std::exchange(next, next + text.scoredCount());
                if (!std::isfinite(sums.emplace_back(std::accumulate(first, next, 0.0))))
                    throw failure(tr("The model's output is not finite."), {},
                                  tr("Try --precision fp32, or an earlier checkpoint."));
            }
        }
    }
    return results;
}

std::vector<std::string> Evaluator::replies(std::span<const Prompt> prompts, int64_t maxTokens,
                                            std::span<const std::string_view> endings) const
{
    const auto endOf = [&](const std::string &text) {
        size_t end = text.size();
        for (const std::string_view ending : endings)
            end = std::min(end, text.find(ending));
        return end;
    };
    const ReplyCheck hasEnded = [&](const TokenIds &reply) {
        const std::string text = endings.empty() ? "" : m_format.replyText(reply);
        return endOf(text) < text.size();
    };
    const size_t together = m_policy.decoder->compute().device.is_cpu() ? 16 : 64;
    size_t cutCount = 0;
    std::vector<std::string> texts;
    while (texts.size() < prompts.size()) {
        reportAnswered(texts.size(), prompts.size());
        std::vector<GenerationRequest> requests;
        for (const Prompt &prompt : prompts.subspan(texts.size(), std::min(together, prompts.size() - texts.size())))
            requests.push_back({.prompt = prompt.ids,
                                .adapter = m_policy.adapter,
                                .maxTokens = maxTokens,
                                .stopIds = m_format.stopIds(),
                                .usableIds = m_format.tokenizer().size(),
                                .cacheKey = 0,
                                .images = prompt.images});
        for (const TokenIds &reply : generateAll(*m_policy.decoder, requests, m_watcher.stopRequested, hasEnded)) {
            const std::string text = m_format.replyText(reply);
            texts.push_back(text.substr(0, endOf(text)));
            cutCount += !m_format.isStop(reply.back()) && endOf(text) == text.size() ? 1 : 0;
        }
        tellGpuNotices(m_watcher);
    }
    if (cutCount > 0)
        m_watcher.tell(tr("%1 of %2 replies were cut off at %3 tokens, and judged as they stood. Allow longer "
                          "answers (--max-tokens) to let them end.",
                          cutCount, texts.size(), maxTokens));
    return texts;
}

std::vector<std::string> Evaluator::answer(const Quiz &quiz, std::span<const Prompt> prompts, int64_t maxTokens) const
{
    if (quiz.labels().empty())
        return replies(prompts, maxTokens);
    std::vector<std::string> labels;
    for (const size_t choice : likeliestChoices(m_policy, prompts, quiz.labelIds(),
                                                [&](size_t done) { reportAnswered(done, prompts.size()); }))
        labels.push_back(quiz.labels()[choice]);
    return labels;
}

} // namespace luthier
