#pragma once

#include "core/recipe/setting.h"
#include "widgets/forms/settingwords.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStringList>
#include <QWidget>

namespace luthier {

class PathEdit;

/// One setting: a label, the editor that suits it, and under it a problem or a remark.
/// The editor's object name is the setting's key, and the problem's is that with ".problem".
class SettingField : public QWidget
{
    Q_OBJECT

public:
    /// A compact one has its label above it, its help in a tool tip, and "compact." before its names. A guided one is a
    /// row with "guided." before them.
    enum class Look { Row, Compact, Guided };

    explicit SettingField(const SettingInfo &setting, Look look = Look::Row);

    const SettingInfo &setting() const { return m_setting; }

    /// As a recipe holds it, whatever decimal mark was typed. Empty where the default applies.
    QString text() const { return m_text; }
    void setText(const QString &text);
    /// What the user has typed into a row that takes a number, where there may be several. text() is the first.
    QStringList typedValues() const;
    /// The values of a sweep, which are shown in place of the text.
    void setSwept(const QStringList &values);
    /// Narrows what a model's field offers.
    void setWantsImages(bool wantsImages) { m_wantsImages = wantsImages; }
    /// What holds while the text is empty. It may follow other settings.
    void setDefault(const QString &text);
    /// For a model or data field.
    void setPaths(const QStringList &paths);

    /// With neither, the setting's help is shown.
    void setFeedback(const QString &problem, const QString &remark);

Q_SIGNALS:
    void edited();
    /// The user has typed several values, or one or none where there were several.
    void sweepEdited(const QStringList &values);

private:
    void makeEditor();
    void layOutAsRow(QLabel *label);
    bool takesSeveral() const;
    void takeTyping();
    QString shownText() const;
    QString shown(const QString &value) const;
    void takeEdit(const QString &text);
    void showText();

    const SettingInfo &m_setting;
    QString m_text;
    QStringList m_swept;
    QString m_default;
    QWidget *m_editor = nullptr;
    QLineEdit *m_line = nullptr;
    PathEdit *m_path = nullptr;
    QPlainTextEdit *m_lines = nullptr;
    QComboBox *m_choice = nullptr;
    QCheckBox *m_flag = nullptr;
    QLabel *m_problem;
    QLabel *m_remark;
    Look m_look;
    bool m_wantsImages = false;
};

} // namespace luthier
