#include "widgets/runs/historyview.h"

#include "core/base/strings.h"
#include "core/runs/housekeeping.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/plots/sweepplot.h"
#include "widgets/runs/labelscard.h"
#include "widgets/runs/runtable.h"
#include "widgets/runs/runtext.h"
#include "widgets/services/qttext.h"
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace luthier {

HistoryView::HistoryView()
    : m_runs(new RunTable(this))
    , m_shown(new QSortFilterProxyModel(this))
    , m_table(new QTreeView)
    , m_error(new Banner("historyError"))
    , m_open(makeButton("openRun", tr("Open")))
    , m_clone(makeButton("cloneRun", tr("Clone")))
    , m_compare(makeButton("compareRuns", tr("Compare")))
    , m_trash(makeButton("trashRuns", tr("Delete…")))
    , m_labels(new LabelsCard)
    , m_setting(makeChoice("sweepSetting", tr("Swept setting")))
    , m_figure(makeChoice(
          "sweepFigure", tr("Figure"),
          {{tr("Eval loss"), {}}, {tr("Time, in minutes"), {}}, {tr("Memory, in GB"), {}}, {tr("Energy, in Wh"), {}}}))
    , m_plot(new SweepPlot)
{
    prepareTable();
    auto *below = new QWidget;
    QHBoxLayout *cards = makeRow(below, 0, spacing::m);
    cards->addWidget(m_labels, 2);
    cards->addWidget(makeSweepCard(), 3);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::m);
    layout->addLayout(makeHeader());
    layout->addWidget(m_error);
    layout->addWidget(makeSplitter("historySplitter", Qt::Vertical, {{m_table, 5}, {below, 3}}), 1);

    const auto chosenPath = [this] { return toQt(chosenRuns().at(0).path.string()); };
    connect(m_open, &QPushButton::clicked, this, [=, this] { Q_EMIT openRequested(chosenPath()); });
    connect(m_table, &QTreeView::doubleClicked, m_open, &QPushButton::click);
    new QShortcut(Qt::Key_Return, m_table, m_open, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_clone, &QPushButton::clicked, this, [=, this] { Q_EMIT cloneRequested(chosenPath()); });
    connect(m_compare, &QPushButton::clicked, this, [this] { Q_EMIT compareRequested(chosenRuns()); });
    connect(m_trash, &QPushButton::clicked, this, &HistoryView::trash);
    connect(m_labels, &LabelsCard::failed, m_error, &Banner::announce);
    connect(m_labels, &LabelsCard::saved, this, [this] {
        m_error->setMessage({});
        Q_EMIT runsEdited();
    });
    showChoice();
}

void HistoryView::prepareTable()
{
    m_shown->setSourceModel(m_runs);
    m_shown->setSortRole(RunTable::SortRole);
    m_shown->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_shown->setFilterRole(RunTable::SearchRole);
    m_shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setObjectName("runTable");
    m_table->setAccessibleName(tr("Runs"));
    m_table->setModel(m_shown);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setIconSize({spacing::s, spacing::s});
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(RunTable::Started, Qt::DescendingOrder);
    for (int column = 0; const int halfLines : {30, 11, 14, 7, 11, 12, 10, 9, 19}) {
        m_table->setColumnWidth(
            column, std::max(halfLines * fontMetrics().height() / 2, m_table->header()->sectionSizeHint(column)));
        ++column;
    }
    for (const RunState state :
         {RunState::Preparing, RunState::Finished, RunState::Failed, RunState::Interrupted, RunState::Stale})
        m_table->setColumnWidth(RunTable::State,
                                std::max(m_table->columnWidth(RunTable::State),
                                         fontMetrics().horizontalAdvance(stateText(state)) + spacing::l));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryView::showChoice,
            Qt::QueuedConnection);
}

QLayout *HistoryView::makeHeader()
{
    auto *search = new QLineEdit;
    search->setObjectName("runSearch");
    search->setAccessibleName(tr("Search the runs"));
    search->setPlaceholderText(tr("Search names, tags, notes and models"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_shown->setFilterFixedString(text.trimmed());
        plotSweep();
    });
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(search, 1);
    for (QPushButton *button : {makeSortButton(), m_open, m_clone, m_compare, m_trash})
        row->addWidget(button);
    return row;
}

