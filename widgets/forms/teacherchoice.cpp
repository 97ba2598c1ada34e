#include "widgets/forms/teacherchoice.h"

#include "core/base/serviceaddress.h"
#include "widgets/forms/modelshelf.h"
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
    QWidget *forService = withCaption(tr("The service's key. Your text is sent to this service."), m_key);
    QVBoxLayout *column = makeColumn(this, 0, spacing::s);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_reference, 1);
    row->addWidget(makeModelButton(name + ".choose", [this](const QString &model) { m_reference->setText(model); }));
    column->addLayout(row);
    column->addWidget(forService);
    setFocusProxy(m_reference);

    const auto follow = [this, forService] {
        forService->setVisible(ServiceAddress::isOne(reference().toStdString()));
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
    if (!m_key->isVisibleTo(this) || m_key->text().isEmpty())
        return {};
    return {{teacherKeyVariable, m_key->text()}};
}

} // namespace luthier
