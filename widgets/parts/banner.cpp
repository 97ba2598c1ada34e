#include "widgets/parts/banner.h"

#include "widgets/parts/elements.h"

#include <QClipboard>
#include <QGuiApplication>

namespace luthier {

Banner::Banner(const QString &objectName)
    : m_text(makeParagraph())
{
    setObjectName(objectName);
    setProperty("role", "banner");
    QPushButton *copy = makeButton("copy", tr("Copy"));
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(message()); });
    QPushButton *dismiss = makeButton("dismiss", {}, "close", "flat");
    dismiss->setAccessibleName(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    QHBoxLayout *layout = makeRow(this, spacing::m, spacing::m);
    layout->addWidget(makeIcon("warning", &Colors::danger, 1.25));
    layout->addWidget(m_text, 1);
    layout->addWidget(copy);
    layout->addWidget(dismiss);
    hide();
}

QString Banner::message() const
{
    return m_text->text();
}

void Banner::setMessage(const QString &message)
{
    if (message == m_text->text())
        return;
    m_text->setText(message);
    setVisible(!message.isEmpty());
}

void Banner::announce(const QString &message)
{
    setMessage({});
    setMessage(message);
}

} // namespace luthier
