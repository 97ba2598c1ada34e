#pragma once

#include "core/recipe/recipe.h"
#include "widgets/services/storedresults.h"

#include <QMap>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace luthier {

class ColumnPicker;
class HostChoice;
class JudgeChoice;
class PathEdit;

/// On what, and how, models are scored. One model goes to "eval", and several to "compare".
class ScoringForm : public QWidget
{
    Q_OBJECT

public:
    struct Command {
        QStringList words;
        QStringList operands;
        QMap<QString, QString> variables;
    };

    ScoringForm();

    /// `run` is the first that one of them is a checkpoint of, or empty.
    void setModels(const QStringList &references, const fs::path &run);
    /// Loss and answers, on the run's own rows.
    void reset();

    /// Why it cannot start; empty if it can.
    QString obstacle() const;
    Command command(const fs::path &rowsFile) const;
    /// What is known of the result before it is there.
    StoredResult record() const;

Q_SIGNALS:
    void changed();

private:
    QWidget *makeDetails();
    QString task() const;
    /// Without the chat template.
    bool isPosed() const;
    void follow();

    QStringList m_references;
    fs::path m_run;
    Recipe m_reading;
    PathEdit *m_data;
    ColumnPicker *m_columns;
    QComboBox *m_task;
    JudgeChoice *m_judge;
    QSpinBox *m_rows;
    QSpinBox *m_replyLimit;
    QComboBox *m_thinking;
    QComboBox *m_tellLabels;
    HostChoice *m_host;
    QWidget *m_hostPlace;
};

} // namespace luthier
