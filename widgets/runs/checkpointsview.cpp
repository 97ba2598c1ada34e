#include "widgets/runs/checkpointsview.h"

#include "core/base/units.h"
#include "core/recipe/cadence.h"
#include "core/recipe/recipefile.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>
#include <QShowEvent>
#include <QWidget>

namespace luthier {

CheckpointsView::CheckpointsView()
    : m_table(new Table("checkpoints", tr("Checkpoints")))
    , m_rule(makeParagraph({}, "muted"))
    , m_pin(makeButton("pinCheckpoint", tr("Pin")))
    , m_buttons(new QWidget)
{
    m_table->setColumns({tr("Step"), tr("Evaluation loss"), tr("Size"), tr("Kept as")}, {3});
    m_table->setEmptyText(tr("There is no checkpoint yet."));
    m_rule->setObjectName("retentionRule");
    QHBoxLayout *buttons = makeRow(m_buttons, 0, spacing::s);
    buttons->addWidget(m_pin);
    buttons->addStretch();
    for (const auto &[name, text, signal] :
         {std::tuple{"trainCheckpoint", tr("Train from here"), &CheckpointsView::trainRequested},
          {"evaluateCheckpoint", tr("Evaluate"), &CheckpointsView::evaluateRequested},
          {"deployCheckpoint", tr("Deploy"), &CheckpointsView::deployRequested}}) {
        QPushButton *button = makeButton(name, text);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, request = signal] {
            Q_EMIT(this->*request)(toQt(RunFolder(m_run.path).reference(chosen().step)));
        });
    }
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_rule);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_buttons);

    connect(m_table, &Table::rowChosen, this, &CheckpointsView::updateButtons);
    connect(m_pin, &QPushButton::clicked, this,
            [this] { apply([info = chosen()](const RunFolder &run) { run.setPinned(info.step, !info.isPinned); }); });
    updateButtons();
}

const CheckpointInfo &CheckpointsView::chosen() const
{
    return m_checkpoints[m_table->chosenRow()];
}

void CheckpointsView::setRun(const RunListing &run)
{
    if (run.path != m_run.path)
        showCheckpoints({});
    const bool differs =
        run.path != m_run.path || run.checkpoints != m_run.checkpoints || run.status.evalLoss != m_run.status.evalLoss;
    m_run = run;
    if (differs && isVisible())
        apply();
}

void CheckpointsView::showEvent(QShowEvent *)
{
    apply();
}

void CheckpointsView::apply(const std::function<void(const RunFolder &)> &change)
{
    if (m_run.path.empty())
        return;
    m_job.start(
        [run = RunFolder(m_run.path), change](const StopCheck &) {
            if (change)
                change(run);
            return std::pair(listCheckpoints(run), describeRetention(readRecipe(run.recipeFile())));
        },
        [this](const std::pair<std::vector<CheckpointInfo>, std::string> &listed) {
            showCheckpoints({listed.first.rbegin(), listed.first.rend()});
            m_rule->setText(withLabels(toQt(listed.second)));
        },
        [this](const QString &message) { Q_EMIT failed(message); });
}

void CheckpointsView::showCheckpoints(const std::vector<CheckpointInfo> &checkpoints)
{
    const int64_t step = m_table->chosenRow() < 0 ? 0 : chosen().step;
    const QSignalBlocker keepsTheFocus(m_table); // which a button would lose if it were disabled in between
    m_table->clear();
    m_checkpoints = checkpoints;
    for (const CheckpointInfo &info : checkpoints)
        m_table->addRow({QLocale().toString(info.step), toQt(info.describeMark()), toQt(formatBytes(info.bytes)),
                         toQt(info.describeProtection())});
    const auto same = std::ranges::find_if(
        checkpoints, [step](const CheckpointInfo &info) { return step == 0 ? info.isBest : info.step == step; });
    m_table->chooseRow(same == checkpoints.end() ? 0 : static_cast<int>(same - checkpoints.begin()));
    updateButtons();
}

void CheckpointsView::updateButtons()
{
    m_buttons->setEnabled(m_table->chosenRow() >= 0);
    m_pin->setText(m_table->chosenRow() >= 0 && chosen().isPinned ? tr("Unpin") : tr("Pin"));
}

} // namespace luthier
