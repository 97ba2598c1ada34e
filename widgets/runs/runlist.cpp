#include "widgets/runs/runlist.h"

#include "widgets/runs/runtext.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QSignalBlocker>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace luthier {
namespace {

class RunDelegate : public QStyledItemDelegate
{
public:
    RunDelegate(const std::vector<RunListing> &runs, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_runs(runs)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + spacing::xl};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const RunStatus &status = m_runs.at(index.row()).status;
        const Colors &colors = Theme::colors();
        const int line = option.fontMetrics.height();
        const QRect box = option.rect.adjusted(1, 1, -1, -spacing::xs);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(colors.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_Selected ? QBrush(colors.selection) : QBrush());
        painter->drawRoundedRect(box, 6, 6);

        const QRect first(box.left() + spacing::xl + spacing::xs, box.top() + spacing::s,
                          box.width() - spacing::xl - spacing::l, line);
        painter->setPen(Qt::NoPen);
        painter->setBrush(runColor(m_runs.at(index.row()).path));
        painter->drawEllipse(QPointF(box.left() + spacing::l, first.center().y() + 1), 4, 4);

        const QRect second = first.translated(0, line + 2);
        painter->setPen(stateColor(status));
        painter->drawText(second, Qt::AlignLeft, stateText(status));
        painter->setPen(colors.muted);
        const QString steps = QString("%L1 / %L2").arg(status.step).arg(status.totalSteps);
        const bool hasRoom = option.fontMetrics.horizontalAdvance(stateText(status) + "  " + steps) <= second.width();
        if (status.totalSteps > 0)
            painter->drawText(second, Qt::AlignRight,
                              hasRoom ? steps : RunList::tr("%L1%").arg(100 * status.step / status.totalSteps));

        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(colors.text);
        painter->drawText(first, Qt::AlignLeft,
                          QFontMetrics(bold).elidedText(toQt(status.name), Qt::ElideMiddle, first.width()));
        painter->restore();
    }

private:
    const std::vector<RunListing> &m_runs;
};

} // namespace

RunList::RunList()
{
    setObjectName("runList");
    setAccessibleName(tr("Runs"));
    setProperty("role", "flat");
    setUniformItemSizes(true);
    setItemDelegate(new RunDelegate(m_runs, this));
    connect(this, &QListWidget::currentRowChanged, this, &RunList::currentRunChanged);
}

void RunList::setRuns(const std::vector<RunListing> &runs)
{
    {
        const QSignalBlocker oneSignalAtTheEnd(this);
        const QString selected = currentRun() ? toQt(currentRun()->path.string()) : QString();
        m_runs.resize(runs.size());
        while (count() > std::ssize(runs))
            delete takeItem(count() - 1);
        for (int row = 0; row < std::ssize(runs); ++row) {
            if (row == count())
                addItem(QString());
            if (m_runs[row] == runs[row])
                continue;
            m_runs[row] = runs[row];
            item(row)->setText(
                tr("%1, %2").arg(toQt(runs[row].status.name), stateText(runs[row].status))); // for screen readers
            update(model()->index(row, 0));
        }
        if (!select(selected))
            setCurrentRow(0);
    }
    Q_EMIT currentRunChanged();
}

const RunListing *RunList::currentRun() const
{
    return currentRow() >= 0 && currentRow() < std::ssize(m_runs) ? &m_runs[currentRow()] : nullptr;
}

bool RunList::select(const QString &path)
{
    const auto found = std::ranges::find(m_runs, fs::path(path.toStdString()), &RunListing::path);
    if (found != m_runs.end() && found - m_runs.begin() != currentRow())
        setCurrentRow(static_cast<int>(found - m_runs.begin()));
    return found != m_runs.end();
}

} // namespace luthier
