#include "widgets/runs/labelscard.h"

#include "core/base/strings.h"
#include "core/runs/housekeeping.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"
#include <QHideEvent>
#include <QLineEdit>

namespace luthier {

LabelsCard::LabelsCard()
    : m_name(new QLineEdit)
    , m_tags(new QLineEdit)
    , m_notes(new QPlainTextEdit)
    , m_save(makeButton("saveLabels", tr("Save")))
{
    setProperty("role", "card");
    const auto describe = [](auto *field, const char *name, const QString &title) {
        field->setObjectName(name);
        field->setAccessibleName(title);
    };
    describe(m_name, "runName", tr("Name"));
    describe(m_tags, "runTags", tr("Tags, parted by commas"));
    describe(m_notes, "runNotes", tr("Notes"));
    m_notes->setTabChangesFocus(true);

    QHBoxLayout *first = makeRow(nullptr, 0, spacing::s);
    first->addWidget(withCaption(m_name->accessibleName(), m_name), 1);
    first->addWidget(withCaption(m_tags->accessibleName(), m_tags), 1);
    first->addWidget(m_save, 0, Qt::AlignBottom);
    QVBoxLayout *layout = makeColumn(this, spacing::m, spacing::s);
    layout->addLayout(first);
    layout->addWidget(withCaption(m_notes->accessibleName(), m_notes), 1);

    const auto offerSaving = [this] { m_save->setEnabled(true); };
    for (QLineEdit *line : {m_name, m_tags}) {
        connect(line, &QLineEdit::textEdited, this, offerSaving);
        connect(line, &QLineEdit::returnPressed, this, &LabelsCard::save);
    }
    connect(m_notes, &QPlainTextEdit::textChanged, this, offerSaving);
    connect(m_save, &QPushButton::clicked, this, &LabelsCard::save);
    m_save->setEnabled(false);
    setEnabled(false);
}

void LabelsCard::setRun(const RunListing *run)
{
    const RunListing next = run ? *run : RunListing();
    if (next.path == m_run.path && (m_save->isEnabled() || next.labels == m_run.labels))
        return;
    save();
    if (m_save->isEnabled() && RunFolder(m_run.path).exists())
        m_unsaved[m_run.path] = {m_name->text(), m_tags->text(), m_notes->toPlainText()};
    m_run = next;
    const auto unsaved = m_unsaved.extract(next.path);
    const Texts texts =
        unsaved ? unsaved.mapped()
                : Texts{toQt(next.status.name), toQt(join(next.labels.tags, ", ")), toQt(next.labels.notes)};
    m_name->setText(texts.name);
    m_tags->setText(texts.tags);
    m_notes->setPlainText(texts.notes);
    m_save->setEnabled(!unsaved.empty());
    setEnabled(run != nullptr);
}

void LabelsCard::hideEvent(QHideEvent *)
{
    save();
}

void LabelsCard::save()
{
    const RunFolder run(m_run.path);
    if (!m_save->isEnabled() || !run.exists())
        return;
    try {
        RunLabels labels = run.labels();
        labels.tags = splitTags(m_tags->text().toStdString());
        labels.notes = m_notes->toPlainText().toStdString();
        relabelRun(run, labels); // first, so that a refused name does not cost the notes
        if (const std::string name = m_name->text().trimmed().toStdString(); name != m_run.status.name) {
            labels.name = name;
            relabelRun(run, labels);
        }
        m_save->setEnabled(false);
        Q_EMIT saved();
    } catch (...) {
        Q_EMIT failed(toQt(currentError().what()));
    }
}

} // namespace luthier
