#pragma once

#include "core/runs/runfolder.h"
#include "core/services/chatclient.h"

#include <QWidget>

#include <array>

class QDoubleSpinBox;
class QLayout;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace luthier {

class ReplyColumn;

/// One prompt, answered by two models side by side.
class PlaygroundPage : public QWidget
{
    Q_OBJECT

public:
    PlaygroundPage();

    void setRuns(const std::vector<RunListing> &runs);
    /// Puts the run's starting model on the left and its newest checkpoint on the right.
    void compareWithBase(const QString &runPath);
    ReplyColumn *column(int index) const { return m_columns.at(index); }
    void setBusy(bool busy);
    /// Does nothing while Generate is disabled.
    void generate();

Q_SIGNALS:
    void answersRequested(const QStringList &models, const luthier::ChatPrompt &prompt);
    void stopRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeControls();
    void chooseNewestRun();
    void updateButtons();

    std::vector<RunListing> m_runs;
    std::array<ReplyColumn *, 2> m_columns;
    QPlainTextEdit *m_prompt;
    QSpinBox *m_maxTokens;
    QDoubleSpinBox *m_temperature;
    QSpinBox *m_topK;
    QDoubleSpinBox *m_topP;
    QSpinBox *m_seed;
    QPushButton *m_generate;
    QPushButton *m_stop;
    bool m_busy = false;
};

} // namespace luthier
