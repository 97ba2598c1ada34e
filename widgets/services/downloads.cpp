#include "widgets/services/downloads.h"

#include "core/base/system.h"
#include "widgets/services/qttext.h"

#include <QObject>
#include <QSettings>
#include <QStringList>

namespace luthier {

Downloads::Downloads(QObject *parent)
    : QObject(parent)
    , m_stored(toQt((configHome() / "downloads.ini").string()), QSettings::IniFormat)
{
    const QStringList active = m_stored.value("active").toStringList();
    for (const QString &id : m_stored.value("paused").toStringList())
        entryOf(id).download.isPaused = true;
    for (const QString &id : active)
        start(id);
}

std::vector<Download> Downloads::list() const
{
    std::vector<Download> downloads(m_entries.size());
    std::ranges::transform(m_entries, downloads.begin(), &Entry::download);
    return downloads;
}

Downloads::Entry &Downloads::entryOf(const QString &id)
{
    for (Entry &entry : m_entries) {
        if (entry.download.id == id)
            return entry;
    }
    Entry &entry = m_entries.emplace_back(Download{id}, new CliJob(this));
    entry.job->announceAs(id, Activities::OnClose::LosesNothing);
    connect(entry.job, &CliJob::progressed, this, [this, &entry](double share, const QString &activity) {
        entry.download.share = share;
        entry.download.activity = activity;
        Q_EMIT changed();
    });
    connect(entry.job, &CliJob::failed, this, [this, &entry](const QString &message) {
        entry.download.error = message;
        entry.download.isPaused = true;
        store(entry.download.id);
    });
    connect(entry.job, &CliJob::succeeded, this, [this, id] {
        remove(id);
        Q_EMIT finished(id);
    });
    connect(entry.job, &CliJob::ended, this, [this, &entry] { // it may have been resumed while it was stopping
        if (!entry.download.isPaused)
            start(entry.download.id);
    });
    return entry;
}

void Downloads::start(const QString &id)
{
    Entry &entry = entryOf(id);
    entry.download = {.id = id, .share = entry.download.share, .activity = tr("Connecting")};
    store(id);
    entry.job->start({"hub", "download"}, {id});
}

void Downloads::pause(const QString &id)
{
    Entry &entry = entryOf(id);
    entry.download.isPaused = true;
    entry.job->stop();
    store(id);
}

void Downloads::remove(const QString &id)
{
    CliJob *job = entryOf(id).job;
    job->disconnect(this);
    job->deleteLater();
    m_entries.remove_if([job](const Entry &entry) { return entry.job == job; });
    store(id);
}

void Downloads::store(const QString &id)
{
    const auto entry = std::ranges::find(m_entries, id, [](const Entry &one) { return one.download.id; });
    m_stored.sync(); // the other ids may be another window's
    for (const auto &[key, isPaused] : {std::pair{"active", false}, {"paused", true}}) {
        QStringList ids = m_stored.value(key).toStringList();
        ids.removeAll(id);
        if (entry != m_entries.end() && entry->download.isPaused == isPaused)
            ids.append(id);
        m_stored.setValue(key, ids);
    }
    Q_EMIT changed();
}

} // namespace luthier
