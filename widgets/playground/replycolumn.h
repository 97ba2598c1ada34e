#pragma once

#include "widgets/services/chatclient.h"
#include <QFrame>

class QLabel;
class QPushButton;

namespace luthier {

class Banner;
class MarkedText;
class ModelPicker;
struct Passage;

/// One model of the Playground, with its side of the conversation. Its parts' object names start with `name`.
class ReplyColumn : public QFrame
{
    Q_OBJECT

public:
    enum class Colouring { None, Probability, Differences };

    ReplyColumn(const QString &name, const QString &letter);

    ModelPicker *model() const { return m_model; }
    /// The answers so far, one for each prompt, with their thoughts and calls as the model wrote them.
    QStringList answers() const;

    /// Hides what would give the model away.
    void setBlind(bool isBlind);
    void offerVote(bool isOffered);
    /// `others` are the answers that differences are taken from.
    void setColouring(Colouring colouring, const QStringList &others);

    void clear();
    void dropLastTurn();
    /// Returns the conversation to answer. Unless it `continues`, that starts with this prompt.
    QStringList begin(const QString &prompt, bool continues);
    void setStatus(const QString &text);
    void append(const ChatEvent::Token &token);
    void finish(const ChatEvent::Done &summary);
    void fail(const QString &message);

Q_SIGNALS:
    void voted();

private:
    enum class Part { Thought, Answer, Call };
    struct Piece {
        QString text;
        Part part;
        std::optional<double> probability; ///< of the token that brought it
    };
    struct Turn {
        QString prompt;
        bool continues;
        QString text; ///< as the model wrote it
        QList<Piece> pieces;
        bool hasFailed = false;

        QString textOf(Part part) const;
    };

    void addPiece(Piece piece);
    Passage passageOf(const Piece &piece) const;
    void showTurns();
    void tellProbability();

    ModelPicker *m_model;
    QLabel *m_alias;
    QPushButton *m_vote;
    Banner *m_error;
    MarkedText *m_text;
    QLabel *m_status;
    QList<Turn> m_turns;
    Colouring m_colouring = Colouring::None;
    QStringList m_others;
};

} // namespace luthier
