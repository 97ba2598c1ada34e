#include "widgets/playground/transcript.h"

#include "widgets/forms/imagestrip.h"
#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>

namespace luthier {
namespace {

constexpr qsizetype maxShownTurns = 100;

void retire(QWidget *row, const QList<ReplyCell *> &cells)
{
    for (ReplyCell *cell : cells)
        cell->setName({});
    row->hide();
    row->deleteLater(); // one of its buttons may have led here
}

} // namespace

Transcript::Transcript(const Chat &chat)
    : m_chat(chat)
    , m_empty(makeParagraph(tr("The answers appear here."), "muted"))
{
    setObjectName("transcript");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // so that the columns stay under their models
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *content = new QWidget;
    m_column = makeColumn(content, 0, spacing::m);
    m_empty->setAlignment(Qt::AlignCenter);
    m_column->addWidget(m_empty, 4);
    m_column->addStretch(1);
    setWidget(content);

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_staysAtEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int end) {
        if (m_staysAtEnd)
            bar->setValue(end);
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] { setLook(m_look); });
}

void Transcript::startOver()
{
    for (const Row &row : std::exchange(m_rows, {}))
        retire(row.widget, row.cells);
    follow();
}

void Transcript::follow()
{
    for (; !m_rows.empty() && m_rows.back().turn >= m_chat.turns.size(); m_rows.pop_back())
        retire(m_rows.back().widget, m_rows.back().cells);
    const qsizetype first = std::max<qsizetype>(0, m_chat.turns.size() - maxShownTurns);
    for (; !m_rows.empty() && m_rows.front().turn < first; m_rows.pop_front())
        retire(m_rows.front().widget, m_rows.front().cells);
    for (qsizetype turn = m_rows.empty() ? first : m_rows.back().turn + 1; turn < m_chat.turns.size(); ++turn)
        addRow(turn);
    for (const Row &row : m_rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column)
            row.cells[column]->setName(&row == &m_rows.back() ? columnNames.at(column) : "");
    }
    m_empty->setVisible(m_rows.empty());
    m_staysAtEnd = true;
}

void Transcript::addRow(qsizetype turn)
{
    const ChatTurn &said = m_chat.turns[turn];
    QFrame *prompt = makeFrame("hint");
    QVBoxLayout *inner = makeColumn(prompt, spacing::s, spacing::s);
    if (!said.images.empty()) {
        auto *images = new ImageStrip("askedImages");
        inner->addWidget(images);
        images->setReferences(said.images);
    }
    QLabel *words = makeParagraph(said.prompt);
    words->setObjectName("askedPrompt");
    words->setIndent(spacing::xs);
    inner->addWidget(words);
    words->setHidden(said.prompt.isEmpty());

    Row &row = m_rows.emplace_back(turn, new QWidget);
    QHBoxLayout *replies = makeRow(nullptr, 0, spacing::m);
    QVBoxLayout *both = makeColumn(row.widget, 0, spacing::s);
    both->addWidget(prompt);
    both->addLayout(replies);
    for (qsizetype column = 0; column < said.replies.size(); ++column) {
        ReplyCell *cell = row.cells.emplace_back(new ReplyCell(QChar('A' + static_cast<int>(column))));
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        replies->addWidget(cell, 1);
        connect(cell, &ReplyCell::voted, this, [this, column] { Q_EMIT voted(column); });
        connect(cell, &ReplyCell::correctionRequested, this,
                [this, turn, column] { Q_EMIT correctionRequested(turn, column); });
        fill(row, column);
    }
    m_column->insertWidget(m_column->count() - 1, row.widget);
    row.widget->show();
}

void Transcript::fill(const Row &row, qsizetype column)
{
    const QList<ChatReply> &replies = m_chat.turns[row.turn].replies;
    row.cells[column]->setReply(replies[column], replies[column == 0 ? std::min<qsizetype>(1, replies.size() - 1) : 0],
                                m_look);
}

void Transcript::setLook(const ReplyCell::Look &look)
{
    m_look = look;
    for (const Row &row : m_rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column)
            fill(row, column);
    }
}

void Transcript::refresh(qsizetype column)
{
    fill(m_rows.back(), column);
}

void Transcript::refreshLast()
{
    for (qsizetype column = 0; !m_rows.empty() && column < m_rows.back().cells.size(); ++column)
        refresh(column);
}

void Transcript::offerVotes(bool areOffered)
{
    for (ReplyCell *cell : m_rows.empty() ? QList<ReplyCell *>() : m_rows.back().cells)
        cell->offerVote(areOffered);
}

} // namespace luthier
