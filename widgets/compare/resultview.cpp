#include "widgets/compare/resultview.h"

#include "core/tasks/compare/findings.h"
#include "widgets/compare/answersview.h"
#include "widgets/compare/heatmap.h"
#include "widgets/compare/labelsview.h"
#include "widgets/compare/overlay.h"
#include "widgets/forms/settingwords.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/shortnames.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>

namespace luthier {
namespace {

void fill(Table *table, const QStringList &headings, const QList<QStringList> &rows)
{
    table->ensurePolished(); // or its rows would be measured without their padding
    table->clear();
    table->setColumns(headings);
    for (const QStringList &row : rows)
        table->addRow(row);
    for (int column = 0; column < table->columnCount(); ++column)
        table->resizeColumnToContents(column);
}

} // namespace

ResultView::ResultView()
    : m_curves(new Overlay)
{
    setObjectName("compareTabs");
    tabBar()->setAccessibleName(tr("Views"));
    addTab(m_curves, tr("Curves"));
}

void ResultView::makeViews()
{
    m_scores = new Table("compareScores", tr("Scores"));
    m_scores->setEmptyText(tr("There was no data to evaluate on."));
    m_settings = new Table("compareSettings", tr("Settings that differ"));
    addTab(m_figures = makeSplitter("scoresSplitter", Qt::Vertical, {{m_scores, 1}, {m_settings, 1}}), tr("Scores"));
    addTab(m_answers = new AnswersView, tr("Answers"));
    addTab(m_labels = new LabelsView, tr("Labels"));
    addTab(m_weights = makeScroller(m_movement = new HeatMap), tr("Weights"));
}

void ResultView::setComparison(const Comparison *comparison)
{
    if (!comparison) {
        setCurrentIndex(0);
        for (int tab = 1; tab < count(); ++tab)
            setTabVisible(tab, false);
        return;
    }
    if (!m_scores)
        makeViews();
    const Comparison::Model &first = comparison->models.at(0);
    const std::vector<Movement> movements = movementsOf(*comparison);
    const bool hasLabels = !first.summary.classes.classes.empty();
    showScores(*comparison);
    m_answers->setComparison(*comparison);
    m_labels->setModels(hasLabels ? comparison->models : std::vector<Comparison::Model>());
    m_movement->setMovements(movements);
    QWidget *before = currentWidget();
    for (const auto &[view, isOffered] :
         std::initializer_list<std::pair<QWidget *, bool>>{{m_figures, true},
                                                           {m_answers, !first.rows.empty()},
                                                           {m_labels, hasLabels},
                                                           {m_weights, !movements.empty()}})
        setTabVisible(indexOf(view), isOffered);
    setCurrentWidget(before != m_curves && isTabVisible(indexOf(before)) ? before : m_figures);
}

void ResultView::showScores(const Comparison &comparison)
{
    QList<QStringList> rows;
    if (comparison.models.size() == 1) {
        const EvalSummary &summary = comparison.models[0].summary;
        for (const Figure &figure : figuresOf(summary))
            rows.append({toQt(figure.label), toQt(figure.value), toQt(figure.interval)});
        fill(m_scores, {tr("On %1 rows").arg(toQt(rowCountOf(summary))), tr("Result"), tr("95% interval")}, rows);
    } else {
        const TextTable scores = scoresOf(comparison);
        std::ranges::transform(scores.rows, std::back_inserter(rows), toQtList);
        fill(m_scores, toQtList(scores.headings), rows);
    }

    rows.clear();
    for (const auto &[key, values] : comparison.differences) {
        const SettingInfo *setting = findSetting(key);
        QStringList &row = rows.emplace_back(setting ? labelOf(*setting) : toQt(key));
        for (const std::string &value : values)
            row.append(setting ? wordsFor(*setting, value) : toQt(value));
    }
    const QStringList headings = toQtList(settingsOf(comparison).headings);
    fill(m_settings, headings.first(1) + withoutCommonStart(headings.sliced(1)), rows);
    m_settings->setHidden(rows.isEmpty());
}

} // namespace luthier
