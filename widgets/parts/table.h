#pragma once

#include <QStringList>
#include <QTreeWidget>

namespace luthier {

/// Rows of plain text, one line each, of which one can be chosen.
class Table : public QTreeWidget
{
    Q_OBJECT

public:
    /// `title` is what a screen reader calls it.
    Table(const QString &objectName, const QString &title);

    /// The `wide` ones share the room that the others leave. With none, the user sizes them.
    void setColumns(const QStringList &titles, const QList<int> &wide = {});
    void addRow(const QStringList &cells);
    /// Shown while there are no rows.
    void setEmptyText(const QString &text);

    int rowCount() const { return topLevelItemCount(); }
    /// -1 for none.
    int chosenRow() const { return indexOfTopLevelItem(currentItem()); }
    void chooseRow(int row) { setCurrentItem(topLevelItem(row)); }

Q_SIGNALS:
    void rowChosen(int row);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace luthier
