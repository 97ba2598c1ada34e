#pragma once

#include "widgets/services/clijob.h"

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace luthier {

/// A switch that serves a checkpoint over HTTP for as long as the window is open, and a program that calls it.
class ServeCard : public QFrame
{
    Q_OBJECT

public:
    ServeCard();

    /// For the next time that it is switched on.
    void setModel(const QString &reference, const QString &name);

private:
    void start();
    void showAddress(const Json &served);
    void updateForm();

    QString m_reference;
    QString m_name;
    QString m_servedName;
    QSpinBox *m_port;
    QCheckBox *m_switch;
    QLabel *m_state;
    QPlainTextEdit *m_snippet;
    QWidget *m_snippetRow;
    CliJob m_job;
};

} // namespace luthier
