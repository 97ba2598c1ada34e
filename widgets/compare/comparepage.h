#pragma once

#include "core/runs/runfolder.h"
#include "core/tasks/compare/findings.h"
#include "widgets/services/backgroundjob.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTabWidget;

namespace luthier {

class Banner;
class HeatMap;
class JobBar;
class JudgeChoice;
class MarkedText;
class ModelPicker;
class Overlay;
class PathEdit;
class Table;

/// Any runs, checkpoints and models, measured against the first of them.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    ComparePage();

    void setRuns(const std::vector<RunListing> &runs);
    /// Their newest checkpoints; a single run is put against its starting model.
    void compare(const std::vector<RunListing> &runs);

private:
    QWidget *makeSetUp();
    QWidget *makeResults();
    void showModels();
    void showCurves();
    void start();
    void showComparison(const std::optional<Comparison> &comparison);
    void saveReport();

    std::vector<RunListing> m_runs;
    QStringList m_references;
    Comparison m_comparison;
    std::vector<ChangedRow> m_changedRows;
    ModelPicker *m_picker;
    Table *m_models;
    PathEdit *m_data;
    QComboBox *m_task;
    JudgeChoice *m_judge;
    QSpinBox *m_rows;
    QSpinBox *m_replyLimit;
    QComboBox *m_thinking;
    JobBar *m_bar;
    QPushButton *m_report;
    Banner *m_error;
    QTabWidget *m_tabs;
    Overlay *m_overlay;
    Table *m_scores;
    Table *m_settings;
    Table *m_changes;
    MarkedText *m_change;
    HeatMap *m_movement;
    BackgroundJob m_saving;
};

} // namespace luthier
