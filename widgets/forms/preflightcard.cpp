#include "widgets/forms/preflightcard.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/runs/runstatus.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/sharebar.h"
#include "widgets/services/qttext.h"

namespace luthier {

PreflightCard::PreflightCard()
    : m_figures(new QWidget)
    , m_summary(makeParagraph())
    , m_bar(new ShareBar("memoryBar", 2))
    , m_memory(makeParagraph())
    , m_time(makeParagraph())
    , m_disk(makeParagraph())
    , m_verdict(makeParagraph({}, "muted"))
    , m_changed(makeParagraph())
    , m_fit(makeButton("makeItFit", tr("Make it fit"), nullptr, "primary"))
    , m_force(makeButton("allowAnyway", tr("Allow it anyway")))
    , m_measuring(new JobBar("measureSpeed", tr("Measure the speed"), "", QString()))
{
    setProperty("role", "card");
    auto *form = new QFormLayout(m_figures);
    form->setContentsMargins({});
    form->setVerticalSpacing(spacing::xs);
    form->setHorizontalSpacing(spacing::m);
    m_summary->setObjectName("preflightSummary");
    m_summary->setContentsMargins(0, 0, 0, spacing::s);
    form->addRow(m_summary);
    form->addRow(m_bar);
    for (const auto &[label, name, title] : {std::tuple{m_memory, "preflightMemory", tr("Memory")},
                                             {m_time, "preflightTime", tr("Time")},
                                             {m_disk, "preflightDisk", tr("Disk")}}) {
        label->setObjectName(name);
        form->addRow(makeHeading(title), label);
    }
    m_verdict->setObjectName("preflightVerdict");
    m_changed->setObjectName("fitOutcome");
    QVBoxLayout *layout = makeColumn(this, spacing::l, spacing::s);
    layout->addWidget(makeHeading(tr("Before you start"), 1.1));
    for (QWidget *part : std::initializer_list<QWidget *>{m_figures, m_verdict, m_changed, m_measuring})
        layout->addWidget(part);
    QHBoxLayout *buttons = makeRow(nullptr, 0, spacing::s);
    buttons->addStretch();
    buttons->addWidget(m_force);
    buttons->addWidget(m_fit);
    layout->addLayout(buttons);
    m_force->setToolTip(tr("Otherwise a run that is predicted not to fit is refused."));
    connect(m_force, &QPushButton::clicked, this, [this] { Q_EMIT fitRequested({{{&settings::force, "true"}}}); });

    connect(m_fit, &QPushButton::clicked, this, [this] {
        const Fitting fitting = m_fitting.value();
        Q_EMIT fitRequested(fitting);
        m_changed->setText(withLabels(toQt(fitting.describe())));
        m_changed->show();
    });
    connect(m_measuring, &JobBar::requested, this, &PreflightCard::measure);
    connect(&m_measuring->job(), &CliJob::ended, this, &PreflightCard::measureUnasked, Qt::QueuedConnection);
    connect(&m_measuring->job(), &CliJob::succeeded, this, [this](const Json &result) {
        const double step = result.value("step_seconds", 0.0);
        m_measuring->showOutcome(tr("About %L1 s a step just now.").arg(step, 0, 'f', 1));
        Q_EMIT measured();
    });
    m_changed->hide();
    setObstacle(tr("Choose a model and data."));
}

void PreflightCard::measure()
{
    m_wasMeasured = true;
    m_measuring->job().startWith(m_recipe, {"check", "--speed=measure", "--on=" + m_host});
}

void PreflightCard::measureUnasked()
{
    if (m_isIdle && m_lacksSpeed && !m_wasMeasured && m_host == localHost && isVisible()
        && !m_measuring->job().isRunning())
        measure();
}

void PreflightCard::setIdle(bool isIdle)
{
    if (std::exchange(m_isIdle, isIdle) && !isIdle && m_measuring->job().isRunning()) {
        m_measuring->job().stop();
        m_wasMeasured = false;
    }
    measureUnasked();
}

void PreflightCard::setPending(const Recipe &recipe, const QString &host)
{
    m_host = host;
    m_recipe = recipe;
    m_lacksSpeed = m_wasMeasured = false;
    m_measuring->clear();
    m_changed->hide();
    for (QWidget *part : std::initializer_list<QWidget *>{m_figures, m_fit, m_force, m_measuring})
        part->setEnabled(false);
    setStyleProperty(m_verdict, "role", "muted");
    m_verdict->setText(tr("Checking…"));
}

void PreflightCard::setObstacle(const QString &reason)
{
    for (QWidget *part : std::initializer_list<QWidget *>{m_figures, m_fit, m_force, m_measuring})
        part->hide();
    setStyleProperty(m_verdict, "role", "muted");
    m_verdict->setText(withLabels(reason));
}

void PreflightCard::setPreflight(const Preflight &preflight)
{
    QList<ShareBar::Part> parts;
    for (const MemoryEstimate::Part &part : preflight.memory.parts())
        parts.append({toQt(part.label), part.bytes, toQt(formatBytes(std::llround(part.bytes)))});
    m_bar->setParts(parts, preflight.resources.knowsMemory ? static_cast<double>(preflight.target.freeBytes)
                                                           : preflight.memory.total());
    m_summary->setText(toQt(preflight.describe()));
    m_memory->setText(toQt(preflight.describeMemory()));
    m_time->setText(toQt(preflight.describeTime()));
    m_disk->setText(toQt(preflight.describeDisk()));
    const bool isFine = preflight.problems.empty();
    setStyleProperty(m_verdict, "role", isFine ? "good" : "problem");
    m_verdict->setText(
        !isFine ? withLabels(toQt(join(preflight.problems, "\n")))
        : preflight.maxText
            ? tr("MaxText can train this. Luthier has never run on a real TPU, so the memory is a rough guess.")
        : preflight.resources.knowsMemory ? tr("It fits. The model, the data and the disk are in order.")
                                          : tr("The model and the data are in order."));

    m_fitting = preflight.fitting;
    m_figures->show();
    m_fit->setVisible(m_fitting.has_value());
    m_force->setVisible(preflight.isShort() && !m_recipe[settings::force]);
    m_lacksSpeed = isFine && !preflight.time && preflight.resources.knowsMemory && !preflight.maxText;
    m_measuring->setVisible(m_lacksSpeed);
    for (QWidget *part : std::initializer_list<QWidget *>{m_figures, m_fit, m_force, m_measuring})
        part->setEnabled(true);
    measureUnasked();
}

} // namespace luthier
