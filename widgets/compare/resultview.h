#pragma once

#include "core/tasks/compare/comparison.h"

#include <QTabWidget>

namespace luthier {

class AnswersView;
class HeatMap;
class LabelsView;
class Overlay;
class Table;

/// The runs' curves, and the tabs that a result has something for.
class ResultView : public QTabWidget
{
    Q_OBJECT

public:
    ResultView();

    Overlay *curves() const { return m_curves; }
    /// Null leaves only the curves.
    void setComparison(const Comparison *comparison);

private:
    void makeViews();
    void showScores(const Comparison &comparison);

    Overlay *m_curves;
    // These are made for the first result.
    QWidget *m_figures = nullptr;
    Table *m_scores = nullptr;
    Table *m_settings = nullptr;
    AnswersView *m_answers = nullptr;
    LabelsView *m_labels = nullptr;
    HeatMap *m_movement = nullptr;
    QWidget *m_weights = nullptr;
};

} // namespace luthier
