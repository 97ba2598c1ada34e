#pragma once

#include <QFrame>

class QAction;
class QVBoxLayout;

namespace luthier {

class Sidebar : public QFrame
{
    Q_OBJECT

public:
    Sidebar();

    /// Before its pages. Without a title it is only a gap.
    void addGroup(const QString &title);
    /// A button that triggers a checkable action and shows its state.
    void addPage(QAction *action);

private:
    QVBoxLayout *m_buttons;
};

} // namespace luthier
