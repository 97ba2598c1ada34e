#include "widgets/compare/comparepage.h"

#include "core/tasks/compare/answertable.h"
#include "core/tasks/compare/report.h"
#include "widgets/compare/comparedmodels.h"
#include "widgets/compare/resultview.h"
#include "widgets/compare/scoringform.h"
#include "widgets/forms/jobbar.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace luthier {
namespace {

QString titleOf(const StoredResult &result)
{
    QStringList models;
    for (const Comparison::Model &model : result.comparison.models)
        models.append(toQt(model.label));
    QString task = toQt(tr(result.task));
    if (!result.thinking.empty())
        task = ComparePage::tr("%1 (%2)").arg(task, result.thinking == "on" ? ComparePage::tr("Thinking on")
                                                                            : ComparePage::tr("Thinking off"));
    if (!result.data.empty())
        task = ComparePage::tr("%1, on %2").arg(task, toQt(result.data));
    return models.join(", ") + " · " + task;
}

} // namespace

ComparePage::ComparePage()
    : m_models(new ComparedModels)
    , m_form(new ScoringForm)
    , m_bar(new JobBar("compare", tr("Evaluate"), "primary", tr("Compare")))
    , m_error(new Banner("reportError"))
    , m_choice(makeChoice("results", tr("Results")))
    , m_export(makeButton("exportResult", tr("Export"), "unfolded"))
    , m_delete(makeButton("deleteResult", tr("Delete…")))
    , m_view(new ResultView)
{
    QVBoxLayout *layout = makePageColumn(this);
    layout->addLayout(makeHeader());
    layout->addWidget(m_error);
    layout->addWidget(makeSplitter("compareSplitter", Qt::Horizontal, {{makeSetUp(), 3}, {m_view, 7}}), 1);
    layout->addWidget(m_bar);

    connect(m_models, &ComparedModels::edited, this, [this] { setModels(m_models->references()); });
    connect(m_form, &ScoringForm::changed, this, [this] { m_bar->setObstacle(m_form->obstacle()); });
    connect(m_bar, &JobBar::requested, this, &ComparePage::start);
    connect(&m_bar->job(), &CliJob::succeeded, this, &ComparePage::takeOutput);
    connect(m_view->curves(), &Overlay::failed, m_error, &Banner::announce);
    m_bar->setObstacle(m_form->obstacle());
    openResult(-1);
}

QLayout *ComparePage::makeHeader()
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setPlaceholderText(tr("Every result is kept here"));
    connect(m_choice, &QComboBox::activated, this, &ComparePage::openResult);
    m_export->setMenu(new QMenu(m_export));
    m_export->menu()->addAction(tr("The answers as a table (CSV)…"), this,
                                [this] { save(tr("Save Answers"), "answers.csv", answersCsv); });
    m_export->menu()->addAction(tr("A report (HTML)…"), this,
                                [this] { save(tr("Save Report"), "comparison.html", comparisonHtml); });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        const StoredResult chosen = m_results.at(m_choice->currentIndex());
        askFirst(this, tr("Delete this result for %1?").arg(titleOf(chosen)), tr("Delete"),
                 [this, chosen] { apply([chosen] { deleteResult(chosen); }, true); });
    });
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeHeading(tr("Compare"), 1.6));
    header->addSpacing(spacing::l);
    header->addWidget(makeLabel(tr("Results"), "muted"));
    header->addWidget(m_choice, 1);
    header->addWidget(m_export);
    header->addWidget(m_delete);
    return header;
}

QWidget *ComparePage::makeSetUp()
{
    QFrame *card = makeFrame("card");
    QVBoxLayout *column = makeColumn(card, spacing::m, spacing::s);
    column->addWidget(makeHeading(tr("Models")));
    column->addWidget(m_models);
    column->addWidget(m_form);
    column->addStretch(1);
    QScrollArea *setUp = makeScroller(card);
    setUp->setMinimumWidth(fontMetrics().height() * 17);
    return setUp;
}

void ComparePage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_wasShown, true))
        apply([] {}, true);
}

