#pragma once

#include "core/runs/runfolder.h"
#include "widgets/parts/table.h"
#include "widgets/services/clijob.h"
#include "widgets/services/runupdate.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QLayout;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace luthier {

class Banner;
class BatchView;
class CheckpointsView;
class CompletionsView;
class OutcomeCard;
class PerformanceView;
class MovedFiles;
class RunCharts;
class SamplesView;
class TextLine;

/// One run: its state and progress, charts, log, and what can be done with it.
class RunDetail : public QWidget
{
    Q_OBJECT

public:
    RunDetail();

    QString path() const;
    const RunListing &run() const { return m_run; }
    OutcomeCard *outcome() const { return m_outcome; }
    CheckpointsView *checkpoints() const { return m_checkpoints; }
    /// Another run starts with empty charts and log.
    void setRun(const RunListing &run);
    void addUpdate(const RunUpdate &update);
    /// Frees the buttons again after a request that failed.
    void forgetRequest();

    /// Each does nothing where its button is not offered.
    void requestStop();
    void requestResume();

Q_SIGNALS:
    void stopRequested(const QString &path);
    void resumeRequested(const QString &path, const QStringList &overrides);
    void tryRequested(const luthier::RunListing &run);
    void cloneRequested(const QString &path);

private:
    QLayout *makeHeader();
    QWidget *makeTabs();
    void refresh();
    void offerTabs();
    void showTimeline();
    void addToLog(QStringList lines);
    void startHistory();

    RunListing m_run;
    std::shared_ptr<RunHistory> m_history = std::make_shared<RunHistory>();
    QElapsedTimer m_sinceLastStep;
    QStringList m_warnings; ///< the run's own, in the window's language
    uintmax_t m_timelineBytes = 0;
    bool m_stopAsked = false;
    bool m_resumeAsked = false;
    QLabel *m_name;
    TextLine *m_model;
    QLabel *m_state;
    TextLine *m_progressText;
    QProgressBar *m_progress;
    QPushButton *m_stop;
    QPushButton *m_save;
    QPushButton *m_resume;
    QPushButton *m_try;
    Banner *m_error;
    Banner *m_warning;
    OutcomeCard *m_outcome;
    MovedFiles *m_moved;
    QTabWidget *m_tabs;
    Table *m_timeline;
    RunCharts *m_charts;
    RunCharts *m_methodCharts;
    PerformanceView *m_performance;
    BatchView *m_batch;
    CompletionsView *m_completions;
    SamplesView *m_samples;
    CheckpointsView *m_checkpoints;
    QPlainTextEdit *m_log;
    CliJob m_saving;
};

} // namespace luthier
