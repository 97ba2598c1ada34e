#pragma once

#include "core/tasks/plan/inspection.h"
#include "widgets/services/backgroundjob.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QWidget>

namespace luthier {

class Banner;
class DocumentsDialog;
class ExamplesView;
class HealthView;
class MixList;
class Remedies;
class RowsView;
class SettingField;
class SourcePicker;

/// Finds data and shows what a model will make of it. It works on a draft of the new run's recipe.
class DatasetsPage : public QWidget
{
    Q_OBJECT

public:
    DatasetsPage();

    /// Starts a new draft if the recipe is not the one that the last draft came from.
    void follow(const Recipe &recipe);

Q_SIGNALS:
    void useRequested(const luthier::Recipe &recipe);

private:
    QWidget *makeWorkArea();
    QLayout *makeFooter();
    QWidget *makeSettings();
    void openDocuments();
    Recipe draft() const;
    void setColumns(const Columns &columns);
    SettingField &fieldOf(const SettingInfo &setting) const;
    void showRefusal(const QString &message);
    void refresh();
    void inspect(const DataExtent &extent);
    void showInspection(const std::shared_ptr<const Inspection> &inspection, const QString &status);

    Recipe m_recipe;
    std::string m_followed;
    std::vector<SettingField *> m_fields;
    SourcePicker *m_source;
    DocumentsDialog *m_documents = nullptr;
    MixList *m_mix;
    RowsView *m_rows;
    ExamplesView *m_examples;
    HealthView *m_health;
    QTabWidget *m_tabs;
    Banner *m_error;
    Remedies *m_remedies;
    QLabel *m_status;
    QPushButton *m_checkAll;
    QPushButton *m_addToMix;
    QPushButton *m_use;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace luthier
