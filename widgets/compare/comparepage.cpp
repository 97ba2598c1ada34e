#include "widgets/compare/comparepage.h"

#include "core/tasks/compare/report.h"
#include "widgets/compare/heatmap.h"
#include "widgets/compare/overlay.h"
#include "widgets/forms/jobbar.h"
#include "widgets/forms/judgechoice.h"
#include "widgets/forms/modelpicker.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/replylimit.h"
#include "widgets/forms/thinkingchoice.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"
#include <QPixmap>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace luthier {
namespace {

void fill(Table *table, const TextTable &text)
{
    table->clear();
    table->setColumns(toQtList(text.headings));
    table->setTextElideMode(Qt::ElideMiddle); // the runs of a sweep differ at their ends
    table->header()->setTextElideMode(Qt::ElideMiddle);
    for (const std::vector<std::string> &row : text.rows)
        table->addRow(toQtList(row));
    for (int column = 0; column < table->columnCount(); ++column) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, std::min(table->columnWidth(column), table->fontMetrics().height() * 14));
    }
}

/// The run that a reference names a checkpoint of.
const RunListing *runOf(const QString &reference, const std::vector<RunListing> &runs)
{
    const std::string named = (reference.contains('@') ? reference.section('@', 0, -2) : reference).toStdString();
    const auto run = std::ranges::find_if(
        runs, [&](const RunListing &each) { return each.path.native() == named || each.status.name == named; });
    return run == runs.end() || reference.endsWith("@0") ? nullptr : &*run;
}

} // namespace

ComparePage::ComparePage()
    : m_picker(new ModelPicker("compareModel", tr("A model to add")))
    , m_models(new Table("comparedModels", tr("The models")))
    , m_data(new PathEdit)
    , m_task(makeChoice("compareTask", tr("Task"),
                        {{tr("Loss and answers"), "--score=auto"},
                         {tr("Loss, and answers by a judge"), "--score=judge"},
                         {tr("Loss alone, which is quicker"), ""}}))
    , m_judge(new JudgeChoice("compare"))
    , m_rows(new QSpinBox)
    , m_replyLimit(makeReplyLimit("compareReplyLimit"))
    , m_thinking(makeThinkingChoice("compareThinking"))
    , m_bar(new JobBar("compare", tr("Compare")))
    , m_report(makeButton("saveReport", tr("Save report…"), "export"))
    , m_error(new Banner("reportError"))
    , m_tabs(new QTabWidget)
    , m_overlay(new Overlay)
    , m_scores(new Table("compareScores", tr("Scores")))
    , m_settings(new Table("compareSettings", tr("Settings that differ")))
    , m_changes(new Table("compareRows", tr("The rows that changed most")))
    , m_change(new MarkedText("compareRow", tr("The chosen row")))
    , m_movement(new HeatMap)
{
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeHeading(tr("Compare"), 1.6), 1);
    header->addWidget(m_report);
    QVBoxLayout *layout = makeColumn(this, spacing::xl, spacing::l);
    layout->addLayout(header);
    layout->addWidget(m_error);
    layout->addWidget(makeSplitter("compareSplitter", Qt::Horizontal, {{makeSetUp(), 3}, {makeResults(), 7}}), 1);

    connect(m_bar, &JobBar::requested, this, &ComparePage::start);
    m_bar->job().onResult<Comparison>(this, [this](const Comparison &comparison, const QString &notices) {
        showComparison(comparison);
        QStringList lines = notices.split('\n', Qt::SkipEmptyParts);
        for (const Message &notice : comparison.notices)
            lines.append(shownMessage(notice));
        lines.removeDuplicates();
        m_bar->showOutcome(lines.join('\n'));
        m_tabs->setCurrentIndex(1);
    });
    connect(m_report, &QPushButton::clicked, this, &ComparePage::saveReport);
    connect(m_overlay, &Overlay::failed, m_error, &Banner::announce);
    showModels();
}

