#include "widgets/parts/table.h"

#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStringList>
#include <QTreeWidget>

namespace luthier {

Table::Table(const QString &objectName, const QString &title)
{
    setObjectName(objectName);
    setAccessibleName(title);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(100);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *item) { Q_EMIT rowChosen(indexOfTopLevelItem(item)); });
}

void Table::setColumns(const QStringList &titles, const QList<int> &wide)
{
    setColumnCount(static_cast<int>(titles.size()));
    setHeaderLabels(titles);
    header()->setStretchLastSection(wide.isEmpty());
    for (int column = 0; column < titles.size() && !wide.isEmpty(); ++column)
        header()->setSectionResizeMode(column,
                                       wide.contains(column) ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
}

void Table::addRow(const QStringList &cells)
{
    QStringList lines;
    for (const QString &cell : cells)
        lines.append(cell.left(300).simplified());
    addTopLevelItem(new QTreeWidgetItem(lines));
}

void Table::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void Table::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::colors().muted);
    painter.drawText(viewport()->rect().adjusted(spacing::l, 0, -spacing::l, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace luthier
