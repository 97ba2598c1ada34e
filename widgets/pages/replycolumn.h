#pragma once

#include "core/services/chatclient.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace luthier {

class Banner;
class ModelPicker;

/// One side of the Playground: a model and its answer. Its parts' object names start with `name`.
class ReplyColumn : public QFrame
{
    Q_OBJECT

public:
    ReplyColumn(const QString &name, const QString &title);

    ModelPicker *model() const { return m_model; }

    void begin();
    void setStatus(const QString &text);
    void append(const QString &text);
    void finish(const ReplySummary &summary);
    void fail(const QString &message);

Q_SIGNALS:
    void modelChanged();

private:
    ModelPicker *m_model;
    Banner *m_error;
    QPlainTextEdit *m_text;
    QLabel *m_status;
};

} // namespace luthier
