#include "widgets/runs/queueview.h"

#include "core/runs/runstatus.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

namespace luthier {

QueueView::QueueView()
    : m_error(new Banner("queueError"))
    , m_table(new Table("queue", tr("Queue")))
    , m_pause(makeButton("pauseQueue", {}))
    , m_up(makeButton("queueUp", tr("Earlier")))
    , m_down(makeButton("queueDown", tr("Later")))
    , m_remove(makeButton("queueRemove", tr("Remove")))
{
    m_table->setColumns({tr("Name"), tr("State"), tr("Model"), tr("Host")}, {0, 2});
    m_table->setEmptyText(tr("Nothing is waiting. Add runs or a sweep on the New run page."));
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(
        makeParagraph(tr("Each run starts when its host has no other, also after you close the window."), "muted"), 1);
    for (QPushButton *button : {m_up, m_down, m_remove, m_pause})
        header->addWidget(button);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::m);
    layout->addLayout(header);
    layout->addWidget(m_error);
    layout->addWidget(m_table, 1);

    const auto chosenId = [this] { return m_queue.entries.at(m_table->chosenRow()).id; };
    connect(m_up, &QPushButton::clicked, this,
            [=, this] { change([&](Queue &queue) { queue.move(chosenId(), m_table->chosenRow()); }); });
    connect(m_down, &QPushButton::clicked, this,
            [=, this] { change([&](Queue &queue) { queue.move(chosenId(), m_table->chosenRow() + 2); }); });
    connect(m_remove, &QPushButton::clicked, this,
            [=, this] { change([&](Queue &queue) { queue.remove(chosenId()); }); });
    connect(m_pause, &QPushButton::clicked, this, [this] {
        change([&](Queue &queue) {
            queue.isPaused = !m_queue.isPaused;
            queue.error.clear();
        });
    });
    connect(m_table, &Table::rowChosen, this, &QueueView::updateButtons);
    connect(&m_waking, &CliJob::failed, m_error, &Banner::announce);
    updateButtons();
}

void QueueView::change(const std::function<void(Queue &)> &edit)
{
    try {
        setQueue(Queue::change(edit));
    } catch (...) {
        m_error->announce(toQt(currentError().what()));
    }
}

void QueueView::setQueue(const Queue &queue)
{
    const int64_t chosen = m_table->chosenRow() < 0 ? 0 : m_queue.entries.at(m_table->chosenRow()).id;
    if (queue.hasWork() && !m_queue.hasWork())
        m_waking.start({"queue", "list"});
    const QSignalBlocker keepsTheFocus(m_table); // which a button would lose if it were disabled in between
    m_table->clear();
    m_queue = queue;
    for (const QueueEntry &entry : queue.entries) {
        m_table->addRow({toQt(entry.name),
                         !entry.run.empty() ? tr("Started")
                         : queue.isPaused   ? tr("Paused")
                                            : tr("Waiting"),
                         toQt(entry.model), entry.host == localHost ? tr("This computer") : toQt(entry.host)});
        if (entry.id == chosen)
            m_table->chooseRow(m_table->rowCount() - 1);
    }
    m_error->setMessage(shownMessage(queue.error));
    updateButtons();
}

void QueueView::updateButtons()
{
    const int row = m_table->chosenRow();
    for (const auto &[button, isEnabled] :
         {std::pair{m_up, row > 0}, {m_down, row >= 0 && row + 1 < m_table->rowCount()}, {m_remove, row >= 0}}) {
        if (!isEnabled && button->hasFocus())
            m_table->setFocus(); // Qt would pass it to the next button, where one more press could remove the entry
        button->setEnabled(isEnabled);
    }
    m_pause->setText(m_queue.isPaused ? tr("Start the queue") : tr("Pause"));
    setStyleProperty(m_pause, "role", m_queue.isPaused ? "primary" : "");
}

} // namespace luthier