QWidget *ComparePage::makeSetUp()
{
    QPushButton *add = makeButton("addModel", tr("Add"));
    connect(add, &QPushButton::clicked, this, [this] {
        if (m_picker->reference().isEmpty() || m_references.contains(m_picker->reference()))
            return;
        m_references.append(m_picker->reference());
        m_picker->choose({});
        showModels();
    });
    connect(m_picker->lineEdit(), &QLineEdit::returnPressed, add, &QPushButton::click);
    QPushButton *first = makeButton("makeFirst", tr("Make first"));
    QPushButton *remove = makeButton("removeModel", tr("Remove"));
    for (QPushButton *button : {first, remove}) {
        button->setEnabled(false);
        connect(m_models, &Table::rowChosen, button, [button](int row) { button->setEnabled(row >= 0); });
        connect(button, &QPushButton::clicked, this, [this, keeps = button == first] {
            const QString chosen = m_references.takeAt(m_models->chosenRow());
            if (keeps)
                m_references.prepend(chosen);
            showModels();
        });
    }
    m_models->setHeaderHidden(true);
    m_models->setTextElideMode(Qt::ElideMiddle);
    m_models->setEmptyText(tr("Add two or more. The others are measured against the first."));
    m_data->setObjectName("compareData");
    m_data->setAccessibleName(tr("Data"));
    m_data->setPlaceholderText(tr("The run's evaluation data"));
    m_rows->setObjectName("compareRowCount");
    m_rows->setAccessibleName(tr("Rows"));
    m_rows->setRange(2, INT_MAX);
    const QString rows = tr("Sample of %1");
    m_rows->setPrefix(rows.section("%1", 0, 0));
    m_rows->setSuffix(rows.section("%1", 1));
    for (QWidget *control : std::initializer_list<QWidget *>{m_task, m_rows})
        control->setMinimumWidth(fontMetrics().height() * 10);
    m_rows->setValue(100);

    const auto pair = [](QWidget *wide, QWidget *other) {
        QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
        row->addWidget(wide, 1);
        row->addWidget(other, qobject_cast<QPushButton *>(wide) ? 1 : 0);
        return row;
    };
    QFrame *card = makeFrame("card");
    QVBoxLayout *column = makeColumn(card, spacing::m, spacing::s);
    column->addWidget(makeHeading(tr("Models")));
    column->addLayout(pair(m_picker, add));
    column->addWidget(m_models, 1);
    column->addLayout(pair(first, remove));
    column->addSpacing(spacing::s);
    column->addWidget(makeHeading(tr("Evaluation")));
    column->addWidget(m_data->withBrowseButton(PathEdit::Target::Data, tr("Data")));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_task, m_judge, m_rows, m_replyLimit, m_thinking, m_bar})
        column->addWidget(widget);
    m_judge->hide();
    connect(m_task, &QComboBox::currentIndexChanged, m_judge,
            [this] { m_judge->setVisible(m_task->currentData() == "--score=judge"); });
    return card;
}

QWidget *ComparePage::makeResults()
{
    m_scores->setEmptyText(tr("There was no data to evaluate on."));
    m_settings->setEmptyText(tr("No two runs differ in a setting."));
    m_changes->setColumns({tr("Change"), tr("Model"), tr("Row"), tr("Text")}, {3});
    m_changes->setEmptyText(tr("No row changed."));
    connect(m_changes, &Table::rowChosen, this, [this](int row) {
        QList<Passage> passages;
        if (row >= 0) {
            addSection(passages, tr("Row %L1").arg(m_changedRows[row].row), toQt(m_changedRows[row].text));
            for (const auto &[heading, text] : m_changedRows[row].sections)
                addSection(passages, toQt(heading), text.empty() ? tr("(no answer)") : toQt(text));
        }
        m_change->setPassages(passages);
    });
    m_tabs->setObjectName("compareTabs");
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    m_tabs->addTab(m_overlay, tr("Curves"));
    m_tabs->addTab(makeSplitter("scoresSplitter", Qt::Vertical, {{m_scores, 1}, {m_settings, 1}}),
                   tr("Scores and settings"));
    m_tabs->addTab(makeSplitter("changesSplitter", Qt::Vertical, {{m_changes, 2}, {m_change, 3}}), tr("Rows"));
    m_tabs->addTab(makeScroller(m_movement), tr("Weights"));
    return m_tabs;
}

