#include "widgets/parts/sidebar.h"

#include "widgets/parts/elements.h"

#include <QAction>

namespace luthier {

Sidebar::Sidebar()
    : m_buttons(makeColumn(nullptr, 0, spacing::xs))
{
    setProperty("role", "sidebar");
    setAccessibleName(tr("Pages"));
    QLabel *name = makeHeading("Luthier", 1.3);
    name->setContentsMargins(spacing::m, spacing::m, spacing::m, spacing::s);
    QVBoxLayout *layout = makeColumn(this, spacing::m, spacing::s);
    layout->addStrut(fontMetrics().height() * 10 - 2 * spacing::m); // longer titles widen it
    layout->addWidget(name);
    layout->addLayout(m_buttons);
    layout->addStretch();
}

void Sidebar::addGroup(const QString &title)
{
    m_buttons->addSpacing(title.isEmpty() ? spacing::l : spacing::s);
    if (title.isEmpty())
        return;
    QLabel *label = makeHeading(title, 0.9);
    label->setProperty("role", "muted");
    label->setIndent(spacing::m);
    m_buttons->addWidget(label);
}

void Sidebar::addPage(QAction *action)
{
    QPushButton *button = makeButton(action->objectName() + "Button", ' ' + action->iconText());
    const int size = fontMetrics().height() * 5 / 4;
    button->setIcon(action->icon());
    button->setIconSize({size, size});
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setAccessibleName(action->iconText());
    button->setCheckable(true);
    button->setAutoExclusive(true);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    m_buttons->addWidget(button);
}

} // namespace luthier
