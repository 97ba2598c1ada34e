#include "widgets/forms/settingfield.h"

#include "core/base/strings.h"
#include "core/recipe/settings.h"
#include "widgets/forms/modelshelf.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"
#include "widgets/services/typednumbers.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStringList>
#include <QWidget>

namespace luthier {

using Kind = SettingInfo::Kind;

SettingField::SettingField(const SettingInfo &setting, Look look)
    : m_setting(setting)
    , m_default(toQt(setting.defaultText))
    , m_problem(makeParagraph({}, "problem"))
    , m_remark(makeParagraph({}, "muted"))
    , m_look(look)
{
    makeEditor();
    showText();
    const QString name = (look == Look::Compact  ? "compact."
                          : look == Look::Guided ? "guided."
                                                 : "")
                         + toQt(setting.key);
    m_editor->setObjectName(name);
    m_editor->setAccessibleName(labelOf(setting));
    m_editor->setAccessibleDescription(helpOf(setting));
    m_problem->setObjectName(name + ".problem");
    m_remark->setObjectName(name + ".remark");

    QLabel *label = makeLabel(labelOf(setting), look == Look::Compact ? "muted" : "");
    label->setBuddy(m_editor);
    label->setToolTip(toQt(setting.key));
    if (look != Look::Compact) {
        layOutAsRow(label);
    } else {
        m_editor->setToolTip(helpOf(setting));
        if (m_choice) {
            m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            m_choice->view()->setMinimumWidth(m_choice->view()->sizeHintForColumn(0) + spacing::xl);
        }
        QVBoxLayout *column = makeColumn(this, 0, spacing::xs);
        for (QWidget *part : std::initializer_list<QWidget *>{label, m_editor, m_problem, m_remark})
            column->addWidget(part);
        column->addStretch();
    }
    setFeedback({}, {});
}

void SettingField::layOutAsRow(QLabel *label)
{
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    const bool isShort = m_choice || m_setting.kind == Kind::Integer || m_setting.kind == Kind::Number;
    row->addWidget(m_editor, isShort ? 0 : 1);
    if (isShort) {
        m_choice ? m_choice->setMinimumWidth(fontMetrics().height() * 11)
                 : m_editor->setFixedWidth(fontMetrics().height() * 11);
        row->addStretch();
    }
    using enum PathEdit::Target;
    if (m_setting.kind == Kind::Model)
        row->addWidget(makeModelButton(
            m_editor->objectName() + ".choose", [this](const QString &model) { m_line->setText(model); },
            [this] { return m_wantsImages; }));
    else if (m_path)
        row->addWidget(m_path->makeBrowseButton(m_setting.kind == Kind::Path ? File : Data, label->text()));
    if (&m_setting == &settings::trainData) {
        QPushButton *folder = makeButton(m_editor->objectName() + ".folder", {}, "folder");
        folder->setAccessibleName(tr("A folder…"));
        folder->setToolTip(folder->accessibleName());
        connect(folder, &QPushButton::clicked, this, [this] { m_path->browse(Folder, labelOf(m_setting)); });
        row->addWidget(folder);
    }

    // A long label wraps, so that the editors stay in line.
    const int labelWidth = fontMetrics().height() * 9;
    if (fontMetrics().horizontalAdvance(label->text()) > labelWidth) {
        label->setWordWrap(true);
        label->setFixedWidth(std::max(labelWidth, label->minimumSizeHint().width()));
    }
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::xs);
    grid->setColumnMinimumWidth(0, labelWidth);
    grid->setColumnStretch(1, 1);
    grid->addWidget(label, 0, 0);
    grid->addLayout(row, 0, 1);
    grid->addWidget(m_problem, 1, 1);
    grid->addWidget(m_remark, 2, 1);
}

void SettingField::makeEditor()
{
    const auto choose = [this](const QString &word) { takeEdit(word == m_default ? QString() : word); };
    if (m_setting.kind == Kind::Choice) {
        m_editor = m_choice = makeChoice({}, labelOf(m_setting));
        for (const std::string_view word : m_setting.words)
            m_choice->addItem(wordsFor(m_setting, std::string(word)), toQt(word));
        connect(m_choice, &QComboBox::currentIndexChanged, this,
                [this, choose] { choose(m_choice->currentData().toString()); });
    } else if (m_setting.kind == Kind::Flag) {
        m_editor = m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::toggled, this, [choose](bool on) { choose(on ? "true" : "false"); });
    } else if (m_setting.kind == Kind::Paragraph) {
        m_editor = m_lines = new QPlainTextEdit;
        m_lines->setTabChangesFocus(true);
        m_lines->setFixedHeight(fontMetrics().height() * 3);
        connect(m_lines, &QPlainTextEdit::textChanged, this, [this] { takeEdit(m_lines->toPlainText().trimmed()); });
    } else if (m_setting.kind == Kind::Lines) {
        m_editor = m_lines = new QPlainTextEdit;
        m_lines->setPlaceholderText(tr("One on each line"));
        m_lines->setTabChangesFocus(true);
        m_lines->setFixedHeight(fontMetrics().height() * 5);
        connect(m_lines, &QPlainTextEdit::textChanged, this, [this] {
            std::vector<std::string> lines = split(m_lines->toPlainText().toStdString(), "\n");
            std::erase_if(lines, [](const std::string &line) { return trimmed(line).empty(); });
            takeEdit(lines.empty() ? QString() : toQt(listText(lines)));
        });
    } else {
        const std::array pathKinds{Kind::Model, Kind::Data, Kind::DataOrShare, Kind::Path};
        m_path = std::ranges::count(pathKinds, m_setting.kind) > 0 ? new PathEdit : nullptr;
        m_editor = m_line = m_path ? m_path : new QLineEdit;
        connect(m_line, &QLineEdit::textChanged, this, &SettingField::takeTyping);
        // Shows how it was read, since 1.000 is a thousand to some.
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            const QSignalBlocker notTheUser(m_line);
            if (m_line->text() != shownText())
                m_line->setText(shownText());
        });
    }
}

