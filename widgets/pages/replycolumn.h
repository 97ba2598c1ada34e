#pragma once

#include "core/services/chatclient.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace luthier {

class Banner;

struct ModelChoice {
    QString label;
    QString reference; ///< as luthier-cli takes it

    bool operator==(const ModelChoice &) const = default;
};

/// One side of the Playground: a model and its answer. Its parts' object names start with `name`.
class ReplyColumn : public QFrame
{
    Q_OBJECT

public:
    ReplyColumn(const QString &name, const QString &title);

    /// Keeps what is chosen or typed.
    void setChoices(const QList<ModelChoice> &choices);
    void choose(const QString &reference);
    /// The chosen model, or a Hub id or folder that the user typed.
    QString reference() const;

    void begin();
    void setStatus(const QString &text);
    void append(const QString &text);
    void finish(const ReplySummary &summary);
    void fail(const QString &message);

Q_SIGNALS:
    void modelChanged();

private:
    QList<ModelChoice> m_choices;
    QComboBox *m_model;
    Banner *m_error;
    QPlainTextEdit *m_text;
    QLabel *m_status;
};

} // namespace luthier
