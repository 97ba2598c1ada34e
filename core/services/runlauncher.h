#pragma once

#include "core/recipe/recipe.h"

#include <QObject>

class QProcess;

namespace luthier {

/// Starts, stops and resumes runs through luthier-cli, so that the window and a script do exactly the same.
class RunLauncher : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The recipe's paths must be absolute.
    void start(const Recipe &recipe);
    void resume(const QString &path);
    void stop(const QString &path);

Q_SIGNALS:
    void started(const QString &path);
    void startFailed(const QString &message);
    void controlDone();
    void controlFailed(const QString &message);

private:
    void control(const QStringList &arguments);
    /// `done` gets standard output if the command succeeded, else its message.
    QProcess *runCli(const QStringList &arguments, const std::function<void(bool, const QString &)> &done);
};

/// What to tell the user about a luthier-cli that ended badly.
QString describeFailure(QProcess &process);

} // namespace luthier
