#pragma once

#include "widgets/forms/jobbar.h"
#include <QLineEdit>
#include <QString>
#include <QWidget>

namespace luthier {

/// Starts the runs that no recipe describes: a command of the user's own, and a run that lies in a bucket.
class OtherRuns : public QWidget
{
    Q_OBJECT

public:
    OtherRuns();

    void setHost(const QString &host) { m_host = host; }

Q_SIGNALS:
    void started(const QString &path);

private:
    QWidget *makeCommandCard();
    QWidget *makeBucketCard();
    JobBar *makeBar(const QString &name, const QString &action, const char *role, QLineEdit *required,
                    const QString &obstacle);

    QString m_host;
};

} // namespace luthier
