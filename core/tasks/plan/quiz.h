#pragma once

#include "core/tasks/plan/dataplan.h"
#include "core/tasks/score/results.h"

namespace luthier {

/// The labels that the training rows of some data answer with; none if their replies are not labels.
std::vector<std::string> labelsTrainedBy(const DataPlan &data, const NoticeSink &notice);

/// The tokens that a model gets for an answer, unless it is given more.
constexpr int64_t usualAnswerTokens = 256;

struct QuizRequest {
    std::string score; ///< auto, final_number, exact_match, label, or judge, which leaves the verdicts to a Judge
    /// What a run has trained this model to answer with, or else the model that it is compared with.
    std::vector<std::string> labelsOfRun;
    bool isOwnRun = false;
    std::optional<bool> tellsLabels; ///< by default, unless the model was trained on them
};

/// Rows as questions, and the way to judge a model's replies.
class Quiz
{
public:
    /// Refuses a row whose answer cannot be judged so. The labels are those of all rows of the rows' datasets.
    Quiz(const DataPlan &data, std::shared_ptr<const ChatFormat> format, const std::vector<RowRef> &rows,
         const QuizRequest &request, const ModelConfig &model, const NoticeSink &notice);

    /// Never auto.
    const std::string &score() const { return m_score; }
    const std::vector<Prompt> &prompts() const { return m_prompts; }
    /// If there are any, a reply is one of these. Each is spelt as training spells it, with the token that ends it.
    const std::vector<std::string> &labels() const { return m_labels; }
    const std::vector<TokenIds> &labelIds() const { return m_labelIds; }

    /// Both are in the order of the prompts.
    void judge(const std::vector<std::string> &replies, Evaluation &evaluation) const;

private:
    void chooseLabels(const DataPlan &data, const std::vector<RowRef> &rows, const QuizRequest &request);
    Prompt promptForLabel(Sample sample, const LengthLimits &limits) const;

    std::shared_ptr<const ChatFormat> m_format;
    std::string m_score;
    std::vector<Question> m_questions;
    std::vector<Prompt> m_prompts;
    std::vector<std::string> m_labels;
    std::vector<TokenIds> m_labelIds;
    std::string m_labelList; ///< that opens each question, if the model is told
};

} // namespace luthier
