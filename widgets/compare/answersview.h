#pragma once

#include "core/tasks/compare/answertable.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace luthier {

class MarkedText;
class Table;

/// The prompt, the right answer and each model's answer as columns, with filters.
class AnswersView : public QWidget
{
    Q_OBJECT

public:
    AnswersView();

    void setComparison(const Comparison &comparison);

private:
    enum class Filter { All, Wrong, Right, Different, Better, Worse, ChangedMost };

    bool passes(const AnswerRow &row) const;
    void fillTable();
    void showRow(int place);

    QStringList m_models;
    std::vector<AnswerRow> m_rows;
    std::map<int64_t, size_t> m_changeRanks; ///< by row, of those that changed most
    std::vector<const AnswerRow *> m_shown;
    QComboBox *m_filter;
    QLineEdit *m_search;
    QLabel *m_count;
    Table *m_table;
    MarkedText *m_detail;
};

} // namespace luthier
