#pragma once

#include "core/runs/queue.h"
#include "widgets/services/clijob.h"
#include <QWidget>

class QPushButton;

namespace luthier {

class Banner;
class Table;

class QueueView : public QWidget
{
    Q_OBJECT

public:
    QueueView();

    /// If it has work, this also sees to it that an agent is at it, as none is after a reboot.
    void setQueue(const Queue &queue);

    bool isPaused() const { return m_queue.isPaused; }

private:
    void change(const std::function<void(Queue &)> &edit);
    void updateButtons();

    Queue m_queue;
    Banner *m_error;
    Table *m_table;
    QPushButton *m_pause;
    QPushButton *m_up;
    QPushButton *m_down;
    QPushButton *m_remove;
    CliJob m_waking;
};

} // namespace luthier
