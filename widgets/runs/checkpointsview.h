#pragma once

#include "core/runs/retention.h"
#include "widgets/services/backgroundjob.h"

#include <QLabel>
#include <QPushButton>
#include <QWidget>

namespace luthier {

class Table;

/// A run's checkpoints, why each is kept, and what can be done with one. Signals carry RUN@STEP.
class CheckpointsView : public QWidget
{
    Q_OBJECT

public:
    CheckpointsView();

    void setRun(const RunListing &run);

Q_SIGNALS:
    void evaluateRequested(const QString &model);
    void deployRequested(const QString &model);
    void trainRequested(const QString &model);
    void failed(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Lists again after `change`.
    void apply(const std::function<void(const RunFolder &)> &change = {});
    void showCheckpoints(const std::vector<CheckpointInfo> &checkpoints);
    void updateButtons();
    const CheckpointInfo &chosen() const;

    RunListing m_run;
    std::vector<CheckpointInfo> m_checkpoints; ///< newest first
    Table *m_table;
    QLabel *m_rule;
    QPushButton *m_pin;
    QWidget *m_buttons;
    BackgroundJob m_job;
};

} // namespace luthier
