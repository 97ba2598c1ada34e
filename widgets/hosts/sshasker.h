#pragma once

#include <QLocalServer>
#include <QLocalSocket>
#include <QObject>
#include <QWidget>

namespace luthier {

/// Shows the questions of every ssh that this window's commands start: passwords, passphrases, second factors and
/// new host keys. An answer goes straight back, and is kept nowhere.
class SshAsker : public QObject
{
    Q_OBJECT

public:
    explicit SshAsker(QWidget *window);

private:
    void ask(QLocalSocket *caller);

    QWidget *m_window;
    QLocalServer m_server;
};

} // namespace luthier
