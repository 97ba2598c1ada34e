#include "widgets/forms/pathedit.h"

#include "core/recipe/setting.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QDropEvent>
#include <QFileDialog>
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

void PathEdit::browse(Target target, const QString &title)
{
    auto *dialog = new QFileDialog(this, title, QFileInfo(text()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(target == Target::Folder ? QFileDialog::Directory
                        : target == Target::File ? QFileDialog::ExistingFile
                                                 : QFileDialog::ExistingFiles);
    if (target == Target::Data)
        dialog->setNameFilters(
            {tr("Data files (*.jsonl *.json *.csv *.tsv *.xlsx *.parquet *.txt *.gz *.zst)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::filesSelected, this, &PathEdit::setPaths);
    dialog->open();
}

QPushButton *PathEdit::makeBrowseButton(Target target, const QString &title)
{
    QPushButton *button = makeButton(objectName() + ".browse", tr("Browse…"));
    button->setAccessibleName(tr("Browse for %1").arg(title));
    connect(button, &QPushButton::clicked, this, [=, this] { browse(target, title); });
    return button;
}

QWidget *PathEdit::withBrowseButton(Target target, const QString &title)
{
    auto *field = new QWidget;
    QHBoxLayout *row = makeRow(field, 0, spacing::s);
    row->addWidget(this, 1);
    row->addWidget(makeBrowseButton(target, title));
    field->setFocusProxy(this);
    setAccessibleName(title);
    return field;
}

} // namespace luthier
