#include "widgets/services/activities.h"

#include <QCoreApplication>

namespace luthier {

Activities &Activities::instance()
{
    static auto *const activities = new Activities(QCoreApplication::instance());
    return *activities;
}

void Activities::report(const QObject *owner, const QString &text, OnClose onClose)
{
    if (text.isEmpty())
        return forget(owner);
    connect(owner, &QObject::destroyed, this, &Activities::forget, Qt::UniqueConnection);
    m_entries[owner] = {text.simplified(), onClose};
    Q_EMIT changed();
}

void Activities::forget(const QObject *owner)
{
    if (m_entries.remove(owner) > 0)
        Q_EMIT changed();
}

QStringList Activities::texts() const
{
    QStringList all;
    for (const auto &entry : m_entries)
        all.append(entry.first);
    return all;
}

bool Activities::wouldLoseWork() const
{
    return std::ranges::any_of(m_entries, [](const auto &entry) { return entry.second == OnClose::IsLost; });
}

} // namespace luthier
