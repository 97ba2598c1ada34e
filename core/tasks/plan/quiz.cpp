#include "core/tasks/plan/quiz.h"

#include "core/base/strings.h"
#include "core/data/labels.h"
#include "core/tasks/score/answers.h"

#include <set>

namespace luthier {
namespace {

/// Without a thought before it, or the template's token after it.
std::string labelIn(std::string answer, const ChatFormat &format)
{
    format.turnTokens().takeFinalStop(answer);
    return std::string(trimmed(readReply(answer).afterThought));
}

/// Returns the first row whose answer shows that they are no labels.
std::optional<uint32_t> countLabels(const PlannedDataset &planned, const ChatFormat &format, LabelCounter &counter)
{
    for (uint32_t row = 0; row < planned.rows.size(); ++row) {
        if (planned.rows[row].issues.isUsable()
            && !counter.add(labelIn(planned.dataset->question(row).second.answer, format)))
            return row;
    }
    return std::nullopt;
}

/// What comes before its first trained token.
Prompt promptIn(Example example)
{
    example.ids.resize(std::ranges::find(example.trained, 1) - example.trained.begin());
    return {std::move(example.ids), std::move(example.images)};
}

Example withReply(Sample sample, const std::string &reply, const ChatFormat &format, const LengthLimits &limits)
{
    sample.trainedTurns = {sample.conversation.messages.size()};
    sample.conversation.messages.push_back({{"role", "assistant"}, {"content", reply}});
    return encodeSample(sample, format, limits);
}

} // namespace

std::vector<std::string> labelsTrainedBy(const DataPlan &data, const NoticeSink &notice)
{
    LabelCounter counter;
    for (const PlannedDataset &planned : std::span(data.datasets).first(data.trainRows.size())) {
        if (!planned.dataset->hasQuestions() || countLabels(planned, *data.format, counter))
            return {};
    }
    if (!counter.lookLikeLabels())
        return {};
    notice(tr("The replies are %1 labels.", counter.counts().size()));
    std::map<std::string, std::string> spellings;
    for (const auto &[label, count] : counter.counts()) {
        if (const auto [first, isNew] = spellings.emplace(asciiLower(label), label); !isNew) {
            notice(tr("%1 and %2 count as two labels. If they mean the same, spell them alike.",
                      inQuotes(first->second), inQuotes(label)));
            break;
        }
    }
    return counter.labels();
}

Quiz::Quiz(const DataPlan &data, std::shared_ptr<const ChatFormat> format, const std::vector<RowRef> &rows,
           const QuizRequest &request, const ModelConfig &model, const NoticeSink &notice)
    : m_format(std::move(format))
    , m_score(request.score)
{
    std::vector<Sample> samples;
    for (const RowRef row : rows) {
        interpretJson(data.place(row), [&] {
            auto [sample, question] = data.datasets[row.dataset].dataset->question(row.row);
            requireAnswer(question.answer);
            if (m_score == "final_number")
                requireNumericAnswer(question.answer);
            samples.push_back(std::move(sample));
            m_questions.push_back(std::move(question));
        });
    }
    if (m_score == "auto" && std::ranges::all_of(m_questions, isNumericAnswer, &Question::answer)) {
        m_score = "final_number";
        for (size_t index = 0; index < rows.size(); ++index)
            interpretJson(data.place(rows[index]), [&] { requireNumericAnswer(m_questions[index].answer); });
    }
    if (m_score == "auto" || m_score == "label") {
        chooseLabels(data, rows, request);
        m_score = m_labels.empty() ? "exact_match" : "label";
    }
    if (!m_labels.empty()) {
        notice(tr(m_labelList.empty() ? trLater("The model chooses among %1 labels, and is not told them.")
                                      : trLater("The model chooses among %1 labels, and is told them."),
                  m_labels.size()));
        if (m_format->options().thinks == true || m_format->alwaysThinks())
            notice(tr("A label is asked for without a thought. To let the model think first, score by exact_match."));
    }

    int64_t longestLabel = 1;
    for (const TokenIds &ids : m_labelIds)
        longestLabel = std::max(longestLabel, std::ssize(ids));
    for (size_t index = 0; index < rows.size(); ++index) {
        interpretJson(data.place(rows[index]), [&] {
            const LengthLimits limits{
                .prompt = m_labelList.empty() ? data.datasets[rows[index].dataset].dataset->limits().prompt : SIZE_MAX};
            m_prompts.push_back(m_labels.empty() ? promptIn(encodePrompt(samples[index], *m_format, limits))
                                                 : promptForLabel(std::move(samples[index]), limits));
            if (std::ssize(m_prompts.back().ids) + longestLabel > model.maxPositions)
                throw badInput(tr("The prompt has %1 tokens, and this model reads at most %2.",
                                  m_prompts.back().ids.size(), model.maxPositions),
                               {},
                               m_labelList.empty() ? tr("Set data.max_prompt_length.")
                                                   : tr("It holds the list of labels. Pass --tell-labels no."));
        });
    }
}

void Quiz::chooseLabels(const DataPlan &data, const std::vector<RowRef> &rows, const QuizRequest &request)
{
    std::set<uint32_t> datasets;
    for (const RowRef row : rows)
        datasets.insert(row.dataset);
    LabelCounter counter;
    for (const uint32_t dataset : datasets) {
        const std::optional<uint32_t> row = countLabels(data.datasets[dataset], *m_format, counter);
        if (row && m_score == "auto")
            return;
        if (row)
            throw badInput(tr("The answers are not labels, which are at most %1 different lines of up to %2 bytes.",
                              maxLabels, maxLabelBytes),
                           data.place({dataset, *row}), tr("Check the columns, or score by exact_match."));
    }
    // A short file lacks some of the labels, and choosing among fewer would be easier.
    const std::set ofRun(request.labelsOfRun.begin(), request.labelsOfRun.end());
    int64_t lead = 0;
    for (const auto &[label, count] : counter.counts())
        lead += (ofRun.contains(label) ? 1 : -1) * static_cast<int64_t>(count);
    const bool isRunsTask = lead > 0;
    if (m_score == "auto" && !isRunsTask && !counter.lookLikeLabels())
        return;
    std::set<std::string> all = isRunsTask ? ofRun : std::set<std::string>();
    std::ranges::copy(counter.labels(), std::inserter(all, all.end()));
    if (all.size() < 2)
        throw badInput(tr("Every row has the same label, so there is nothing to choose."), data.place(rows.at(0)),
                       tr("Check the columns, or score by exact_match."));
    m_labels.assign(all.begin(), all.end());
    for (const std::string &label : m_labels) {
        const Example example = withReply({Conversation::asking("?")}, label, *m_format, {});
        TokenIds &ids = m_labelIds.emplace_back();
        for (size_t i = 0; i < example.ids.size(); ++i) {
            if (example.trained[i] != 0)
                ids.push_back(example.ids[i]);
        }
    }
    for (Question &question : m_questions)
        question.answer = labelIn(question.answer, *m_format);
    if (request.tellsLabels.value_or(!isRunsTask || !request.isOwnRun))
        m_labelList = "Give the text below one of these labels:\n" + join(m_labels, "\n") + "\n\nText:\n";
}

Prompt Quiz::promptForLabel(Sample sample, const LengthLimits &limits) const
{
    if (!m_labelList.empty()) {
        if (m_format->turnTokens().isWholePrompt(lastTextOf(sample.conversation.messages)))
            throw badInput(tr("This row holds the chat template already, so the labels cannot be added to it."), {},
                           tr("Pass --tell-labels no."));
        sample.conversation.messages.back()["content"] =
            m_labelList + lastTextOf(sample.conversation.messages) + "\n\nAnswer with the label alone.";
    }
    return promptIn(withReply(std::move(sample), m_labels[0], *m_format, limits));
}

void Quiz::judge(const std::vector<std::string> &replies, Evaluation &evaluation) const
{
    for (size_t index = 0; index < replies.size(); ++index) {
        const Question &question = m_questions[index];
        EvaluatedRow &row = evaluation.rows.at(index);
        row.text = lastTextOf(question.messages);
        row.answer = question.answer;
        row.reply = replies[index];
        if (!m_labels.empty()) {
            row.correct = row.reply == row.answer;
            continue;
        }
        const std::string given = readReply(replies[index], m_format->opensThought(m_prompts[index].ids)).afterThought;
        if (m_score == "judge")
            evaluation.toJudge.push_back({question.messages, readReply(question.answer).afterThought, given});
        else
            row.correct = (m_score == "final_number" ? hasSameFinalNumber : isExactMatch)(given, question.answer);
    }
    evaluation.score = m_score;
    if (m_score != "judge")
        evaluation.addShare("accuracy", &EvaluatedRow::correct);
    if (m_labels.empty())
        return;
    evaluation.classes = ClassReport::of(evaluation.rows);
    const double f1 = evaluation.classes.macroF1();
    evaluation.estimates.emplace_back("macro_f1", Estimate{f1, f1, f1, false});
}

} // namespace luthier
