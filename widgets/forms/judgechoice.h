#pragma once

#include "widgets/forms/teacherchoice.h"

namespace luthier {

/// A judge, and what it is to look for.
class JudgeChoice : public QWidget
{
    Q_OBJECT

public:
    /// Its fields add "Judge" and "Rubric" to `name`.
    explicit JudgeChoice(const QString &name);

    TeacherChoice *teacher() const { return m_teacher; }
    /// Of eval and compare.
    QStringList options() const;

private:
    TeacherChoice *m_teacher;
    QLineEdit *m_rubric;
};

} // namespace luthier
