#include "widgets/playground/replycell.h"

#include "core/tasks/compare/worddiff.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markdownview.h"
#include "widgets/parts/markedtext.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolTip>

namespace luthier {
namespace {

void appendTo(MarkdownView *view, const Passage &passage)
{
    QTextCursor end(view->document());
    end.movePosition(QTextCursor::End);
    end.insertText(passage.text, formatOf(passage));
}

Passage passageOf(const ChatReply::Piece &piece, ReplyCell::Colouring colouring)
{
    const Passage::Mark mark = piece.isThought ? Passage::Mark::Muted : Passage::Mark::None;
    if (colouring != ReplyCell::Colouring::Probability || !piece.probability)
        return {piece.text, mark};
    return {piece.text, mark, 1 - *piece.probability,
            ReplyCell::tr("Probability %L1%").arg(100 * *piece.probability, 0, 'f', 1)};
}

} // namespace

ReplyCell::ReplyCell(const QString &letter)
    : m_fold(makeFold({}, tr("Thought")))
    , m_thought(new MarkdownView({}, tr("Thought")))
    , m_answer(new MarkdownView({}, tr("Answer %1").arg(letter)))
    , m_calls(makeParagraph())
    , m_status(makeParagraph({}, "muted"))
    , m_correct(makeButton({}, tr("Correct…"), nullptr, "flat"))
    , m_vote(makeButton({}, tr("This is best")))
{
    setProperty("role", "card");
    m_calls->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_correct->setToolTip(tr("Write the answer that you wanted, and save it as a row to train on."));
    QFrame *calls = makeFrame("hint");
    makeColumn(calls, spacing::s, 0)->addWidget(m_calls);
    QHBoxLayout *footer = makeRow(nullptr, 0, spacing::s);
    footer->addWidget(m_status, 1);
    footer->addWidget(m_correct, 0, Qt::AlignBottom);
    footer->addWidget(m_vote, 1);
    QVBoxLayout *column = makeColumn(this, spacing::m, spacing::xs);
    for (QWidget *part : std::initializer_list<QWidget *>{m_fold, m_thought, m_answer, calls})
        column->addWidget(part);
    column->addStretch();
    column->addLayout(footer);

    for (MarkdownView *view : {m_thought, m_answer}) {
        view->growWithText();
        view->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    }
    m_thought->hide();
    m_vote->setEnabled(false);
    connect(m_fold, &QPushButton::toggled, m_thought, &QWidget::setVisible);
    connect(m_vote, &QPushButton::clicked, this, &ReplyCell::voted);
    connect(m_correct, &QPushButton::clicked, this, &ReplyCell::correctionRequested);
    connect(m_answer, &QTextEdit::cursorPositionChanged, this, &ReplyCell::tellProbability);
}

void ReplyCell::setName(const QString &name)
{
    for (const auto &[part, suffix] : std::initializer_list<std::pair<QWidget *, const char *>>{{m_fold, "Fold"},
                                                                                                {m_thought, "Thought"},
                                                                                                {m_answer, "Text"},
                                                                                                {m_calls, "Calls"},
                                                                                                {m_status, "Status"},
                                                                                                {m_correct, "Correct"},
                                                                                                {m_vote, "Vote"}})
        part->setObjectName(name.isEmpty() ? QString() : name + suffix);
}

/// What a tool tip tells the mouse, for the token before the text cursor.
void ReplyCell::tellProbability()
{
    if (const QString hint = m_answer->textCursor().charFormat().toolTip();
        m_answer->hasFocus() && !m_answer->textCursor().charFormat().isAnchor())
        QToolTip::showText(m_answer->viewport()->mapToGlobal(m_answer->cursorRect().bottomLeft()), hint, m_answer);
}

void ReplyCell::setReply(const ChatReply &reply, const ChatReply &other, const Look &look)
{
    if (reply.isDone || m_streamed > reply.pieces.size()) {
        m_streamed = 0;
        m_thought->clear();
        m_answer->clear();
    }
    // Markdown would take JSON's indents, and some of its backslashes and underscores.
    static const QRegularExpression json(R"(^\s*(\{|\[\s*[{\["]))");
    const bool isRendered =
        reply.isDone && look.colouring == Colouring::Markdown && !look.isRaw && !reply.textOf(false).contains(json);
    const bool isMarked = reply.isDone && look.colouring == Colouring::Differences;
    for (const ChatReply::Piece &piece : reply.pieces.sliced(std::exchange(m_streamed, reply.pieces.size()))) {
        if (piece.isThought || !(isRendered || isMarked))
            appendTo(piece.isThought ? m_thought : m_answer, passageOf(piece, look.colouring));
    }
    if (isRendered)
        m_answer->showMarkdown(withLineBreaksKept(reply.textOf(false)));
    for (const MarkedWords &stretch :
         isMarked ? markOwnWords(reply.textOf(false).toStdString(), other.textOf(false).toStdString())
                  : std::vector<MarkedWords>())
        appendTo(m_answer, {toQt(stretch.text), stretch.isOwn ? Passage::Mark::Highlight : Passage::Mark::None});

    QStringList calls;
    for (const QString &call : reply.calls)
        calls.append(tr("Calls %1").arg(call));
    m_calls->setText(calls.join('\n'));
    m_calls->parentWidget()->setHidden(calls.isEmpty());
    m_fold->setHidden(m_thought->document()->isEmpty());
    m_status->setText(reply.status);
    m_status->setHidden(look.isBlind);
    m_correct->setVisible(reply.isDone && !reply.hasFailed && !look.isBlind && !look.isRaw);
    m_vote->setVisible(look.isBlind);
}

void ReplyCell::offerVote(bool isOffered)
{
    m_vote->setEnabled(isOffered);
}

} // namespace luthier
