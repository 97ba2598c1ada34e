#pragma once

#include <QMap>
#include <QObject>

namespace luthier {

/// What the window itself is busy with, for the status bar and for the question before closing.
class Activities : public QObject
{
    Q_OBJECT

public:
    enum class OnClose { IsLost, LosesNothing };

    static Activities &instance();

    /// An empty text ends it, and so does the end of its owner.
    void report(const QObject *owner, const QString &text, OnClose onClose = OnClose::LosesNothing);

    QStringList texts() const;
    bool wouldLoseWork() const;

Q_SIGNALS:
    void changed();

private:
    using QObject::QObject;

    void forget(const QObject *owner);

    QMap<const QObject *, std::pair<QString, OnClose>> m_entries;
};

} // namespace luthier
