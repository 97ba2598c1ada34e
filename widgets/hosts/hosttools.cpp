#include "widgets/hosts/hosttools.h"

#include "core/base/json.h"
#include "core/base/units.h"
#include "widgets/forms/pathedit.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QFrame>
#include <QLineEdit>
#include <QVBoxLayout>

#include <string>
#include <utility>

namespace luthier {

HostTools::HostTools()
    : m_cache(new Table("hostCache", tr("Models and datasets")))
    , m_deleting(new JobBar("deleteFromHost", tr("Delete"), "", tr("Models and datasets")))
    , m_output(makeTextView("hostOutput", tr("Output")))
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, spacing::l);
    for (QWidget *card : {makeCacheCard(), makeShellCard(), makeCopyCard()})
        column->addWidget(card);
    makeColumn(this, 0, 0)->addWidget(makeScroller(content));
}

void HostTools::setHost(const Host &host)
{
    if (std::exchange(m_host, toQt(host.name)) == toQt(host.name))
        return;
    for (JobBar *bar : findChildren<JobBar *>())
        bar->clear();
    m_output->clear();
    if (isVisible())
        listCache({});
}

void HostTools::listCache(const QStringList &options)
{
    if (m_deleting->job().isRunning())
        return;
    m_cache->clear();
    m_deleting->setObstacle(tr("Choose one to delete it."));
    m_deleting->job().start(QStringList{"host", "cache"} + options, {m_host});
}

QWidget *HostTools::makeCacheCard()
{
    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("Models and datasets from the Hub"));
    m_cache->setColumns({tr("Name"), tr("Machine"), tr("Size")}, {0});
    m_cache->setEmptyText(tr("It holds none."));
    m_cache->setMaximumHeight(fontMetrics().height() * 9);
    form->addRow(m_cache);
    form->addRow(m_deleting);
    connect(&m_deleting->job(), &CliJob::printed, this, [this](const Json &entry) {
        m_cache->addRow({toQt(valueOr<std::string>(entry, "id", {})), toQt(valueOr<std::string>(entry, "host", {})),
                         toQt(formatBytes(valueOr<uint64_t>(entry, "bytes", 0)))});
    });
    connect(m_cache, &Table::rowChosen, this,
            [this](int row) { m_deleting->setObstacle(row < 0 ? tr("Choose one to delete it.") : QString()); });
    connect(m_deleting, &JobBar::requested, this, [this] {
        const QString id = m_cache->currentItem()->text(0);
        askFirst(this, tr("Delete %1 from %2?").arg(id, m_host), tr("Delete"),
                 [this, id] { listCache({"--delete=" + id}); });
    });
    return card;
}

QWidget *HostTools::makeShellCard()
{
    auto *line = new QLineEdit;
    line->setObjectName("hostLine");
    line->setPlaceholderText(tr("Such as nvidia-smi"));
    auto *bar = new JobBar("hostExec", tr("Run"), "");
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->setMaximumBlockCount(5000);
    m_output->hide();
    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("On each machine"));
    addField(form, tr("Command"), line);
    form->addRow(m_output);
    form->addRow(bar);
    connect(line, &QLineEdit::returnPressed, bar, &JobBar::requested);
    connect(bar, &JobBar::requested, this, [=, this] {
        m_output->clear();
        bar->job().start({"host", "exec"}, {m_host, line->text()});
    });
    connect(&bar->job(), &CliJob::printed, this, [this](const Json &result) {
        m_output->show();
        m_output->appendPlainText(
            QString("== %1\n%2")
                .arg(toQt(valueOr<std::string>(result, "host", {})), toQt(valueOr<std::string>(result, "output", {}))));
    });
    return card;
}

QWidget *HostTools::makeCopyCard()
{
    auto *here = new PathEdit;
    here->setObjectName("copyHere");
    here->setAccessibleName(tr("On this computer"));
    here->setPlaceholderText(tr("A file or folder"));
    auto *there = new QLineEdit;
    there->setObjectName("copyThere");
    there->setPlaceholderText(tr("Its path there, from the home folder"));
    QComboBox *way =
        makeChoice("copyWay", tr("Direction"), {{tr("To each machine"), false}, {tr("From each machine"), true}});
    auto *bar = new JobBar("hostCopy", tr("Copy"), "");
    QFrame *card = makeFrame("card");
    QFormLayout *form = makeForm(card, tr("Copy files"));
    addField(form, tr("Direction"), way);
    addField(form, tr("On this computer"), here->withBrowseButton(PathEdit::Target::Folder, tr("Folder")));
    addField(form, tr("On the host"), there);
    form->addRow(bar);
    const auto check = [=] {
        bar->setObstacle(here->text().isEmpty() || there->text().isEmpty() ? tr("Give both paths.") : QString());
    };
    connect(here, &QLineEdit::textChanged, this, check);
    connect(there, &QLineEdit::textChanged, this, check);
    check();
    connect(bar, &JobBar::requested, this, [=, this] {
        if (way->currentData().toBool())
            bar->job().start({"host", "copy", "--fetch"}, {m_host, there->text(), here->text()});
        else
            bar->job().start({"host", "copy"}, {m_host, here->text(), there->text()});
    });
    connect(&bar->job(), &CliJob::succeeded, this, [bar] { bar->showOutcome(tr("Copied.")); });
    return card;
}

} // namespace luthier
