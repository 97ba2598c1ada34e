#pragma once

#include "core/base/json.h"
#include "core/recipe/recipe.h"
#include "widgets/services/activities.h"

#include <QByteArray>
#include <QMap>
#include <QObject>
#include <QProcess>
#include <QString>
#include <QStringList>
#include <QTemporaryFile>

namespace luthier {

/// One command of luthier-cli at a time, so that the window and a script do exactly the same. Destroying the job
/// stops the command. Its activities, notices and failures come in the window's language; its output does not.
class CliJob : public QObject
{
    Q_OBJECT

public:
    explicit CliJob(QObject *parent = nullptr);
    ~CliJob() override;

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

    /// `operands` come last, and are never taken for options.
    void start(const QStringList &command, const QStringList &operands = {});
    /// With the recipe, whose paths must be absolute, as its operand.
    void startWith(const Recipe &recipe, const QStringList &command);
    void stop();
    /// Lists its commands among the Activities under this title. Call it once.
    void announceAs(const QString &title, Activities::OnClose onClose = Activities::OnClose::IsLost);
    /// For a command that goes on after its result: `text` stands among the Activities until it ends, and there is no
    /// more progress. Progress has a pipe of its own, so what came before the result can be read after it.
    void settleAs(const QString &text);
    /// For the commands that follow. Unlike words, variables do not show in a list of processes.
    void setVariables(const QMap<QString, QString> &variables);

    /// As succeeded(), with the output read by Result::fromJson(). Output that it cannot read is a failure.
    template <typename Result>
    void onResult(QObject *receiver, std::function<void(const Result &, const QString &notices)> take)
    {
        connect(this, &CliJob::succeeded, receiver,
                [this, take = std::move(take)](const Json &json, const QString &notices) {
                    try {
                        take(Result::fromJson(json), notices);
                    } catch (...) {
                        Q_EMIT failed(QString::fromStdString(currentError().message()));
                    }
                });
    }

Q_SIGNALS:
    void started();
    void progressed(double share, const QString &activity);
    /// Each line of its output, as it comes.
    void printed(const luthier::Json &line);
    /// With the last line of its output, and what it remarked on the way.
    void succeeded(const luthier::Json &result, const QString &notices);
    void failed(const QString &message);
    /// After either of those, or after a stop.
    void ended();

private:
    void readErrors();
    void readOutput();
    void finish(bool wentWell);

    std::unique_ptr<QTemporaryFile> m_recipeFile;
    QStringList m_notices;
    QByteArray m_unfinishedLine;
    QByteArray m_lastLine;
    bool m_isStopping = false;
    bool m_hasSettled = false;
    QProcess m_process;
};

/// What to tell the user about a luthier-cli that ended badly.
QString describeFailure(QProcess &process, bool hasSaidWhy = false);

} // namespace luthier
