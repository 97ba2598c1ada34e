#include "widgets/forms/pathedit.h"

#include "core/recipe/setting.h"
#include "core/services/qttext.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace luthier {

QStringList droppedPaths(const QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

void acceptAsCopy(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PathEdit::setPaths(const QStringList &paths)
{
    std::vector<std::string> items;
    for (const QString &path : paths)
        items.push_back(path.toStdString());
    if (!paths.isEmpty())
        setText(paths.size() == 1 ? paths[0] : toQt(listText(items)));
}

void PathEdit::dragEnterEvent(QDragEnterEvent *event)
{
    dragMoveEvent(event);
}

void PathEdit::dragMoveEvent(QDragMoveEvent *event)
{
    if (droppedPaths(event).isEmpty())
        return QLineEdit::dragMoveEvent(event);
    acceptAsCopy(event);
}

void PathEdit::dropEvent(QDropEvent *event)
{
    if (droppedPaths(event).isEmpty())
        return QLineEdit::dropEvent(event);
    setPaths(droppedPaths(event));
    acceptAsCopy(event);
}

} // namespace luthier
