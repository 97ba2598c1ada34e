#include "widgets/services/clijob.h"

#include "core/base/messagejson.h"
#include "core/base/system.h"
#include "core/recipe/recipefile.h"
#include "widgets/services/qttext.h"

#include <QList>
#include <QMetaMethod>
#include <QObject>
#include <QProcess>
#include <QProcessEnvironment>
#include <QStringList>
#include <QTemporaryFile>

namespace luthier {

QString describeFailure(QProcess &process, bool hasSaidWhy)
{
    if (process.error() == QProcess::FailedToStart)
        return CliJob::tr("%1 could not be started. Build or install Luthier again.").arg(process.program());
    const bool hasCrashed = process.exitStatus() == QProcess::CrashExit;
    if (constexpr int killSignal = 9; hasCrashed && process.exitCode() == killSignal)
        return CliJob::tr("The engine was ended by the system, which usually means that memory ran out. Close other "
                          "programs or use a smaller model.");
    if (hasCrashed)
        return CliJob::tr("The engine crashed. Try again, and report it as a bug if it happens again.");
    const QByteArray remarks = process.readAllStandardError().trimmed();
    if (remarks.isEmpty() && !hasSaidWhy)
        return CliJob::tr("The engine ended with code %1 and gave no reason. Try again.").arg(process.exitCode());
    return shownMessage(noticesIn(remarks.toStdString()));
}

CliJob::CliJob(QObject *parent)
    : QObject(parent)
{
    m_process.setReadChannel(QProcess::StandardError);
    connect(&m_process, &QProcess::readyReadStandardError, this, &CliJob::readErrors);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &CliJob::readOutput);
    connect(&m_process, &QProcess::finished, this,
            [this](int code, QProcess::ExitStatus status) { finish(code == 0 && status == QProcess::NormalExit); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(false);
    });
}

CliJob::~CliJob()
{
    m_process.disconnect(this);
    stop();
    m_process.waitForFinished(5000);
}

void CliJob::start(const QStringList &command, const QStringList &operands)
{
    if (isRunning())
        return;
    m_notices.clear();
    m_lastLine.clear();
    m_unfinishedLine.clear();
    m_isStopping = false;
    m_hasSettled = false;
    Q_EMIT started();
    m_process.start(toQt(cliProgram().string()), QStringList{"--json", "--progress"} + command
                                                     + (operands.isEmpty() ? operands : QStringList("--") + operands));
}

void CliJob::startWith(const Recipe &recipe, const QStringList &command)
{
    if (isRunning())
        return;
    m_recipeFile = std::make_unique<QTemporaryFile>();
    if (m_recipeFile->open()
        && m_recipeFile->write(QByteArray::fromStdString(recipeYaml(recipe, Defaults::LeftOut))) >= 0
        && m_recipeFile->flush())
        return start(command, {m_recipeFile->fileName()});
    Q_EMIT failed(tr("The recipe could not be written to a temporary file: %1").arg(m_recipeFile->errorString()));
    Q_EMIT ended();
}

void CliJob::stop()
{
    m_isStopping = true;
    m_process.terminate();
}

void CliJob::announceAs(const QString &title, Activities::OnClose onClose)
{
    const auto report = [this, onClose](const QString &text) { Activities::instance().report(this, text, onClose); };
    connect(this, &CliJob::started, this, [=] { report(title); });
    connect(this, &CliJob::progressed, this,
            [=](double, const QString &activity) { report(tr("%1: %2").arg(title, activity)); });
    connect(this, &CliJob::ended, this, [=] { report({}); });
}

void CliJob::settleAs(const QString &text)
{
    m_hasSettled = true;
    Activities::instance().report(this, text, Activities::OnClose::IsLost);
}

void CliJob::setVariables(const QMap<QString, QString> &variables)
{
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : variables.asKeyValueRange())
        all.insert(name, value);
    m_process.setProcessEnvironment(all);
}

void CliJob::readOutput()
{
    QList<QByteArray> lines = (m_unfinishedLine + m_process.readAllStandardOutput()).split('\n');
    m_unfinishedLine = lines.takeLast();
    for (const QByteArray &line : lines) {
        m_lastLine = line;
        if (isSignalConnected(QMetaMethod::fromSignal(&CliJob::printed)))
            Q_EMIT printed(Json::parse(line.toStdString(), nullptr, false));
    }
}

void CliJob::readErrors()
{
    while (m_process.canReadLine()) {
        const StatusLine line = StatusLine::parse(m_process.readLine().trimmed().toStdString());
        if (!line.progress)
            m_notices.append(shownMessage(line.text));
        else if (!m_hasSettled)
            Q_EMIT progressed(*line.progress, shownMessage(line.text));
    }
}

void CliJob::finish(bool wentWell)
{
    readErrors();
    readOutput();
    if (wentWell)
        Q_EMIT succeeded(Json::parse(m_lastLine.toStdString(), nullptr, false), m_notices.join('\n'));
    else if (!m_isStopping)
        Q_EMIT failed((m_notices.join('\n') + '\n' + describeFailure(m_process, !m_notices.isEmpty())).trimmed());
    Q_EMIT ended();
}

} // namespace luthier
