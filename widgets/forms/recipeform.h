#pragma once

#include "widgets/services/recipechecker.h"

#include <QWidget>

class QPushButton;

namespace luthier {

class Remedies;
class SettingField;

/// A field for every setting in the table: the basic ones first, the rest folded away.
class RecipeForm : public QWidget
{
    Q_OBJECT

public:
    RecipeForm();

    /// With relative paths taken from the current folder.
    Recipe recipe() const;
    void setRecipe(const Recipe &recipe);
    /// As if it had been typed into its field.
    void set(const SettingInfo &setting, const QString &text);
    /// Keeps another view's field in step with the form's own, and gives it the same feedback. With the training data's
    /// come its remedies.
    void addTwin(SettingField *field, Remedies *remedies = nullptr);
    /// By setting, the values that a sweep gives it.
    void setSwept(const std::map<const SettingInfo *, QStringList> &values);
    /// Gives a model's folder to the model field, and anything else to the training data.
    void takeDroppedPaths(const QStringList &paths);

    /// Shows only the settings whose key, label or help has this text, advanced ones included.
    void setFilter(const QString &text);
    void setVerdict(const RecipeVerdict &verdict);
    /// The first thing that keeps the recipe from running, with its field's label; empty if there is none. A refusal
    /// of the model or the data is long, so this only points to it.
    QString firstProblem() const;

Q_SIGNALS:
    void changed();
    /// With no values, the setting is no longer swept.
    void sweepEdited(const luthier::SettingInfo &setting, const QStringList &values);

private:
    QWidget *makeCard(const QString &title, const std::function<bool(const SettingInfo &)> &belongs);
    SettingField *fieldOf(const SettingInfo &setting) const;
    void showFeedback();
    void showFeedbackAt(SettingField *field, Remedies *remedies, const Recipe &current,
                        const std::vector<SettingProblem> &problems);

    std::vector<SettingField *> m_fields;
    std::map<const SettingInfo *, Remedies *> m_remedies; ///< under the fields of data
    std::vector<std::pair<SettingField *, Remedies *>> m_twins;
    QPushButton *m_unfold;
    QWidget *m_advanced;
    /// Owns that until it is first shown, which spares the window's start the styling of most of its fields.
    std::unique_ptr<QWidget> m_unplaced{m_advanced};
    QWidget *m_trial;
    QString m_filter;
    RecipeVerdict m_verdict;
};

} // namespace luthier
