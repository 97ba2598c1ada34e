#pragma once

#include "core/tasks/synthesize/writtenrows.h"
#include "widgets/services/backgroundjob.h"

#include <QDialog>
#include <QPushButton>

namespace luthier {

class JobBar;
class MarkedText;
class PathEdit;
class Table;
class TeacherChoice;

/// Has a teacher write rows from documents, and lets the user strike out the wrong ones.
class DocumentsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DocumentsDialog(QWidget *parent);

Q_SIGNALS:
    /// `eval` is empty if no question is held out.
    void rowsChosen(const QString &train, const QString &eval);

private:
    QWidget *makeSetUp();
    WrittenFiles files() const;
    void suggestFile();
    void follow();
    void start();
    void showFacts(const std::vector<WrittenFact> &facts);
    void showFact(int row);
    std::set<int64_t> struckOut() const;
    void useRows();

    PathEdit *m_documents;
    TeacherChoice *m_teacher;
    PathEdit *m_out;
    JobBar *m_bar;
    Table *m_table;
    MarkedText *m_detail;
    QPushButton *m_use;
    QString m_suggested;
    std::vector<WrittenFact> m_facts;
    BackgroundJob m_job;
};

} // namespace luthier
