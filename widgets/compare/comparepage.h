#pragma once

#include "core/runs/runfolder.h"
#include "widgets/services/backgroundjob.h"
#include "widgets/services/storedresults.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace luthier {

class Banner;
class ComparedModels;
class JobBar;
class ResultView;
class ScoringForm;

/// Scores one model, or measures several against the first, and keeps every result.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    ComparePage();

    void setRuns(const std::vector<RunListing> &runs);
    void setModels(const QStringList &references);
    /// Starts at once, unless the page is busy.
    void compareOnHeldOutRows(const QStringList &references);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSetUp();
    QLayout *makeHeader();
    void followModels();
    void start();
    void takeOutput(const Json &output, const QString &notices);
    /// Lists the results again after `change`, and opens the newest if it is `toOpen`.
    void apply(const std::function<void()> &change, bool toOpen);
    void openResult(int place);
    void save(const QString &title, const QString &name, std::string (*contentsOf)(const Comparison &));

    ComparedModels *m_models;
    ScoringForm *m_form;
    JobBar *m_bar;
    Banner *m_error;
    QComboBox *m_choice;
    QPushButton *m_export;
    QPushButton *m_delete;
    ResultView *m_view;
    StoredResult m_pending;
    std::vector<StoredResult> m_results;
    std::shared_ptr<const Comparison> m_shown;
    bool m_wasShown = false;
    BackgroundJob m_listing;
    BackgroundJob m_reading;
    BackgroundJob m_saving;
};

} // namespace luthier
