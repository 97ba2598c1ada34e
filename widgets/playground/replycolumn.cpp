#include "widgets/playground/replycolumn.h"

#include "core/tasks/compare/worddiff.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/services/qttext.h"
#include <QTextCursor>
#include <QToolTip>

namespace luthier {

ReplyColumn::ReplyColumn(const QString &name, const QString &letter)
    : m_model(new ModelPicker(name + "Model", tr("Model %1").arg(letter)))
    , m_alias(makeHeading(tr("Answer %1").arg(letter)))
    , m_vote(makeButton(name + "Vote", tr("This is best")))
    , m_error(new Banner(name + "Error"))
    , m_text(new MarkedText(name + "Text", tr("Answers of model %1").arg(letter)))
    , m_status(makeParagraph({}, "muted"))
{
    setProperty("role", "card");
    m_text->setProperty("role", "flat");
    m_text->setPlaceholderText(tr("The answers appear here."));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    QFont font = m_text->font();
    font.setPointSizeF(font.pointSizeF() * 1.1);
    m_text->setFont(font);
    m_status->setObjectName(name + "Status");

    QVBoxLayout *layout = makeColumn(this, spacing::m, spacing::m);
    layout->addWidget(m_model);
    layout->addWidget(m_alias);
    layout->addWidget(m_error);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_vote);
    connect(m_vote, &QPushButton::clicked, this, &ReplyColumn::voted);
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &ReplyColumn::tellProbability);
    setBlind(false);
}

/// What a tool tip tells the mouse, for the token before the text cursor.
void ReplyColumn::tellProbability()
{
    if (m_colouring == Colouring::Probability && m_text->hasFocus())
        QToolTip::showText(m_text->viewport()->mapToGlobal(m_text->cursorRect().bottomLeft()),
                           m_text->textCursor().charFormat().toolTip(), m_text);
}

QString ReplyColumn::Turn::textOf(Part part) const
{
    QString joined;
    for (const Piece &piece : pieces)
        joined += piece.part == part ? piece.text : QString();
    return joined;
}

QStringList ReplyColumn::answers() const
{
    QStringList texts;
    for (const Turn &turn : m_turns)
        texts.append(turn.text);
    return texts;
}

void ReplyColumn::setBlind(bool isBlind)
{
    m_model->setHidden(isBlind);
    m_status->setHidden(isBlind);
    m_alias->setHidden(!isBlind);
    m_vote->setHidden(!isBlind);
}

void ReplyColumn::offerVote(bool isOffered)
{
    m_vote->setEnabled(isOffered);
}

void ReplyColumn::setColouring(Colouring colouring, const QStringList &others)
{
    m_colouring = colouring;
    m_others = others;
    showTurns();
}

void ReplyColumn::clear()
{
    m_turns.clear();
    m_status->clear();
    m_error->setMessage({});
    showTurns();
}

void ReplyColumn::dropLastTurn()
{
    if (!m_turns.isEmpty())
        m_turns.removeLast();
}

QStringList ReplyColumn::begin(const QString &prompt, bool continues)
{
    m_turns.append({prompt, continues});
    m_error->setMessage({});
    setStatus(tr("Waiting for the model"));
    showTurns();

    QStringList conversation;
    for (const Turn &turn : m_turns) {
        if (!turn.continues)
            conversation.clear();
        if (!turn.hasFailed) // a thought that was cut off is no answer
            conversation << turn.prompt
                         << (turn.pieces.isEmpty() || turn.pieces.last().part != Part::Thought ? turn.text : QString());
    }
    conversation.removeLast();
    return conversation;
}

void ReplyColumn::setStatus(const QString &text)
{
    m_status->setText(text);
}

Passage ReplyColumn::passageOf(const Piece &piece) const
{
    const Passage::Mark mark = piece.part == Part::Thought ? Passage::Mark::Muted
                               : piece.part == Part::Call  ? Passage::Mark::Highlight
                                                           : Passage::Mark::None;
    if (m_colouring != Colouring::Probability || !piece.probability)
        return {piece.text, mark};
    return {piece.text, mark, 1 - *piece.probability, tr("Probability %L1%").arg(100 * *piece.probability, 0, 'f', 1)};
}

void ReplyColumn::showTurns()
{
    QList<Passage> passages;
    for (int index = 0; index < m_turns.size(); ++index) {
        const Turn &turn = m_turns[index];
        passages.append({(index > 0 ? "\n\n" : "") + turn.prompt + '\n', Passage::Mark::Heading});
        if (m_colouring == Colouring::Differences && index < m_others.size()) {
            for (const MarkedWords &stretch : markOwnWords(turn.text.toStdString(), m_others[index].toStdString()))
                passages.append({toQt(stretch.text), stretch.isOwn ? Passage::Mark::Highlight : Passage::Mark::None});
        } else {
            for (const Piece &piece : turn.pieces)
                passages.append(passageOf(piece));
        }
    }
    m_text->setPassages(passages);
    m_text->moveCursor(QTextCursor::End);
}

void ReplyColumn::addPiece(Piece piece)
{
    if (piece.text.isEmpty())
        return;
    QList<Piece> &pieces = m_turns.last().pieces;
    if (!pieces.isEmpty() && (pieces.last().part != piece.part || piece.part == Part::Call))
        piece.text.prepend(pieces.last().text.endsWith('\n') ? "\n" : "\n\n");
    m_text->appendPassage(passageOf(piece));
    pieces.append(std::move(piece));
}

void ReplyColumn::append(const ChatEvent::Token &token)
{
    Turn &turn = m_turns.last();
    turn.text += toQt(token.text);
    addPiece({toQt(token.read.thought), Part::Thought, token.probability});
    addPiece({toQt(token.read.answer), Part::Answer, token.probability});
    const bool isThinking = !turn.pieces.isEmpty() && turn.pieces.last().part == Part::Thought;
    setStatus(isThinking ? tr("Thinking") : tr("Writing"));
}

void ReplyColumn::finish(const ChatEvent::Done &summary)
{
    // What passed for the answer may have turned out to be a thought, and a stopped reply may have text held back.
    Turn &turn = m_turns.last();
    const QString answer = toQt(summary.parts.answer);
    if (!summary.ids.empty() && turn.textOf(Part::Answer).trimmed() != answer.trimmed()) {
        turn.pieces.clear();
        showTurns();
        addPiece({toQt(summary.parts.thought), Part::Thought});
        addPiece({answer, Part::Answer});
    }
    for (const Json &call : summary.parts.toolCalls) {
        const Json function = valueOr(call, "function", Json::object());
        addPiece({toQt(filled("%1(%2)", valueOr<std::string>(function, "name", {}),
                              valueOr(function, "arguments", Json()).dump())),
                  Part::Call});
    }

    QStringList parts{tr("%L1 tokens").arg(summary.ids.size())};
    if (summary.firstTokenSeconds)
        parts.append(tr("first after %L1 s").arg(*summary.firstTokenSeconds, 0, 'f', 2));
    if (summary.tokensPerSecond)
        parts << tr("%L1 tokens/s").arg(*summary.tokensPerSecond, 0, 'f', 1)
              << tr("%L1 s per 100").arg(100 / *summary.tokensPerSecond, 0, 'f', 1);
    if (summary.finish != ChatEvent::Done::Finish::Stop)
        parts.append(summary.finish == ChatEvent::Done::Finish::Length ? tr("cut at the limit") : tr("stopped"));
    setStatus(parts.join(" · "));
}

void ReplyColumn::fail(const QString &message)
{
    m_turns.last().hasFailed = true;
    m_error->setMessage(message);
    m_status->clear();
}

} // namespace luthier
