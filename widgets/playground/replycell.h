#pragma once

#include "widgets/playground/chat.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace luthier {

class MarkdownView;

/// One reply: its folded thought, its answer, and the tools that it calls.
class ReplyCell : public QFrame
{
    Q_OBJECT

public:
    enum class Colouring { Markdown, Probability, Differences };

    struct Look {
        Colouring colouring = Colouring::Markdown;
        bool isBlind = false; ///< nothing may give the model away
        bool isRaw = false;   ///< a continuation, which is no Markdown and no answer to correct
    };

    explicit ReplyCell(const QString &letter);

    /// Its parts' object names start with it.
    void setName(const QString &name);
    /// `other` is the reply that differences are taken from.
    void setReply(const ChatReply &reply, const ChatReply &other, const Look &look);
    void offerVote(bool isOffered);

Q_SIGNALS:
    void voted();
    void correctionRequested();

private:
    void tellProbability();

    QPushButton *m_fold;
    MarkdownView *m_thought;
    MarkdownView *m_answer;
    QLabel *m_calls;
    QLabel *m_status;
    QPushButton *m_correct;
    QPushButton *m_vote;
    qsizetype m_streamed = 0; ///< the pieces that are shown of a reply that is not done
};

} // namespace luthier
