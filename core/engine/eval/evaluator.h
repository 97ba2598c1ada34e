#pragma once

#include "core/engine/load/loadedmodel.h"
#include "core/tasks/plan/quiz.h"

#include <span>

namespace luthier {

/// Asks a model about many rows, a few at a time, and reports its progress.
class Evaluator
{
public:
    Evaluator(const ModelLocation &location, const std::string &precision, const Watcher &watcher);
    /// For a model that is loaded already.
    Evaluator(const Policy &policy, const ChatFormat &format, const Watcher &watcher);

    /// See keepFeaturesOnDisk().
    void keepImageFeatures() const { m_loaded.value().keepImageFeatures(); }

    /// For each of `count` groups, the log-likelihood of each of its texts.
    std::vector<std::vector<double>> likelihoods(size_t count, const std::function<TextGroup(size_t)> &groupAt) const;

    /// The likeliest reply to each prompt, cut before the first of `endings`.
    std::vector<std::string> replies(std::span<const Prompt> prompts, int64_t maxTokens,
                                     std::span<const std::string_view> endings = {}) const;
    /// The same for some of a quiz's prompts, or the likeliest of its labels.
    std::vector<std::string> answer(const Quiz &quiz, std::span<const Prompt> prompts, int64_t maxTokens) const;

private:
    void reportAnswered(size_t done, size_t count) const;

    const Watcher &m_watcher;
    std::optional<LoadedModel> m_loaded;
    Policy m_policy;
    const ChatFormat &m_format;
};

} // namespace luthier