bool SettingField::takesSeveral() const
{
    return m_look != Look::Compact && (m_setting.kind == Kind::Integer || m_setting.kind == Kind::Number);
}

QStringList SettingField::typedValues() const
{
    // A comma alone may group digits or mark decimals, so it parts nothing.
    static const QRegularExpression gap(R"(\s*;\s*|,\s+)");
    QStringList values = takesSeveral() ? m_line->text().split(gap, Qt::SkipEmptyParts) : QStringList(m_line->text());
    for (QString &value : values)
        value = toQt(storedValue(m_setting, value.toStdString()));
    values.removeAll(QString());
    return values;
}

void SettingField::takeTyping()
{
    const QStringList values = typedValues();
    const QStringList swept = values.size() > 1 ? values : QStringList();
    if (std::exchange(m_swept, swept) != swept)
        Q_EMIT sweepEdited(swept);
    takeEdit(values.value(0));
}

void SettingField::setSwept(const QStringList &values)
{
    if (takesSeveral() && std::exchange(m_swept, values) != values)
        showText();
}

QString SettingField::shownText() const
{
    QStringList values = m_swept.isEmpty() ? QStringList(m_text) : m_swept;
    for (QString &value : values)
        value = shown(value);
    return values.join("; ");
}

QString SettingField::shown(const QString &value) const
{
    return toQt(shownValue(m_setting, value.toStdString()));
}

void SettingField::takeEdit(const QString &text)
{
    if (std::exchange(m_text, text) != text)
        Q_EMIT edited();
}

void SettingField::showText()
{
    const QSignalBlocker notTheUser(m_editor);
    const QString effective = m_text.isEmpty() ? m_default : m_text;
    if (m_line) {
        if (m_swept.isEmpty() ? typedValues().join(';') != m_text : typedValues() != m_swept)
            m_line->setText(shownText());
        m_line->setPlaceholderText(m_setting.kind == Kind::Model
                                       ? tr("A Hub id such as owner/name, or drop a folder here")
                                   : m_setting.kind == Kind::Data ? tr("Drop a file here, or browse")
                                   : m_setting.kind == Kind::Path ? toQt(join(m_setting.words, ", "))
                                                                  : shown(m_default));
    } else if (m_setting.kind == Kind::Paragraph) {
        if (m_lines->toPlainText().trimmed() != m_text)
            m_lines->setPlainText(m_text);
    } else if (m_lines) {
        m_lines->setPlainText(toQt(join(listItems(m_setting, m_text.toStdString()), "\n")));
    } else if (m_flag) {
        m_flag->setChecked(effective == "true");
    } else {
        if (m_choice->findData(effective) < 0) // shown with its problem, rather than quietly replaced
            m_choice->addItem(effective, effective);
        m_choice->setCurrentIndex(m_choice->findData(effective));
    }
}

void SettingField::setText(const QString &text)
{
    const bool differs = std::exchange(m_text, text) != text;
    showText();
    if (differs)
        Q_EMIT edited();
}

void SettingField::setDefault(const QString &text)
{
    if (std::exchange(m_default, text) != text)
        showText();
}

void SettingField::setPaths(const QStringList &paths)
{
    m_path->setPaths(paths);
}

void SettingField::setFeedback(const QString &problem, const QString &remark)
{
    m_problem->setText(withLabels(problem));
    m_problem->setHidden(problem.isEmpty());
    m_remark->setText(remark.isEmpty() ? m_editor->accessibleDescription() : withLabels(remark));
    // Showing a label lays its text out, even if it was never hidden and is out of sight.
    if (const bool isHidden = !problem.isEmpty() || m_look == Look::Compact
                              || (m_look == Look::Guided && remark.isEmpty()
                                  && (m_setting.required || &m_setting == &settings::learningRate));
        isHidden != m_remark->isHidden())
        m_remark->setHidden(isHidden);
    setStyleProperty(m_editor, "invalid", !problem.isEmpty());
}

} // namespace luthier
