#include "core/services/runlauncher.h"

#include "core/base/json.h"
#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "core/services/qttext.h"

#include <QProcess>
#include <QTemporaryFile>

namespace luthier {

QString describeFailure(QProcess &process)
{
    if (process.error() == QProcess::FailedToStart)
        return RunLauncher::tr("%1 could not be started. Build or install Luthier again.").arg(process.program());
    if (process.exitStatus() == QProcess::CrashExit)
        return RunLauncher::tr("The engine was ended by the system, which usually means that memory ran out. Close "
                               "other programs or use a smaller model.");
    return QString::fromUtf8(process.readAllStandardError()).trimmed();
}

void RunLauncher::start(const Recipe &recipe)
{
    auto file = std::make_unique<QTemporaryFile>();
    if (!file->open() || file->write(QByteArray::fromStdString(recipeYaml(recipe))) < 0 || !file->flush()) {
        Q_EMIT startFailed(tr("The recipe could not be written to a temporary file: %1").arg(file->errorString()));
        return;
    }
    QProcess *process =
        runCli({"train", file->fileName(), "--detach", "--json"}, [this](bool succeeded, const QString &text) {
            const Json run = Json::parse(text.toStdString(), nullptr, false);
            if (succeeded && run.contains("path"))
                Q_EMIT started(toQt(run["path"].get<std::string>()));
            else
                Q_EMIT startFailed(text);
        });
    file.release()->setParent(process);
}

void RunLauncher::resume(const QString &path)
{
    control({"resume", path, "--detach"});
}

void RunLauncher::stop(const QString &path)
{
    control({"stop", path, "--no-wait"});
}

void RunLauncher::control(const QStringList &arguments)
{
    runCli(arguments, [this](bool succeeded, const QString &text) {
        if (!succeeded)
            Q_EMIT controlFailed(text);
        Q_EMIT controlDone();
    });
}

QProcess *RunLauncher::runCli(const QStringList &arguments, const std::function<void(bool, const QString &)> &done)
{
    auto *process = new QProcess(this);
    const auto report = [process, done](bool succeeded) {
        done(succeeded, succeeded ? QString::fromUtf8(process->readAllStandardOutput()) : describeFailure(*process));
        process->deleteLater();
    };
    connect(process, &QProcess::finished, this,
            [report](int code, QProcess::ExitStatus status) { report(code == 0 && status == QProcess::NormalExit); });
    connect(process, &QProcess::errorOccurred, this, [report](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            report(false);
    });
    process->start(toQt(cliProgram().string()), arguments);
    return process;
}

} // namespace luthier
