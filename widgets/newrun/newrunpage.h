#pragma once

#include "widgets/newrun/goals.h"
#include "widgets/services/draftstore.h"
#include "widgets/services/recipechecker.h"

#include <QString>
#include <QStringList>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace luthier {

class Banner;
class GoalChooser;
class Guide;
class HostChoice;
class PreflightCard;
class RecipeForm;
class RecipeTabs;
class Remedies;

/// One recipe, seen as a question, as a few guided steps, or as the whole form with its YAML.
class NewRunPage : public QWidget
{
    Q_OBJECT

public:
    NewRunPage();

    Recipe recipe() const;
    /// As an edit, which can be undone and counts as a change.
    void setRecipe(const Recipe &recipe);
    /// The same from the Data page. It leads on from the question to the steps.
    void takeData(const Recipe &recipe);
    /// Forgets the recipe, and asks what the model should learn.
    void startOver();
    /// As startFrom(), but on the guided steps.
    void startGuided(const Recipe &recipe);
    /// Changes are counted from here. The comments are those of `yaml`.
    void startFrom(const Recipe &recipe, const QString &title, const std::string &yaml = {});
    /// A recipe, or another trainer's config. With `isFirstRun`, says what it will do, until the user picks other data.
    void open(const QString &path, bool isFirstRun = false);
    void cloneRun(const QString &path);
    void chooseFile();
    void saveAs();

    RecipeDraft draft() const;
    /// Whether the draft differs from what was last opened, saved or started.
    bool isEdited() const { return draft() != m_saved; }
    /// With a notice that says so.
    void restore(const RecipeDraft &draft);

    void chooseHost(const QString &name);
    /// Whether no run is using this computer.
    void setIdle(bool isIdle);

    /// Does nothing while Start is disabled.
    void start();
    /// One of these answers each request to start or queue.
    void markStarted();
    void markNotStarted(const QString &reason);

Q_SIGNALS:
    void draftChanged();
    void newHostRequested();
    void startRequested(const luthier::Recipe &recipe, const QString &host, bool createsTpu);
    void queueRequested(const luthier::Recipe &recipe, const QStringList &sweepAxes, const QString &host);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    enum class View { Goals, Guide, Form };

    QLayout *makeHeader();
    QWidget *makeEditors();
    void connectEditors();
    void showView(View view);
    void showNotice(const QString &text);
    void takeChange();

    // In recipesources.cpp.
    /// Without one, the recipe is blank.
    void pursue(std::optional<Goal> goal);
    /// The user's own model and data, which outlast a change of the goal.
    Recipe keptChoices() const;
    /// Once a starter has other data.
    void dropLeftovers();
    /// Shows its Error.
    void attempt(const std::function<void()> &action);
    void importFile(const QString &path, std::optional<int64_t> devices);
    /// The recipe is in a file, which has no sweep.
    void markSaved();

    // In launching.cpp.
    QWidget *makeFooter();
    void enqueue();
    void showRefusal(const QString &reason);
    void updateStart();
    /// Calls `request` once the user has allowed the reward programs of the recipe and its sweep.
    void launch(const QStringList &sweepAxes, const std::function<void(const Recipe &, const QString &host)> &request);

    RecipeChecker m_checker;
    GoalChooser *m_goals;
    Guide *m_guide = nullptr; ///< made when it is first shown
    RecipeForm *m_form;
    PreflightCard *m_preflight;
    RecipeTabs *m_tabs;
    QStackedWidget *m_views;
    QVBoxLayout *m_editors = nullptr;
    QLineEdit *m_search = nullptr;
    QPushButton *m_copy = nullptr;
    QPushButton *m_switch = nullptr;
    QWidget *m_welcome;
    QLabel *m_notice;
    QWidget *m_footer = nullptr;
    Banner *m_banner;
    Remedies *m_remedies;
    QLabel *m_reason;
    HostChoice *m_host;
    QWidget *m_hostPlace;
    QPushButton *m_queue;
    QPushButton *m_start;

    View m_view = View::Goals;
    std::optional<Goal> m_goal;
    std::optional<Recipe> m_starter; ///< that the recipe came from, while it has that one's data
    std::string m_suggestedModel;
    QString m_importedFile;
    RecipeDraft m_saved;
    RecipeDraft m_launched;
    bool m_isStarting = false;
    bool m_isIdle = false;
};

} // namespace luthier
