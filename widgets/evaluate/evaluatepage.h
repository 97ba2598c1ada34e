#pragma once

#include "widgets/services/evaluations.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

namespace luthier {

class HostChoice;
class JobBar;
class JudgeChoice;
class ModelPicker;
class PathEdit;

/// Scores a model on the user's data or on a benchmark.
class EvaluatePage : public QWidget
{
    Q_OBJECT

public:
    EvaluatePage();

    ModelPicker *model() const { return m_model; }

private:
    bool isPreset() const;
    void updateForm();
    void start();

    ModelPicker *m_model;
    QComboBox *m_task;
    PathEdit *m_data;
    QLineEdit *m_promptColumn;
    QLineEdit *m_answerColumn;
    QSpinBox *m_rows;
    QSpinBox *m_replyLimit;
    QComboBox *m_thinking;
    QComboBox *m_tellLabels;
    JudgeChoice *m_judge;
    QFormLayout *m_form = nullptr;
    JobBar *m_bar;
    HostChoice *m_host;
    StoredEvaluation m_pending;
};

} // namespace luthier
