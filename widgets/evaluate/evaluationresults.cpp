#include "widgets/evaluate/evaluationresults.h"

#include "core/tasks/score/figures.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/markedtext.h"
#include "widgets/parts/table.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>
#include <QStringList>

namespace luthier {

EvaluationResults::EvaluationResults()
    : m_list(new Table("evaluations", tr("Evaluations")))
    , m_figures(makeParagraph())
    , m_delete(makeButton("deleteEvaluation", tr("Delete…")))
    , m_table(new Table("evaluationRows", tr("Rows")))
    , m_classes(new Table("evaluationClasses", tr("Labels")))
    , m_confusions(new Table("evaluationConfusions", tr("Confusions")))
    , m_tabs(new QTabWidget)
    , m_detail(new MarkedText("evaluationRow", tr("The chosen row")))
{
    m_list->setColumns({tr("Model"), tr("Task"), tr("Rows"), tr("Result"), tr("95% interval")}, {0, 1});
    m_list->setEmptyText(tr("Results stay here, so that you can compare models."));
    m_table->setColumns({tr("Row"), tr("Result"), tr("Text")}, {2});
    m_confusions->setEmptyText(tr("Every answer was right."));
    m_figures->setObjectName("evaluationFigures");
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::m);
    row->addWidget(m_figures, 1);
    row->addWidget(m_delete);
    QVBoxLayout *layout = makeColumn(this, 0, spacing::s);
    layout->addWidget(m_list, 2);
    layout->addLayout(row);
    layout->addWidget(makeSplitter("evaluationSplitter", Qt::Horizontal, {{m_tabs, 3}, {m_detail, 2}}), 3);
    m_tabs->setObjectName("evaluationTabs");
    m_tabs->setTabBarAutoHide(true);
    m_tabs->setFocusProxy(nullptr); // or Tab would stop at the bar while that is hidden
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    m_tabs->addTab(m_table, tr("Rows"));

    connect(m_list, &Table::rowChosen, this, &EvaluationResults::loadRows);
    connect(m_table, &Table::rowChosen, this, &EvaluationResults::showRow);
    connect(m_confusions, &Table::rowChosen, this, &EvaluationResults::showConfusion);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_tabs->currentWidget() == m_confusions ? showConfusion(m_confusions->chosenRow())
                                                : showRow(m_table->chosenRow());
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        const StoredEvaluation chosen = m_evaluations[m_list->chosenRow()];
        askFirst(this, tr("Delete this result for %1?").arg(toQt(chosen.model)), tr("Delete"),
                 [this, chosen] { apply([chosen] { deleteEvaluation(chosen); }); });
    });
    loadRows(-1);
    apply([] {});
}

void EvaluationResults::add(const StoredEvaluation &evaluation)
{
    apply([evaluation] { storeEvaluation(evaluation); });
}

void EvaluationResults::apply(const std::function<void()> &change)
{
    m_listing.start(
        [change](const StopCheck &) {
            change();
            return listEvaluations();
        },
        [this](const std::vector<StoredEvaluation> &evaluations) { showEvaluations(evaluations); },
        [this](const QString &message) { m_figures->setText(message); });
}

void EvaluationResults::showEvaluations(const std::vector<StoredEvaluation> &evaluations)
{
    m_list->clear();
    m_evaluations = evaluations;
    for (const StoredEvaluation &evaluation : evaluations) {
        const std::vector<Figure> figures = figuresOf(evaluation.summary);
        const Figure first = figures.empty() ? Figure() : figures[0];
        QString task = toQt(luthier::tr(evaluation.task));
        if (!evaluation.thinking.empty())
            task = tr("%1 (%2)").arg(task, evaluation.thinking == "on" ? tr("Thinking on") : tr("Thinking off"));
        m_list->addRow(
            {toQt(evaluation.model), evaluation.data.empty() ? task : tr("%1, on %2").arg(task, toQt(evaluation.data)),
             toQt(rowCountOf(evaluation.summary)), toQt(first.label + ' ' + first.value), toQt(first.interval)});
    }
    m_list->chooseRow(0);
}

void EvaluationResults::loadRows(int chosen)
{
    m_reading.cancel();
    m_table->clear();
    m_figures->clear();
    m_delete->setEnabled(chosen >= 0);
    m_rows.clear();
    showClasses(chosen < 0 ? ClassReport() : m_evaluations[chosen].summary.classes);
    if (chosen < 0)
        return;
    QStringList parts;
    for (const Figure &figure : figuresOf(m_evaluations[chosen].summary))
        parts.append(toQt(figure.label + ' ' + figure.describe()));
    m_figures->setText(parts.join(" · "));
    m_reading.start([file = m_evaluations[chosen].rowsFile](const StopCheck &) { return readEvaluatedRows(file); },
                    [this](const std::vector<EvaluatedRow> &rows) {
                        m_rows = rows;
                        for (const EvaluatedRow &row : rows) {
                            const QString result = row.verdict == unreadableVerdict ? tr("No verdict")
                                                   : !row.correct ? QLocale().toString(row.loss, 'f', 3)
                                                   : *row.correct ? tr("✓ Right")
                                                                  : tr("✗ Wrong");
                            m_table->addRow(
                                {QLocale().toString(static_cast<qlonglong>(row.row)), result, toQt(row.text)});
                        }
                        m_table->chooseRow(0);
                        m_confusions->chooseRow(0);
                    },
                    [this](const QString &message) { m_table->setEmptyText(message); });
}

void EvaluationResults::showClasses(const ClassReport &report)
{
    for (const auto &[table, text] : {std::pair{m_classes, classesOf(report)}, {m_confusions, confusionsOf(report)}}) {
        table->clear();
        table->setColumns(toQtList(text.headings), table == m_classes ? QList{0} : QList{0, 1});
        for (const std::vector<std::string> &cells : text.rows)
            table->addRow(toQtList(cells));
        if (report.classes.empty()) {
            m_tabs->removeTab(m_tabs->indexOf(table));
            table->setParent(this);
            table->hide();
        } else if (m_tabs->indexOf(table) < 0) {
            m_tabs->addTab(table, table->accessibleName());
        }
    }
    m_report = report;
}

void EvaluationResults::showConfusion(int chosen)
{
    if (m_tabs->currentWidget() != m_confusions)
        return;
    QList<Passage> passages;
    for (const EvaluatedRow &row : m_rows) {
        if (chosen >= 0 && row.answer == m_report.confusions[chosen].answer
            && row.reply == m_report.confusions[chosen].reply)
            addSection(passages, tr("Row %1").arg(row.row), toQt(row.text));
    }
    m_detail->setPassages(passages);
}

void EvaluationResults::showRow(int row)
{
    const EvaluatedRow shown = row < 0 ? EvaluatedRow() : m_rows[row];
    QList<Passage> passages;
    addSection(passages, tr("Text"), toQt(shown.text));
    addSection(passages, tr("The model's answer"), toQt(shown.reply.value_or("")));
    addSection(passages, tr("Right answer"), toQt(shown.answer.value_or("")));
    addSection(passages, tr("The judge's words"), toQt(shown.reason.value_or("")));
    m_detail->setPassages(passages);
}

} // namespace luthier