/// Does for the keyboard what a click on a column's name does.
QPushButton *HistoryView::makeSortButton()
{
    QPushButton *button = makeButton("sortRuns", tr("Sort"), "unfolded");
    button->setMenu(new QMenu(button));
    for (int column = 0; column < RunTable::ColumnCount; ++column) {
        button->menu()->addAction(m_shown->headerData(column, Qt::Horizontal).toString(), this, [this, column] {
            const bool turns = m_shown->sortColumn() == column && m_shown->sortOrder() == Qt::AscendingOrder;
            m_table->sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    return button;
}

QWidget *HistoryView::makeSweepCard()
{
    m_setting->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_setting->setMinimumWidth(fontMetrics().height() * 6);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("Sweep")), 1);
    row->addWidget(m_figure);
    row->addWidget(makeLabel(tr("by"), "muted"));
    row->addWidget(m_setting);
    QFrame *card = makeFrame("card");
    QVBoxLayout *column = makeColumn(card, spacing::m, spacing::s);
    column->addLayout(row);
    column->addWidget(m_plot, 1);
    card->hide();
    for (QComboBox *choice : {m_setting, m_figure})
        connect(choice, &QComboBox::activated, this, &HistoryView::plotSweep);
    return card;
}

void HistoryView::setRuns(const std::vector<RunListing> &runs)
{
    m_runs->setRuns(runs);
    showChoice();
    plotSweep();
}

const RunListing &HistoryView::runAt(int row) const
{
    return m_runs->run(m_shown->mapToSource(m_shown->index(row, 0)).row());
}

std::vector<RunListing> HistoryView::chosenRuns() const
{
    std::vector<RunListing> runs;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        runs.push_back(runAt(index.row()));
    return runs;
}

void HistoryView::showChoice()
{
    const std::vector<RunListing> runs = chosenRuns();
    m_open->setEnabled(runs.size() == 1);
    m_clone->setEnabled(runs.size() == 1);
    m_compare->setEnabled(!runs.empty());
    m_trash->setEnabled(!runs.empty() && !m_trashing.isRunning());
    m_labels->setRun(runs.size() == 1 ? runs.data() : nullptr);
}

void HistoryView::plotSweep()
{
    QStringList keys;
    for (int row = 0; row < m_shown->rowCount(); ++row) {
        for (const auto &entry : runAt(row).labels.swept)
            keys.append(toQt(entry.first));
    }
    keys.removeDuplicates();
    keys.sort();
    if (std::exchange(m_sweptKeys, keys) != keys) {
        const QVariant chosen = m_setting->currentData();
        m_setting->clear();
        for (const QString &key : keys) {
            const SettingInfo *setting = findSetting(key.toStdString());
            m_setting->addItem(setting ? labelOf(*setting) : key, key);
        }
        m_setting->setCurrentIndex(std::max(0, m_setting->findData(chosen)));
    }
    m_plot->parentWidget()->setHidden(keys.isEmpty());

    const auto [figure, unit] =
        std::array{std::pair{&RunStatus::evalLoss, 1.0}, std::pair{&RunStatus::wallSeconds, 60.0},
                   std::pair{&RunStatus::peakBytes, 1e9}, std::pair{&RunStatus::energyJoules, 3600.0}}
            .at(m_figure->currentIndex());
    QList<SweepPlot::Point> points;
    for (int row = 0; row < m_shown->rowCount() && !keys.isEmpty(); ++row) {
        const RunListing &run = runAt(row);
        const auto value = run.labels.swept.find(m_setting->currentData().toString().toStdString());
        const std::optional<double> amount =
            figure == &RunStatus::wallSeconds ? run.status.secondsTaken() : run.status.*figure;
        if (value != run.labels.swept.end() && run.status.state == RunState::Finished && amount)
            points.append({toQt(value->second), *amount / unit, runColor(run.path)});
    }
    m_plot->setPoints(points);
}

void HistoryView::trash()
{
    std::vector<RunListing> runs = chosenRuns();
    std::ranges::sort(runs, std::greater(), [](const RunListing &run) { return run.status.created; }); // children first
    const QString question = runs.size() == 1
                                 ? tr("Move %1 to the trash, with its checkpoints?").arg(toQt(runs[0].status.name))
                                 : tr("Move %L1 runs to the trash, with their checkpoints?").arg(runs.size());
    askFirst(this, question, tr("Move to Trash"), [this, runs] { trashRuns(runs, LostChildren::Protect); });
}

void HistoryView::trashRuns(const std::vector<RunListing> &runs, LostChildren lost)
{
    const auto end = [this](const QString &message) {
        m_error->announce(message);
        showChoice();
        Q_EMIT runsEdited();
    };
    m_trashing.start(
        [runs, lost](const StopCheck &) {
            std::vector<std::string> names;
            for (const RunListing &run : lost == LostChildren::Protect ? runs : std::vector<RunListing>())
                std::ranges::copy(lostChildrenOf(RunFolder(run.path)), std::back_inserter(names));
            for (const RunListing &run : names.empty() ? runs : std::vector<RunListing>())
                trashRun(RunFolder(run.path), lost);
            return toQt(join(names, ", "));
        },
        [this, runs, end](const QString &names) {
            end({});
            if (!names.isEmpty())
                askFirst(this,
                         tr("These runs start from what you are deleting, and have been moved or removed: %1. If they "
                            "still exist, they may stop working.")
                             .arg(names),
                         tr("Move to Trash"), [this, runs] { trashRuns(runs, LostChildren::GiveUp); });
        },
        end);
    showChoice();
}

} // namespace luthier
