#pragma once

#include "widgets/playground/replycell.h"

#include <QScrollArea>
#include <deque>

class QLabel;
class QVBoxLayout;

namespace luthier {

inline constexpr std::array columnNames{"left", "right", "third", "fourth"};

/// A chat's turns one under the other, each a prompt with its replies side by side. The parts of the last turn's
/// cells are named after their columns.
class Transcript : public QScrollArea
{
    Q_OBJECT

public:
    explicit Transcript(const Chat &chat);

    /// After turns have come or gone. Of a long chat it shows the end.
    void follow();
    /// After the chat has been replaced.
    void startOver();
    void setLook(const ReplyCell::Look &look);
    /// After news of one reply of the last turn.
    void refresh(qsizetype column);
    /// After the last turn has ended.
    void refreshLast();
    void offerVotes(bool areOffered);

Q_SIGNALS:
    void voted(qsizetype column);
    void correctionRequested(qsizetype turn, qsizetype column);

private:
    struct Row {
        qsizetype turn;
        QWidget *widget;
        QList<ReplyCell *> cells;
    };

    void addRow(qsizetype turn);
    void fill(const Row &row, qsizetype column);

    const Chat &m_chat;
    ReplyCell::Look m_look;
    std::deque<Row> m_rows;
    QVBoxLayout *m_column;
    QLabel *m_empty;
    bool m_staysAtEnd = true;
};

} // namespace luthier
