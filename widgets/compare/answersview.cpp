#include "widgets/compare/answersview.h"

#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/shortnames.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <numeric>

namespace luthier {
namespace {

constexpr int firstModelColumn = 3;

QString cellOf(const EvaluatedRow &result)
{
    const std::optional<bool> isGood = isFavoured(result);
    const QString mark = result.verdict == unreadableVerdict ? AnswersView::tr("No verdict") + ": "
                         : !isGood                           ? ""
                         : *isGood                           ? "✓ "
                                                             : "✗ ";
    return mark
           + (result.reply        ? toQt(*result.reply)
              : result.tokens > 0 ? AnswersView::tr("loss %L1").arg(result.loss, 0, 'f', 3)
                                  : QString());
}

/// Above 0 if it did better than the first model.
double gainOf(const EvaluatedRow &first, const EvaluatedRow &own)
{
    if (own.verdict && !own.correct)
        return own.preference();
    if (own.correct)
        return (own.correct == true ? 1 : 0) - (first.correct == true ? 1 : 0);
    return own.tokens == first.tokens ? first.loss - own.loss : 0;
}

} // namespace

AnswersView::AnswersView()
    : m_filter(makeChoice("answerFilter", tr("Which rows")))
    , m_search(new QLineEdit)
    , m_count(makeLabel({}, "muted"))
    , m_table(new Table("answers", tr("Answers")))
    , m_detail(new MarkedText("answer", tr("The chosen row")))
{
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_search->setObjectName("answerSearch");
    m_search->setAccessibleName(tr("Search the rows"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_count->setObjectName("answerCount");
    m_table->setEmptyText(tr("No row matches."));
    m_table->header()->setTextElideMode(Qt::ElideLeft);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_filter);
    row->addWidget(m_search, 1);
    row->addWidget(m_count);
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addLayout(row);
    column->addWidget(makeSplitter("answersSplitter", Qt::Vertical, {{m_table, 3}, {m_detail, 2}}), 1);
    connect(m_filter, &QComboBox::activated, this, &AnswersView::fillTable);
    connect(m_search, &QLineEdit::textChanged, this, &AnswersView::fillTable);
    connect(m_table, &Table::rowChosen, this, &AnswersView::showRow);
}

void AnswersView::setComparison(const Comparison &comparison)
{
    m_table->clear();
    m_rows = answerRowsOf(comparison);
    m_models.clear();
    m_changeRanks.clear();
    for (const Comparison::Model &model : comparison.models) {
        m_models.append(toQt(model.label));
        for (const Comparison::Change &change : model.changes.value_or(std::vector<Comparison::Change>()))
            m_changeRanks.try_emplace(change.own.row, m_changeRanks.size());
    }

    const bool areSeveral = m_models.size() > 1;
    m_filter->clear();
    using enum Filter;
    for (const auto &[filter, title, isOffered] :
         {std::tuple{All, tr("All rows"), true},
          {Wrong, areSeveral ? tr("Wrong in any model") : tr("Wrong answers"), true},
          {Right, areSeveral ? tr("Right in every model") : tr("Right answers"), true},
          {Different, tr("The answers differ"), areSeveral},
          {Better, tr("Better than the first"), areSeveral},
          {Worse, tr("Worse than the first"), areSeveral},
          {ChangedMost, tr("The rows that changed most"), areSeveral}}) {
        if (isOffered)
            m_filter->addItem(title, static_cast<int>(filter));
    }
    QList<int> wide(firstModelColumn - 1 + m_models.size());
    std::iota(wide.begin(), wide.end(), 1);
    m_table->setColumns(QStringList{tr("Row"), tr("Prompt"), tr("Right answer")} + withoutCommonStart(m_models), wide);
    m_table->setColumnHidden(2, std::ranges::all_of(m_rows, &std::string::empty, &AnswerRow::answer));
    fillTable();
}

bool AnswersView::passes(const AnswerRow &row) const
{
    const auto any = [&](const auto &holds) {
        return std::ranges::any_of(row.results,
                                   [&](const std::optional<EvaluatedRow> &result) { return result && holds(*result); });
    };
    const auto has = [this](const std::string &text) {
        return toQt(text).contains(m_search->text(), Qt::CaseInsensitive);
    };
    if (!m_search->text().isEmpty() && !has(row.prompt) && !has(row.answer)
        && !any([&](const EvaluatedRow &result) { return has(result.reply.value_or("")); }))
        return false;
    const std::optional<EvaluatedRow> &first = row.results[0];
    switch (static_cast<Filter>(m_filter->currentData().toInt())) {
    case Filter::Wrong:
        return any([](const EvaluatedRow &result) { return isFavoured(result) == false; });
    case Filter::Right:
        return !any([](const EvaluatedRow &result) { return isFavoured(result) != true; });
    case Filter::Different:
        return first && any([&](const EvaluatedRow &result) { return result.reply != first->reply; });
    case Filter::Better:
        return first && any([&](const EvaluatedRow &result) { return gainOf(*first, result) > 0; });
    case Filter::Worse:
        return first && any([&](const EvaluatedRow &result) { return gainOf(*first, result) < 0; });
    case Filter::ChangedMost:
        return m_changeRanks.contains(row.row);
    case Filter::All:
        break;
    }
    return true;
}

void AnswersView::fillTable()
{
    m_table->clear();
    m_shown.clear();
    for (const AnswerRow &row : m_rows) {
        if (passes(row))
            m_shown.push_back(&row);
    }
    if (m_filter->currentData().toInt() == static_cast<int>(Filter::ChangedMost))
        std::ranges::sort(m_shown, {}, [this](const AnswerRow *row) { return m_changeRanks.at(row->row); });
    for (const AnswerRow *row : m_shown) {
        QStringList cells{locale().toString(static_cast<qlonglong>(row->row)), toQt(row->prompt), toQt(row->answer)};
        for (const std::optional<EvaluatedRow> &result : row->results)
            cells.append(result ? cellOf(*result) : QString());
        m_table->addRow(cells);
    }
    m_count->setText(tr("%L1 of %L2").arg(m_shown.size()).arg(m_rows.size()));
    m_table->chooseRow(0);
}

void AnswersView::showRow(int place)
{
    QList<Passage> passages;
    if (place >= 0) {
        const AnswerRow &row = *m_shown.at(place);
        addSection(passages, tr("Prompt"), toQt(row.prompt));
        addSection(passages, tr("Right answer"), toQt(row.answer));
        for (qsizetype index = 0; const std::optional<EvaluatedRow> &result : row.results) {
            const QString &model = m_models.at(index++);
            if (!result)
                continue;
            const bool addsLoss = result->reply && result->tokens > 0;
            addSection(passages,
                       addsLoss ? tr("%1 (%2)").arg(model, tr("loss %L1").arg(result->loss, 0, 'f', 3)) : model,
                       cellOf(*result));
            addSection(passages,
                       index == 1 ? tr("The judge's words") : tr("The judge, to whom %1 was reply A").arg(model),
                       toQt(result->reason.value_or("")));
        }
    }
    m_detail->setPassages(passages);
}

} // namespace luthier
