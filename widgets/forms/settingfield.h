#pragma once

#include "core/recipe/setting.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace luthier {

class PathEdit;

/// One row of the form: a label, the editor that suits the setting, and under it a problem or a remark.
/// The editor's object name is the setting's key, and the problem's is that with ".problem".
class SettingField : public QWidget
{
    Q_OBJECT

public:
    explicit SettingField(const SettingInfo &setting);

    const SettingInfo &setting() const { return m_setting; }
    /// Empty where the default applies.
    QString text() const;
    void setText(const QString &text);
    /// For a model or data field.
    void setPaths(const QStringList &paths);

    /// With neither, the setting's help is shown.
    void setFeedback(const QString &problem, const QString &remark);

Q_SIGNALS:
    void edited();

private:
    void makeEditor();
    QWidget *makeBrowseButton();

    const SettingInfo &m_setting;
    QWidget *m_editor = nullptr;
    QLineEdit *m_line = nullptr;
    PathEdit *m_path = nullptr;
    QComboBox *m_choice = nullptr;
    QCheckBox *m_flag = nullptr;
    QLabel *m_problem;
    QLabel *m_remark;
};

} // namespace luthier
