#include "widgets/datasets/documentsdialog.h"

#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/tasks/synthesize/synthesis.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/teacherchoice.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"

#include <QDir>
#include <QFileInfo>

namespace luthier {

DocumentsDialog::DocumentsDialog(QWidget *parent)
    : QDialog(parent)
    , m_documents(new PathEdit)
    , m_teacher(new TeacherChoice("documentsTeacher", tr("Teacher")))
    , m_out(new PathEdit)
    , m_bar(new JobBar("synthesize", tr("Write questions")))
    , m_table(new Table("writtenFacts", tr("Questions and answers")))
    , m_detail(new MarkedText("writtenFact", tr("The chosen row")))
    , m_use(makeButton("useWrittenRows", tr("Use the ticked rows"), nullptr, "primary"))
{
    setObjectName("documentsDialog");
    setWindowTitle(tr("Rows from Documents"));
    resize(fontMetrics().height() * 56, fontMetrics().height() * 36);
    m_table->setColumns({tr("Question"), tr("Answer")}, {0, 1});
    m_table->setEmptyText(tr("The questions and answers appear here, for you to review."));
    QHBoxLayout *footer = makeRow(nullptr, 0, spacing::s);
    footer->addWidget(makeParagraph(tr("These rows are model-written. Untick the wrong ones to delete them."), "muted"),
                      1);
    footer->addWidget(m_use);
    QVBoxLayout *column = makeColumn(this, spacing::l, spacing::m);
    column->addWidget(makeSetUp());
    column->addWidget(makeSplitter("writtenSplitter", Qt::Horizontal, {{m_table, 3}, {m_detail, 2}}), 1);
    column->addLayout(footer);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);

    connect(m_documents, &QLineEdit::textChanged, this, &DocumentsDialog::suggestFile);
    connect(m_documents, &QLineEdit::textChanged, this, &DocumentsDialog::follow);
    connect(m_teacher, &TeacherChoice::changed, this, &DocumentsDialog::follow);
    connect(m_out, &QLineEdit::textChanged, this, &DocumentsDialog::follow);
    connect(m_bar, &JobBar::requested, this, &DocumentsDialog::start);
    connect(m_table, &Table::rowChosen, this, &DocumentsDialog::showFact);
    connect(m_table, &Table::itemChanged, this, [this](QTreeWidgetItem *item) {
        m_table->setCurrentItem(item);
        m_use->setEnabled(struckOut().size() < m_facts.size());
    });
    connect(m_use, &QPushButton::clicked, this, &DocumentsDialog::useRows);
    m_bar->job().onResult<SynthesisResult>(this, [this](const SynthesisResult &result, const QString &notices) {
        follow();
        m_bar->showOutcome((toQt(result.describe()) + '\n' + notices).trimmed());
    });
    follow();
}

QWidget *DocumentsDialog::makeSetUp()
{
    m_documents->setObjectName("documents");
    m_documents->setPlaceholderText(tr("Drop PDF, DOCX, XLSX, HTML, Markdown or text files, or a folder"));
    m_out->setObjectName("documentsOut");
    m_out->setAccessibleName(tr("Save as"));
    m_out->setPlaceholderText(tr("A new .jsonl file, or an earlier one to review"));
    QPushButton *browse = makeButton("documentsOut.browse", tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, tr("Save as"), "questions.jsonl", [this](const QString &path) { m_out->setText(path); });
    });
    auto *out = new QWidget;
    QHBoxLayout *row = makeRow(out, 0, spacing::s);
    row->addWidget(m_out, 1);
    row->addWidget(browse);
    out->setFocusProxy(m_out);

    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, {});
    form->addRow(makeParagraph(
        tr("The teacher reads the documents and writes questions. Take one of 3 billion parameters or more."),
        "muted"));
    QWidget *documents = m_documents->withBrowseButton(PathEdit::Target::Documents, tr("Documents"));
    QPushButton *folder = makeButton("documents.folder", tr("A folder…"), "folder");
    connect(folder, &QPushButton::clicked, this,
            [this] { m_documents->browse(PathEdit::Target::Folder, tr("Documents")); });
    documents->layout()->addWidget(folder);
    addField(form, tr("Documents"), documents);
    addField(form, tr("Teacher"), m_teacher);
    addField(form, tr("Save as"), out);
    form->addRow(m_bar);
    return card;
}

