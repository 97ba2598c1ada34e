#pragma once

#include "core/services/recipechecker.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace luthier {

class Banner;
class RecipeForm;

class NewRunPage : public QWidget
{
    Q_OBJECT

public:
    NewRunPage();

    Recipe recipe() const;
    /// With `isFirstRun`, says what the ready recipe will do, until the user picks other data.
    void setRecipe(const Recipe &recipe, bool isFirstRun = false);
    void setVerdict(const RecipeVerdict &verdict);
    void showError(const QString &message);

    /// Does nothing while Start is disabled.
    void start();
    void endStarting();

Q_SIGNALS:
    void recipeChanged(const luthier::Recipe &recipe);
    void startRequested(const luthier::Recipe &recipe);
    void recipeChosen(const QString &path);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makeHeader();
    QWidget *makeFooter();
    void updateStart();

    RecipeForm *m_form;
    QWidget *m_welcome;
    Banner *m_banner;
    QLabel *m_reason;
    QPushButton *m_start;
    std::string m_firstRunData;
    bool m_isStarting = false;
};

} // namespace luthier
