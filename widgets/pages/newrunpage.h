#pragma once

#include "core/services/recipechecker.h"

#include <QString>
#include <QStringList>
#include <QWidget>

class QLabel;
class QPushButton;

namespace luthier {

class Banner;
class HostChoice;
class PreflightCard;
class RecipeForm;
class RecipeTabs;

class NewRunPage : public QWidget
{
    Q_OBJECT

public:
    NewRunPage();

    Recipe recipe() const;
    /// As an edit, which can be undone and counts as a change.
    void setRecipe(const Recipe &recipe);
    /// Changes are counted from here.
    void startFrom(const Recipe &recipe, const QString &title);
    /// A recipe, or another trainer's config. With `isFirstRun`, says what it will do, until the user picks other data.
    void open(const QString &path, bool isFirstRun = false);
    void cloneRun(const QString &path);
    void chooseFile();
    void saveAs();
    void showError(const QString &message);

    /// Does nothing while Start is disabled.
    void start();
    void endStarting();

Q_SIGNALS:
    void startRequested(const luthier::Recipe &recipe, const QString &host, bool createsTpu);
    void queueRequested(const luthier::Recipe &recipe, const QStringList &sweepAxes, const QString &host);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makeHeader();
    QWidget *makeFooter();
    void connectEditors();
    /// Shows its Error.
    void attempt(const std::function<void()> &action);
    void importFile(const QString &path, std::optional<int64_t> devices);
    void takeChange();
    void updateStart();

    RecipeChecker m_checker;
    RecipeForm *m_form;
    PreflightCard *m_preflight;
    RecipeTabs *m_tabs;
    QWidget *m_welcome;
    Banner *m_banner;
    QLabel *m_reason;
    HostChoice *m_host;
    QPushButton *m_queue;
    QPushButton *m_start;
    QString m_importedFile;
    std::string m_firstRunData;
    bool m_isStarting = false;
};

} // namespace luthier
