#include "widgets/models/downloadlist.h"

#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QWidget>

namespace luthier {

DownloadList::DownloadList(Downloads &downloads)
    : m_downloads(downloads)
{
    setObjectName("downloads");
    setProperty("role", "card");
    makeColumn(this, spacing::m, spacing::m);
    connect(&downloads, &Downloads::changed, this, &DownloadList::refresh);
    refresh();
}

DownloadList::Line DownloadList::makeLine(const QString &id)
{
    const Line line{new QWidget, makeParagraph(), new QProgressBar, makeButton("pauseDownload", tr("Pause")),
                    makeButton("resumeDownload", tr("Resume"))};
    line.status->setObjectName("downloadStatus");
    line.progress->setAccessibleName(tr("Download of %1").arg(id));
    line.progress->setTextVisible(false);
    QPushButton *remove = makeButton("removeDownload", {}, "close", "flat");
    remove->setAccessibleName(tr("Cancel the download of %1").arg(id));

    QHBoxLayout *texts = makeRow(nullptr, 0, spacing::m);
    texts->addWidget(makeHeading(id), 0, Qt::AlignTop);
    texts->addWidget(line.status, 1);
    QVBoxLayout *left = makeColumn(nullptr, 0, spacing::xs);
    left->addLayout(texts);
    left->addWidget(line.progress);
    QHBoxLayout *row = makeRow(line.widget, 0, spacing::m);
    row->addLayout(left, 1);
    for (QPushButton *button : {line.pause, line.resume, remove})
        row->addWidget(button);
    layout()->addWidget(line.widget);

    connect(line.pause, &QPushButton::clicked, this, [this, id] { m_downloads.pause(id); });
    connect(line.resume, &QPushButton::clicked, this, [this, id] { m_downloads.start(id); });
    connect(remove, &QPushButton::clicked, this, [this, id] { m_downloads.remove(id); });
    return line;
}

void DownloadList::refresh()
{
    std::map<QString, Line> gone = std::exchange(m_lines, {});
    for (const Download &download : m_downloads.list()) {
        const auto kept = gone.extract(download.id);
        const Line &line = m_lines[download.id] = kept ? kept.mapped() : makeLine(download.id);
        line.status->setText(!download.error.isEmpty() ? download.error
                             : download.isPaused       ? tr("Paused")
                                                       : download.activity);
        setStyleProperty(line.status, "role", download.error.isEmpty() ? "muted" : "problem");
        line.progress->setValue(qRound(100 * download.share));
        line.pause->setHidden(download.isPaused);
        line.resume->setHidden(!download.isPaused);
    }
    for (const auto &[id, line] : gone)
        line.widget->deleteLater();
    setHidden(m_lines.empty());
}

} // namespace luthier
