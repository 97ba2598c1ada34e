#pragma once

#include "widgets/services/backgroundjob.h"
#include "widgets/services/evaluations.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QWidget>

namespace luthier {

class MarkedText;
class Table;

/// Every evaluation so far, one under the other, and the rows of the chosen one.
class EvaluationResults : public QWidget
{
    Q_OBJECT

public:
    EvaluationResults();

    void add(const StoredEvaluation &evaluation);

private:
    /// Lists again after `change`.
    void apply(const std::function<void()> &change);
    void showEvaluations(const std::vector<StoredEvaluation> &evaluations);
    void loadRows(int chosen);
    void showClasses(const ClassReport &report);
    void showConfusion(int chosen);
    void showRow(int row);

    std::vector<StoredEvaluation> m_evaluations;
    std::vector<EvaluatedRow> m_rows;
    ClassReport m_report;
    Table *m_list;
    QLabel *m_figures;
    QPushButton *m_delete;
    Table *m_table;
    Table *m_classes;
    Table *m_confusions;
    QTabWidget *m_tabs;
    MarkedText *m_detail;
    BackgroundJob m_listing;
    BackgroundJob m_reading;
};

} // namespace luthier
