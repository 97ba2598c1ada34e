#pragma once

#include "core/recipe/recipe.h"
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace luthier {

/// The recipe as text. Its undo also covers changes that came from outside.
class YamlEditor : public QWidget
{
    Q_OBJECT

public:
    YamlEditor();

    /// Writes the text anew with the comments that it has, unless it says this already.
    void setRecipe(const Recipe &recipe);
    /// In place of its own, as part of the last edit.
    void takeCommentsFrom(const std::string &yaml);
    QString text() const { return m_parsedText; }
    /// Signals nothing.
    void restoreText(const QString &text);
    /// Marks each at the line of its setting.
    void setProblems(const std::vector<SettingProblem> &problems);
    /// Why the text is no recipe at all; empty if it is one.
    QString syntaxError() const { return m_syntaxError; }

Q_SIGNALS:
    void edited(const luthier::Recipe &recipe);
    void broken();

private:
    void parse();
    void replaceText(const QString &text, bool joinsLastEdit);
    int lineOf(const SettingInfo &setting) const;
    void showFeedback();

    QPlainTextEdit *m_text;
    QLabel *m_feedback;
    QString m_parsedText;
    Recipe m_parsed;
    QString m_syntaxError;
    int m_errorLine = 0;
    std::vector<SettingProblem> m_problems;
    const SettingInfo *m_lastChanged = nullptr;
    bool m_isWriting = false;
};

} // namespace luthier
