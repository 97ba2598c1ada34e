#pragma once

#include "core/runs/runfolder.h"
#include "widgets/compare/overlay.h"

#include <QWidget>

class QPushButton;

namespace luthier {

class ModelPicker;
class Table;

/// The models to score. The others are measured against the first.
class ComparedModels : public QWidget
{
    Q_OBJECT

public:
    ComparedModels();

    void setRuns(const std::vector<RunListing> &runs);
    /// As luthier-cli takes them.
    const QStringList &references() const { return m_references; }
    /// Signals nothing.
    void setReferences(const QStringList &references);
    /// As it is in English, for a record.
    QString plainNameOf(const QString &reference) const;
    /// The runs that the models are checkpoints of, each once and in a colour of its own.
    std::vector<Overlay::Source> runs() const;

Q_SIGNALS:
    void edited();

private:
    const RunListing *runOf(const QString &reference) const;
    void add(const QString &reference);
    void showModels();

    std::vector<RunListing> m_runs;
    QStringList m_references;
    ModelPicker *m_picker;
    Table *m_table;
    QPushButton *m_base;
};

} // namespace luthier
