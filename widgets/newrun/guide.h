#pragma once

#include "widgets/newrun/goals.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace luthier {

class DocumentsDialog;
class HostChoice;
class RecipeForm;
class SettingField;

/// The few choices that a goal needs, as steps. It edits the form's recipe, and holds none of its own.
class Guide : public QWidget
{
    Q_OBJECT

public:
    /// `host` is kept in step with the guide's own choice.
    Guide(RecipeForm &form, HostChoice &host);

    void setGoal(Goal goal);

Q_SIGNALS:
    void otherGoalRequested();
    void newHostRequested();

private:
    QVBoxLayout *addStep(const QString &title);
    void addField(QVBoxLayout *step, const SettingInfo &setting);
    void addDataStep();
    void addPlaceStep(HostChoice &host);
    void openDocuments();
    void follow();

    RecipeForm &m_form;
    int m_stepCount = 0;
    QLabel *m_title;
    QLabel *m_dataHint;
    QPushButton *m_write;
    QComboBox *m_feedback;
    QComboBox *m_check;
    std::map<const SettingInfo *, SettingField *> m_fields;
    DocumentsDialog *m_documents = nullptr;
};

} // namespace luthier
