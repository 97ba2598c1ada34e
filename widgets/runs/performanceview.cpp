#include "widgets/runs/performanceview.h"

#include "core/runs/diagnosis.h"
#include "core/runs/profile.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/sharebar.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"
#include <QDesktopServices>
#include <QShowEvent>
#include <QSpinBox>
#include <QUrl>

namespace luthier {

PerformanceView::PerformanceView()
    : m_bottleneck(makeParagraph())
    , m_phases(new ShareBar("phases", 3))
    , m_gauges(new QFormLayout)
    , m_steps(new QSpinBox)
    , m_profiling(new JobBar("profile", tr("Profile"), ""))
    , m_trace(makeButton("showTrace", tr("Trace"), "folder"))
    , m_operations(new Table("operations", tr("The costliest operations")))
{
    m_bottleneck->setObjectName("bottleneck");
    auto *gauges = new QWidget;
    gauges->setObjectName("gauges");
    gauges->setLayout(m_gauges);
    m_gauges->setContentsMargins({});
    m_gauges->setHorizontalSpacing(spacing::l);
    m_gauges->setVerticalSpacing(0);
    m_gauges->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QFrame *card = makeFrame("card");
    QVBoxLayout *column = makeColumn(card, spacing::m, spacing::s);
    column->addWidget(makeHeading(tr("Where a step's time goes")));
    column->addWidget(m_phases);
    column->addWidget(m_bottleneck);
    column->addWidget(gauges);

    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(card);
    layout->addWidget(makeProfileCard(), 1);
}

QWidget *PerformanceView::makeProfileCard()
{
    m_steps->setObjectName("profileSteps");
    m_steps->setAccessibleName(tr("Steps to profile"));
    m_steps->setRange(1, maxProfiledSteps);
    m_steps->setValue(3);
    m_steps->setPrefix(tr("Next steps: "));
    m_steps->setMinimumWidth(fontMetrics().height() * 8);
    m_trace->setToolTip(tr("Opens the folder with trace.json, for Perfetto."));
    m_operations->setColumns({tr("Operation"), tr("Calls"), tr("Own time"), tr("Share")}, {0});
    m_operations->setMinimumHeight(fontMetrics().height() * 9);
    connect(m_profiling, &JobBar::requested, this, [this] {
        m_profiling->job().start({"profile", "--steps", QString::number(m_steps->value())},
                                 {toQt(m_run.path.string())});
    });
    connect(&m_profiling->job(), &CliJob::succeeded, this, &PerformanceView::loadProfile);
    connect(m_trace, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(RunFolder(m_run.path).traceFile().parent_path().string())));
    });

    auto *card = new QWidget;
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_steps, 0, Qt::AlignTop);
    row->addWidget(m_profiling, 1);
    row->addWidget(m_trace, 0, Qt::AlignTop);
    QVBoxLayout *column = makeColumn(card, 0, spacing::s);
    column->addLayout(row);
    column->addWidget(m_operations, 1);
    return card;
}

void PerformanceView::setRun(const RunListing &run, std::shared_ptr<const RunHistory> history)
{
    const bool isOther = run.path != m_run.path;
    m_run = run;
    m_history = std::move(history);
    if (!isVisible())
        return;
    refresh();
    if (isOther)
        loadProfile();
}

void PerformanceView::showEvent(QShowEvent *)
{
    refresh();
    loadProfile();
}

void PerformanceView::refresh()
{
    const Efficiency efficiency = m_history ? efficiencyOf(*m_history, m_run.status) : Efficiency();
    QList<ShareBar::Part> parts;
    for (const Phase &phase : efficiency.phases)
        parts.append({toQt(phase.label), phase.seconds,
                      phase.seconds < 1 ? tr("%L1 ms").arg(1000 * phase.seconds, 0, 'f', 0)
                                        : tr("%L1 s").arg(phase.seconds, 0, 'f', 2)});
    m_phases->setParts(parts);
    m_bottleneck->setText(efficiency.gauges.empty() ? tr("No step has been taken yet.")
                                                    : withLabels(toQt(efficiency.bottleneck)));
    showGauges(efficiency.gauges);
    m_profiling->setObstacle(m_run.status.state == RunState::Running ? QString()
                                                                     : tr("Only a running run can be profiled."));
}

void PerformanceView::showGauges(const std::vector<Gauge> &gauges)
{
    QList<std::pair<QString, QString>> lines;
    for (const Gauge &gauge : gauges) {
        if (!gauge.value && !lines.isEmpty() && lines.back().second == toQt(gauge.text)) // one reason, said once
            lines.back().first += ", " + toQt(gauge.label);
        else
            lines.append({toQt(gauge.label), toQt(gauge.text)});
    }
    while (m_gauges->rowCount() > lines.size())
        m_gauges->removeRow(m_gauges->rowCount() - 1);
    QStringList words;
    for (int row = 0; const auto &[name, value] : lines) {
        if (row == m_gauges->rowCount())
            m_gauges->addRow(makeLabel({}, "muted"), makeParagraph());
        static_cast<QLabel *>(m_gauges->itemAt(row, QFormLayout::LabelRole)->widget())->setText(name);
        static_cast<QLabel *>(m_gauges->itemAt(row++, QFormLayout::FieldRole)->widget())->setText(value);
        words.append(tr("%1: %2").arg(name, value));
    }
    m_gauges->parentWidget()->setAccessibleName(words.join('\n'));
}

void PerformanceView::loadProfile()
{
    m_operations->clear();
    m_operations->headerItem()->setText(0, tr("Operation"));
    m_operations->setEmptyText(tr("A profile times every operation of the next few steps."));
    m_trace->setEnabled(false);
    m_reading.start([run = RunFolder(m_run.path)](const StopCheck &) { return Profile::read(run); },
                    [this](const std::optional<Profile> &profile) {
                        if (!profile)
                            return;
                        m_trace->setEnabled(true);
                        m_operations->headerItem()->setText(
                            0, tr("Operation, in steps %L1 to %L2").arg(profile->firstStep).arg(profile->lastStep));
                        for (const OperationCost &cost : profile->operations)
                            m_operations->addRow({toQt(cost.name), QLocale().toString(cost.calls),
                                                  tr("%L1 ms").arg(1000 * cost.ownSeconds, 0, 'f', 1),
                                                  tr("%L1%").arg(100 * cost.ownSeconds / profile->seconds, 0, 'f', 1)});
                    },
                    [this](const QString &message) { m_operations->setEmptyText(message); });
}

} // namespace luthier
