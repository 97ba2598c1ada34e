#pragma once

#include "core/runs/housekeeping.h"
#include "core/runs/runfolder.h"
#include "widgets/services/backgroundjob.h"
#include <QWidget>

class QComboBox;
class QPushButton;
class QSortFilterProxyModel;
class QTreeView;

namespace luthier {

class Banner;
class LabelsCard;
class RunTable;
class SweepPlot;

/// All runs in a table, to find, label, compare and delete them.
class HistoryView : public QWidget
{
    Q_OBJECT

public:
    HistoryView();

    void setRuns(const std::vector<RunListing> &runs);

Q_SIGNALS:
    void openRequested(const QString &path);
    void cloneRequested(const QString &path);
    void compareRequested(const std::vector<luthier::RunListing> &runs);
    void runsEdited();

private:
    QLayout *makeHeader();
    void prepareTable();
    QPushButton *makeSortButton();
    QWidget *makeSweepCard();
    const RunListing &runAt(int row) const;
    std::vector<RunListing> chosenRuns() const;
    void showChoice();
    void plotSweep();
    void trash();
    /// Asks again if that would leave a moved run without its start.
    void trashRuns(const std::vector<RunListing> &runs, LostChildren lost);

    RunTable *m_runs;
    QSortFilterProxyModel *m_shown;
    QTreeView *m_table;
    Banner *m_error;
    QPushButton *m_open;
    QPushButton *m_clone;
    QPushButton *m_compare;
    QPushButton *m_trash;
    LabelsCard *m_labels;
    QStringList m_sweptKeys;
    QComboBox *m_setting;
    QComboBox *m_figure;
    SweepPlot *m_plot;
    BackgroundJob m_trashing;
};

} // namespace luthier
