#pragma once

#include <QFrame>

class QLabel;

namespace luthier {

/// A failure, shown in place, with its text ready to copy. Hidden while it has none.
class Banner : public QFrame
{
    Q_OBJECT

public:
    explicit Banner(const QString &objectName);

    QString message() const;
    /// The same message again leaves a dismissed banner hidden; an empty one resets it.
    void setMessage(const QString &message);
    /// For something that has just happened, even if it has happened before.
    void announce(const QString &message);

private:
    QLabel *m_text;
};

} // namespace luthier
