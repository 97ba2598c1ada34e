#include "widgets/forms/settingfield.h"

#include "core/services/qttext.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QWheelEvent>

namespace luthier {
namespace {

using Kind = SettingInfo::Kind;

/// Scrolling the form past a choice must not change it.
class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

SettingField::SettingField(const SettingInfo &setting)
    : m_setting(setting)
    , m_problem(makeParagraph({}, "problem"))
    , m_remark(makeParagraph({}, "muted"))
{
    makeEditor();
    const QString key = toQt(setting.key);
    m_editor->setObjectName(key);
    m_editor->setAccessibleDescription(toQt(setting.help));
    m_problem->setObjectName(key + ".problem");
    m_remark->setObjectName(key + ".remark");
    QLabel *label = makeLabel(toQt(setting.label));
    label->setBuddy(m_editor);
    label->setToolTip(key);

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    const bool isShort = m_choice || setting.kind == Kind::Integer || setting.kind == Kind::Number;
    row->addWidget(m_editor, isShort ? 0 : 1);
    if (isShort) {
        m_editor->setFixedWidth(fontMetrics().height() * 9);
        row->addStretch();
    }
    if (m_path)
        row->addWidget(makeBrowseButton());

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::xs);
    grid->setColumnMinimumWidth(0, fontMetrics().height() * 9);
    grid->setColumnStretch(1, 1);
    grid->addWidget(label, 0, 0);
    grid->addLayout(row, 0, 1);
    grid->addWidget(m_problem, 1, 1);
    grid->addWidget(m_remark, 2, 1);
    setFeedback({}, {});
}

void SettingField::makeEditor()
{
    if (m_setting.kind == Kind::Choice) {
        m_editor = m_choice = new SteadyComboBox;
        for (const std::string_view word : m_setting.words)
            m_choice->addItem(toQt(word));
        connect(m_choice, &QComboBox::currentIndexChanged, this, &SettingField::edited);
    } else if (m_setting.kind == Kind::Flag) {
        m_editor = m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::toggled, this, &SettingField::edited);
    } else {
        if (m_setting.kind == Kind::Model || m_setting.kind == Kind::Data || m_setting.kind == Kind::DataOrShare)
            m_path = new PathEdit;
        m_editor = m_line = m_path ? m_path : new QLineEdit;
        m_line->setPlaceholderText(m_setting.kind == Kind::Model
                                       ? tr("A Hub id such as owner/name, or drop a folder here")
                                   : m_setting.kind == Kind::Data ? tr("Drop a file here, or browse")
                                                                  : toQt(m_setting.defaultText));
        connect(m_line, &QLineEdit::textChanged, this, &SettingField::edited);
    }
    setText({});
}

QWidget *SettingField::makeBrowseButton()
{
    QPushButton *button = makeButton(toQt(m_setting.key) + ".browse", tr("Browse…"));
    button->setAccessibleName(tr("Browse for %1").arg(toQt(m_setting.label)));
    connect(button, &QPushButton::clicked, this, [this] {
        auto *dialog = new QFileDialog(this, toQt(m_setting.label), QFileInfo(text()).path());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(m_setting.kind == Kind::Model ? QFileDialog::Directory : QFileDialog::ExistingFiles);
        if (m_setting.kind != Kind::Model)
            dialog->setNameFilters(
                {tr("Data files (*.jsonl *.json *.csv *.tsv *.parquet *.txt *.gz *.zst)"), tr("All files (*)")});
        connect(dialog, &QFileDialog::filesSelected, this, &SettingField::setPaths);
        dialog->open();
    });
    return button;
}

QString SettingField::text() const
{
    if (m_line)
        return m_line->text();
    const QString chosen = m_choice ? m_choice->currentText() : m_flag->isChecked() ? "true" : "false";
    return chosen == toQt(m_setting.defaultText) ? QString() : chosen;
}

void SettingField::setText(const QString &text)
{
    const QString effective = text.isEmpty() ? toQt(m_setting.defaultText) : text;
    if (m_line) {
        m_line->setText(text);
    } else if (m_flag) {
        m_flag->setChecked(effective == "true");
    } else {
        if (m_choice->findText(effective) < 0) // shown with its problem, rather than quietly replaced
            m_choice->addItem(effective);
        m_choice->setCurrentText(effective);
    }
}

void SettingField::setPaths(const QStringList &paths)
{
    m_path->setPaths(paths);
}

void SettingField::setFeedback(const QString &problem, const QString &remark)
{
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
    m_remark->setText(remark.isEmpty() ? toQt(m_setting.help) : remark);
    m_remark->setHidden(!problem.isEmpty());
    setStyleProperty(m_editor, "invalid", !problem.isEmpty());
}

} // namespace luthier
