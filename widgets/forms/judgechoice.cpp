#include "widgets/forms/judgechoice.h"

#include "widgets/parts/elements.h"

#include <QBoxLayout>

namespace luthier {

JudgeChoice::JudgeChoice(const QString &name)
    : m_teacher(new TeacherChoice(name + "Judge", tr("Judge")))
    , m_rubric(new QLineEdit)
{
    m_rubric->setObjectName(name + "Rubric");
    m_rubric->setAccessibleName(tr("Rubric"));
    m_rubric->setPlaceholderText(tr("What to look for (the same answer as the data's)"));
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    column->addWidget(withCaption(tr("Judge"), m_teacher));
    column->addWidget(withCaption(tr("Rubric"), m_rubric));
    setFocusProxy(m_teacher);
}

QStringList JudgeChoice::options() const
{
    QStringList words;
    for (const auto &[option, text] :
         {std::pair{"--judge=", m_teacher->reference()}, {"--rubric=", m_rubric->text()}}) {
        if (!text.isEmpty())
            words << option + text;
    }
    return words;
}

} // namespace luthier
