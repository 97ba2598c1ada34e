#pragma once

#include <QLineEdit>
#include <QPushButton>

namespace luthier {

/// A line edit that takes dropped files and folders as their paths.
class PathEdit : public QLineEdit
{
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    enum class Target { Data, Documents, File, Folder };

    /// A Browse button that fills it.
    QPushButton *makeBrowseButton(Target target, const QString &title);
    void browse(Target target, const QString &title);
    /// Itself with that button, as one field.
    QWidget *withBrowseButton(Target target, const QString &title);

    /// Several become a list.
    void setPaths(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
};

/// The local files and folders in a drag.
QStringList droppedPaths(const QDropEvent *event);
/// Never as a move, after which a file manager may delete the original.
void acceptAsCopy(QDropEvent *event);

} // namespace luthier