/// In Luthier's home, for as long as the user has named none.
void DocumentsDialog::suggestFile()
{
    const std::vector<std::string> documents = listItems(settings::trainData, m_documents->text().toStdString());
    if (documents.empty() || m_out->text() != m_suggested)
        return;
    const QString stem = QFileInfo(QDir::cleanPath(toQt(documents[0]))).baseName().left(60);
    const QString start = toQt((dataHome() / "written").string()) + '/' + (stem.isEmpty() ? "questions" : stem);
    m_suggested = start + ".jsonl";
    for (int copy = 2; QFileInfo::exists(m_suggested); ++copy)
        m_suggested = QString("%1-%2.jsonl").arg(start, QString::number(copy));
    m_out->setText(m_suggested);
}

WrittenFiles DocumentsDialog::files() const
{
    return WrittenFiles(absolutePath(m_out->text().toStdString()));
}

void DocumentsDialog::follow()
{
    const bool isWritten = QFileInfo(toQt(files().train.string())).isFile();
    m_bar->setObstacle(isWritten                          ? tr("This file exists. Review it, or choose another name.")
                       : m_documents->text().isEmpty()    ? tr("Choose documents.")
                       : m_teacher->reference().isEmpty() ? tr("Choose a teacher.")
                       : m_out->text().isEmpty()          ? tr("Choose a file for the rows.")
                                                          : QString());
    if (sender() == m_documents || sender() == m_teacher)
        return;
    m_job.cancel();
    showFacts({});
    if (isWritten)
        m_job.start([files = files()](const StopCheck &) { return readWrittenFacts(files); },
                    [this](const std::vector<WrittenFact> &facts) { showFacts(facts); },
                    [this](const QString &message) { m_bar->showError(message); });
}

void DocumentsDialog::start()
{
    QStringList documents;
    for (const std::string &item : listItems(settings::trainData, m_documents->text().toStdString()))
        documents << toQt(item);
    if (m_out->text() == m_suggested)
        QDir().mkpath(QFileInfo(m_suggested).path());
    m_bar->job().setVariables(m_teacher->variables());
    m_bar->job().start({"synthesize", "--teacher=" + m_teacher->reference(), "--out=" + m_out->text()}, documents);
}

void DocumentsDialog::showFacts(const std::vector<WrittenFact> &facts)
{
    {
        const QSignalBlocker quiet(m_table);
        m_table->clear();
        m_facts = facts;
        for (const WrittenFact &fact : facts) {
            m_table->addRow({toQt(fact.questions[0]), toQt(fact.answer)});
            m_table->topLevelItem(m_table->rowCount() - 1)->setCheckState(0, Qt::Checked);
        }
    }
    m_detail->setPassages({});
    m_table->chooseRow(0);
    m_use->setEnabled(!facts.empty());
}

void DocumentsDialog::showFact(int row)
{
    QList<Passage> passages;
    if (row >= 0) {
        const WrittenFact &fact = m_facts.at(row);
        const auto textAt = [&](const char *key) {
            const Json value = fact.source.value(key, Json(""));
            return toQt(value.is_string() ? value.get<std::string>() : value.dump());
        };
        const QString place =
            textAt("page").isEmpty() ? textAt("file") : tr("%1, page %2").arg(textAt("file"), textAt("page"));
        addSection(passages, tr("Question"), toQt(join(fact.questions, "\n")));
        addSection(passages, tr("Answer"), toQt(fact.answer));
        addSection(passages, tr("The document says"), textAt("evidence"));
        addSection(passages, tr("Source"), (place + '\n' + textAt("heading")).trimmed());
    }
    m_detail->setPassages(passages);
}

std::set<int64_t> DocumentsDialog::struckOut() const
{
    std::set<int64_t> numbers;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (m_table->topLevelItem(row)->checkState(0) == Qt::Unchecked)
            numbers.insert(m_facts[row].number);
    }
    return numbers;
}

void DocumentsDialog::useRows()
{
    m_job.start(
        [files = files(), numbers = struckOut()](const StopCheck &) {
            dropWrittenFacts(files, numbers);
            return fs::exists(files.eval) ? files.eval : fs::path();
        },
        [this](const fs::path &eval) {
            Q_EMIT rowsChosen(toQt(files().train.string()), toQt(eval.string()));
            follow();
            accept();
        },
        [this](const QString &message) { m_bar->showError(message); });
}

} // namespace luthier