void ComparePage::setRuns(const std::vector<RunListing> &runs)
{
    m_runs = runs;
    m_picker->setRuns(runs);
    showCurves();
}

void ComparePage::compare(const std::vector<RunListing> &runs)
{
    m_references.clear();
    if (runs.size() == 1)
        m_references.append(toQt(RunFolder(runs[0].path).reference(0)));
    for (const RunListing &run : runs)
        m_references.append(
            toQt(run.checkpoints.empty() ? run.path.string() : RunFolder(run.path).reference(run.checkpoints.back())));
    showModels();
}

void ComparePage::showModels()
{
    m_bar->job().stop(); // results must never stand beside other models' names
    showComparison({});
    m_models->clear();
    std::vector<const RunListing *> drawn;
    for (const QString &reference : m_references) {
        const int known = m_picker->findData(reference);
        const RunListing *run = runOf(reference, m_runs);
        m_models->addRow({known >= 0                        ? m_picker->itemText(known)
                          : run && !reference.contains('@') ? toQt(run->status.name)
                                                            : reference});
        if (run && std::ranges::count(drawn, run) == 0)
            drawn.push_back(run);
        QPixmap swatch(QSize(spacing::s, spacing::s) * devicePixelRatio());
        swatch.setDevicePixelRatio(devicePixelRatio());
        swatch.fill(run ? seriesColor(std::ranges::find(drawn, run) - drawn.begin()) : Qt::transparent);
        m_models->topLevelItem(m_models->rowCount() - 1)->setIcon(0, swatch);
    }
    m_bar->setObstacle(m_references.size() < 2 ? tr("Add two or more models.") : QString());
    showCurves();
}

void ComparePage::showCurves()
{
    std::vector<Overlay::Source> sources;
    for (const QString &reference : m_references) {
        const RunListing *run = runOf(reference, m_runs);
        if (run && std::ranges::count(sources, run->path, &Overlay::Source::path) == 0)
            sources.push_back({run->path, toQt(run->status.name), run->status.step});
    }
    m_overlay->setSources(sources);
}

void ComparePage::start()
{
    QStringList command{"compare", "--rows", QString::number(m_rows->value()), m_task->currentData().toString()};
    if (!m_data->text().trimmed().isEmpty())
        command << "--data=" + m_data->text().trimmed();
    command << "--max-tokens" << QString::number(m_replyLimit->value());
    if (m_thinking->currentIndex() > 0)
        command << "--thinking" << m_thinking->currentData().toString();
    if (!m_judge->isHidden())
        command << m_judge->options();
    m_bar->job().setVariables(m_judge->teacher()->variables());
    command.removeAll({});
    m_bar->job().start(command, m_references);
}

void ComparePage::showComparison(const std::optional<Comparison> &comparison)
{
    m_report->setEnabled(comparison.has_value());
    for (int tab = 1; tab < m_tabs->count(); ++tab)
        m_tabs->setTabVisible(tab, comparison.has_value());
    if (!comparison)
        return m_tabs->setCurrentIndex(0);
    m_comparison = *comparison;
    fill(m_scores, scoresOf(m_comparison));
    fill(m_settings, settingsOf(m_comparison));
    m_changes->clear();
    m_changedRows = changedRowsOf(m_comparison);
    for (const ChangedRow &row : m_changedRows)
        m_changes->addRow({toQt(row.verdict), toQt(row.model), QLocale().toString(row.row), toQt(row.text)});
    m_changes->chooseRow(0);
    m_movement->setMovements(movementsOf(m_comparison));
}

void ComparePage::saveReport()
{
    askWhereToSave(this, tr("Save Report"), "comparison.html", [this](const QString &path) {
        m_saving.start(
            [path, comparison = m_comparison](const StopCheck &) {
                writeFileAtomically(path.toStdString(), comparisonHtml(comparison));
                return tr("Saved the report as %1.").arg(path);
            },
            [this](const QString &outcome) { m_bar->showOutcome(outcome); },
            [this](const QString &message) { m_error->announce(message); });
    });
}

} // namespace luthier
