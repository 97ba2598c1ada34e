#include "widgets/hosts/hostoverview.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/messagejson.h"
#include "core/base/units.h"
#include "core/hosts/kinds/table.h"
#include "widgets/parts/elements.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QHash>
#include <QString>
#include <QStringList>
#include <QVBoxLayout>

#include <chrono>
#include <utility>

namespace luthier {

HostOverview::HostOverview()
    : m_bar(new JobBar("setUpHost", tr("Set up")))
    , m_steps(new Table("hostSteps", tr("Steps")))
    , m_load(makeParagraph({}, "muted"))
    , m_gpus(new Table("hostGpus", tr("GPUs")))
{
    m_steps->setColumns({tr("Machine"), tr("Step"), tr("Result"), tr("Details")}, {3});
    m_steps->setEmptyText(
        tr("Set up checks the host and installs the engine. It needs no root, compiler or Python there."));
    m_load->setObjectName("hostLoad");
    m_gpus->setColumns({tr("Machine"), tr("GPU"), tr("Memory"), tr("Busy"), tr("Use")}, {1, 4});

    QVBoxLayout *layout = makeColumn(this, 0, spacing::m);
    layout->addWidget(m_steps, 3);
    layout->addWidget(m_bar);
    layout->addWidget(makeHeading(tr("Now")));
    layout->addWidget(m_load);
    layout->addWidget(m_gpus, 2);

    QPushButton *test = makeButton("testHost", tr("Test"));
    m_bar->addButton(test);
    connect(test, &QPushButton::clicked, this, [this] { examine("test"); });
    connect(m_bar, &JobBar::requested, this, [this] { examine("setup"); });
    connect(&m_bar->job(), &CliJob::printed, this, &HostOverview::addStep);
    connect(&m_bar->job(), &CliJob::succeeded, this, [this] { m_bar->showOutcome(tr("Ready for runs.")); });
    connect(&m_bar->job(), &CliJob::ended, this, [this] {
        HostList::instance().reload();
        probe();
    });
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &HostOverview::probe);
}

void HostOverview::examine(const QString &verb)
{
    m_steps->clear();
    m_bar->job().start({"host", verb}, {toQt(m_host.name)});
    probeAfresh(); // what the last probe complained of may be just what this mends
}

void HostOverview::addStep(const Json &step)
{
    const QHash<QString, QString> titles{{"connect", tr("Connection")},  {"system", tr("System")},
                                         {"scheduler", tr("Scheduler")}, {"accelerators", tr("Accelerators")},
                                         {"disk", tr("Disk")},           {"bucket", tr("Bucket")},
                                         {"engine", tr("Engine")},       {"hub", tr("Hub access")}};
    const auto text = [&](const char *key) { return toQt(valueOr<std::string>(step, key, {})); };
    const bool isFine = valueOr(step, "ok", false);
    m_steps->addRow({text("host"), titles.value(text("step"), text("step")), isFine ? tr("Passed") : tr("Failed"),
                     shownMessage(messageAt(step, "detail"))});
    m_steps->topLevelItem(m_steps->rowCount() - 1)
        ->setIcon(2, isFine ? themedIcon("tick", &Colors::success) : themedIcon("warning", &Colors::danger));
}

void HostOverview::setHost(const Host &host)
{
    if (std::exchange(m_host, host).name == host.name)
        return;
    m_bar->clear();
    m_steps->clear();
    for (Table *table : {m_steps, m_gpus})
        table->setColumnHidden(0, host[hostsettings::members].empty());
    probeAfresh();
}

void HostOverview::probeAfresh()
{
    m_gpus->hide();
    m_load->setText(kindOf(m_host).worksThroughBucket(m_host) ? tr("Ray's dashboard shows its nodes.") : tr("Asking…"));
    probe();
}

void HostOverview::probe()
{
    m_probing.cancel();
    if (!isVisible() || m_host.name.empty() || m_bar->job().isRunning() || kindOf(m_host).worksThroughBucket(m_host))
        return;
    m_probing.start(
        [host = m_host](const StopCheck &stopRequested) {
            std::vector<std::pair<std::string, Probe>> probes;
            for (const RemoteMachine &member : machinesOf(host))
                probes.emplace_back(member.name, Probe::of(member, stopRequested));
            return probes;
        },
        [this](const std::vector<std::pair<std::string, Probe>> &probes) {
            showProbes(probes);
            m_timer.start(std::chrono::seconds(3));
        },
        [this](const QString &message) { // it is not tried again by itself, as refused logins may lock an account
            m_load->setText(message);
            m_gpus->hide();
        });
}

void HostOverview::showProbes(const std::vector<std::pair<std::string, Probe>> &probes)
{
    QStringList lines;
    m_gpus->clear();
    for (const auto &[name, probe] : probes) {
        lines.append(tr("%1: %2").arg(toQt(name), toQt(probe.describe())));
        for (const Probe::Gpu &gpu : probe.gpus)
            m_gpus->addRow({toQt(name), tr("%1: %2").arg(gpu.index).arg(toQt(gpu.name)),
                            tr("%1 of %2").arg(toQt(formatBytes(gpu.usedBytes)), toQt(formatBytes(gpu.totalBytes))),
                            gpu.busyShare ? tr("%L1%").arg(qRound(100 * *gpu.busyShare)) : QString(),
                            toQt(gpu.describeHolders())});
    }
    m_load->setText(lines.join('\n'));
    m_gpus->setVisible(m_gpus->rowCount() > 0);
}

} // namespace luthier
