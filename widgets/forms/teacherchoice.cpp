#include "widgets/forms/teacherchoice.h"

#include "core/base/serviceaddress.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QLabel>

namespace luthier {

TeacherChoice::TeacherChoice(const QString &name, const QString &title)
    : m_reference(new PathEdit)
    , m_key(new QLineEdit)
{
    m_reference->setObjectName(name);
    m_reference->setAccessibleName(title);
    m_reference->setPlaceholderText(tr("A Hub id, a folder, or a service as URL#NAME"));
    m_key->setObjectName(name + "Key");
    m_key->setAccessibleName(tr("The service's key"));
    m_key->setPlaceholderText(tr("The service's key, unless it is in %1").arg(teacherKeyVariable));
    m_key->setEchoMode(QLineEdit::Password);
    QLabel *warning = makeParagraph(tr("Your text is sent to this service."), "muted");
    warning->setWordWrap(false); // or a form would find room for it by squeezing the fields
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_reference, m_key, warning})
        column->addWidget(widget);
    setFocusProxy(m_reference);

    const auto follow = [this, warning] {
        for (QWidget *widget : std::initializer_list<QWidget *>{m_key, warning})
            widget->setVisible(ServiceAddress::isOne(reference().toStdString()));
        Q_EMIT changed();
    };
    connect(m_reference, &QLineEdit::textChanged, this, follow);
    follow();
}

QString TeacherChoice::reference() const
{
    return m_reference->text().trimmed();
}

QMap<QString, QString> TeacherChoice::variables() const
{
    if (m_key->isHidden() || m_key->text().isEmpty())
        return {};
    return {{teacherKeyVariable, m_key->text()}};
}

} // namespace luthier
