#pragma once

#include "widgets/services/clijob.h"

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace luthier {

class ModelPicker;

/// A switch that serves a checkpoint over HTTP for as long as the window is open, and a program that calls it.
class ServeCard : public QFrame
{
    Q_OBJECT

public:
    ServeCard();

    ModelPicker *model() const { return m_model; }

private:
    void start();
    void showAddress(const Json &served);
    void updateForm();

    ModelPicker *m_model;
    QSpinBox *m_port;
    QCheckBox *m_switch;
    QLabel *m_state;
    QPlainTextEdit *m_snippet;
    QWidget *m_snippetRow;
    CliJob m_job;
};

} // namespace luthier
