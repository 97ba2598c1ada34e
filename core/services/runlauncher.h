#pragma once

#include "core/recipe/recipe.h"

#include <QObject>
#include <QStringList>

namespace luthier {

/// Starts and controls runs through luthier-cli.
class RunLauncher : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The recipe's paths must be absolute.
    void start(const Recipe &recipe);
    /// Each axis of a sweep is "key=first,second".
    void enqueue(const Recipe &recipe, const QStringList &axes);
    void resume(const QString &path);
    void stop(const QString &path);

Q_SIGNALS:
    void started(const QString &path);
    void queued();
    void startFailed(const QString &message);
    void controlDone();
    void controlFailed(const QString &message);

private:
    void control(const QStringList &command, const QString &path);
};

} // namespace luthier