void ComparePage::setRuns(const std::vector<RunListing> &runs)
{
    m_models->setRuns(runs);
    followModels();
}

void ComparePage::setModels(const QStringList &references)
{
    m_models->setReferences(references);
    if (m_listing.isRunning())
        apply([] {}, false); // so that no earlier result takes their place
    openResult(-1);          // a result must never stand beside other models' names
    followModels();
}

void ComparePage::compareOnHeldOutRows(const QStringList &references)
{
    setModels(references);
    if (m_bar->job().isRunning())
        return;
    m_form->reset();
    start();
}

void ComparePage::followModels()
{
    const std::vector<Overlay::Source> runs = m_models->runs();
    m_view->curves()->setSources(runs);
    m_form->setModels(m_models->references(), runs.empty() ? fs::path() : runs[0].path);
}

void ComparePage::start()
{
    m_pending = m_form->record();
    try {
        m_pending.rowsFile = newRowsFile();
    } catch (...) {
        return m_bar->showError(toQt(currentError().what()));
    }
    if (const QStringList &models = m_models->references(); models.size() == 1)
        m_pending.comparison.models = {{.label = m_models->plainNameOf(models[0]).toStdString()}};
    const ScoringForm::Command command = m_form->command(m_pending.rowsFile);
    m_bar->job().setVariables(command.variables);
    m_bar->job().start(command.words, command.operands);
}

void ComparePage::takeOutput(const Json &output, const QString &notices)
try {
    if (m_pending.references.size() == 1)
        m_pending.comparison.models.at(0).summary = EvalSummary::fromJson(output);
    else
        m_pending.comparison = Comparison::fromJson(output);
    QStringList lines = notices.split('\n', Qt::SkipEmptyParts);
    std::ranges::transform(m_pending.comparison.notices, std::back_inserter(lines), shownMessage);
    lines.removeDuplicates();
    apply([result = m_pending] { storeResult(result); }, true);
    m_bar->showOutcome(lines.join('\n'));
} catch (...) {
    m_bar->showError(toQt(currentError().what()));
}

void ComparePage::apply(const std::function<void()> &change, bool toOpen)
{
    m_listing.start(
        [change](const StopCheck &) {
            change();
            return listResults();
        },
        [this, toOpen](const std::vector<StoredResult> &results) {
            m_results = results;
            m_choice->clear();
            for (const StoredResult &result : results)
                m_choice->addItem(titleOf(result));
            openResult(toOpen && !results.empty() ? 0 : -1);
        },
        [this](const QString &message) { m_error->announce(message); });
}

void ComparePage::openResult(int place)
{
    m_reading.cancel();
    if (!m_bar->job().isRunning() && (place < 0 || m_results.at(place).rowsFile != m_pending.rowsFile))
        m_bar->clear(); // its notices were another result's
    m_choice->setCurrentIndex(place);
    m_delete->setEnabled(place >= 0);
    m_export->setEnabled(false);
    if (place < 0)
        return m_view->setComparison(nullptr);
    m_reading.start([result = m_results.at(place)](
                        const StopCheck &) { return std::make_shared<const Comparison>(readWithRows(result)); },
                    [this, references = toQtList(m_results[place].references)](
                        const std::shared_ptr<const Comparison> &comparison) {
                        m_shown = comparison;
                        m_models->setReferences(references);
                        followModels();
                        m_view->setComparison(comparison.get());
                        m_export->setEnabled(true);
                    },
                    [this](const QString &message) {
                        m_view->setComparison(nullptr);
                        m_error->announce(message);
                    });
}

void ComparePage::save(const QString &title, const QString &name, std::string (*contentsOf)(const Comparison &))
{
    askWhereToSave(this, title, name, [this, contentsOf, comparison = m_shown](const QString &path) {
        m_saving.start(
            [=](const StopCheck &) {
                writeFileAtomically(path.toStdString(), contentsOf(*comparison));
                return tr("Saved as %1.").arg(path);
            },
            [this](const QString &outcome) { m_bar->showOutcome(outcome); },
            [this](const QString &message) { m_error->announce(message); });
    });
}

} // namespace luthier
