#include "widgets/datasets/datasetspage.h"

#include "core/base/units.h"
#include "core/recipe/recipefile.h"
#include "widgets/datasets/documentsdialog.h"
#include "widgets/datasets/examplesview.h"
#include "widgets/datasets/healthview.h"
#include "widgets/datasets/mixlist.h"
#include "widgets/datasets/rowsview.h"
#include "widgets/datasets/sourcepicker.h"
#include "widgets/forms/columnpicker.h"
#include "widgets/forms/hubsearch.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/settingfield.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QBoxLayout>
#include <QFrame>
#include <QGridLayout>
#include <QLocale>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QWidget>

namespace luthier {

DatasetsPage::DatasetsPage()
    : m_source(new SourcePicker)
    , m_mix(new MixList)
    , m_rows(new RowsView)
    , m_examples(new ExamplesView)
    , m_health(new HealthView)
    , m_tabs(new QTabWidget)
    , m_error(new Banner("datasetError"))
    , m_remedies(new Remedies({}, Remedies::Picker::Never))
    , m_status(makeParagraph({}, "muted"))
    , m_checkAll(makeButton("checkAllRows", tr("Check all rows")))
    , m_addToMix(makeButton("addToMix", tr("Add to a mix")))
    , m_use(makeButton("useDataset", tr("Use in the new run"), nullptr, "primary"))
{
    auto *search = new HubSearch(Repository::Type::Dataset);
    auto *left = new QWidget;
    QVBoxLayout *column = makeColumn(left, 0, spacing::m);
    column->addWidget(search, 1);
    column->addWidget(m_mix, 0, Qt::AlignTop);
    QVBoxLayout *layout = makePageColumn(this);
    QPushButton *hub = makeButton("datasetsHub", tr("Search the Hub"));
    hub->setCheckable(true);
    QPushButton *fromDocuments = makeButton("fromDocuments", tr("From documents…"), "document");
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(makeHeading(tr("Data"), 1.6), 1);
    header->addWidget(hub);
    header->addWidget(fromDocuments);
    layout->addLayout(header);
    layout->addWidget(makeSplitter("datasetsSplitter", Qt::Horizontal, {{left, 3}, {makeWorkArea(), 7}}), 1);
    layout->addLayout(makeFooter());

    search->hide();
    left->hide();
    const auto arrange = [=, this] {
        search->setVisible(hub->isChecked());
        left->setVisible(hub->isChecked() || !m_mix->isEmpty());
    };
    connect(hub, &QPushButton::toggled, this, arrange);
    connect(m_mix, &MixList::resized, this, arrange);
    connect(fromDocuments, &QPushButton::clicked, this, &DatasetsPage::openDocuments);

    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &DatasetsPage::refresh);
    connect(search, &HubSearch::chosen, m_source, &SourcePicker::chooseFromHub);
    connect(m_source, &SourcePicker::failed, this, [this](const QString &message) {
        refresh();
        m_error->announce(message);
    });
    connect(m_source, &SourcePicker::changed, this, [this] { m_mix->isEmpty() ? setColumns({}) : m_pause.start(); });
    connect(m_mix, &MixList::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_mix, &MixList::chosen, m_source, &SourcePicker::setLocation);
    connect(m_rows, &RowsView::columnsChosen, this, &DatasetsPage::setColumns);
    connect(m_rows, &RowsView::encodingChosen, &fieldOf(settings::encoding), &SettingField::setText);
    connect(m_remedies, &Remedies::chosen, this,
            [this](const SettingInfo &setting, const QString &value) { fieldOf(setting).setText(value); });
    connect(m_health, &HealthView::rowRequested, this, [this](int dataset, int row) {
        m_examples->showRow(dataset, row);
        m_tabs->setCurrentWidget(m_examples);
    });
    connect(m_addToMix, &QPushButton::clicked, this, [this] {
        for (const std::string &location : listItems(settings::trainData, m_source->location().toStdString()))
            m_mix->add(toQt(location));
    });
    connect(m_checkAll, &QPushButton::clicked, this, [this] { inspect({}); });
    connect(m_use, &QPushButton::clicked, this, [this] { Q_EMIT useRequested(draft()); });
    refresh();
}

QWidget *DatasetsPage::makeWorkArea()
{
    m_tabs->setObjectName("datasetTabs");
    m_tabs->addTab(m_rows, tr("Rows"));
    m_tabs->addTab(m_examples, tr("What the model will see"));
    m_tabs->addTab(m_health, tr("Health"));
    m_tabs->tabBar()->setAccessibleName(tr("Views"));

    auto *area = new QWidget;
    QVBoxLayout *layout = makeColumn(area, 0, spacing::m);
    layout->addWidget(m_source);
    layout->addWidget(makeSettings());
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_error);
    layout->addWidget(m_remedies);
    return area;
}

void DatasetsPage::openDocuments()
{
    if (!m_documents) {
        m_documents = new DocumentsDialog(this); // it stays, so that closing it does not stop the teacher
        connect(m_documents, &DocumentsDialog::rowsChosen, this, [this](const QString &train, const QString &eval) {
            m_source->setLocation(train);
            fieldOf(settings::evalData).setText(eval);
            m_pause.start();
        });
    }
    m_documents->show();
    m_documents->raise();
}

QLayout *DatasetsPage::makeFooter()
{
    m_status->setObjectName("datasetStatus");
    QHBoxLayout *footer = makeRow(nullptr, 0, spacing::s);
    footer->addWidget(m_status, 1);
    for (QPushButton *button : {m_checkAll, m_addToMix, m_use})
        footer->addWidget(button);
    return footer;
}

QWidget *DatasetsPage::makeSettings()
{
    using namespace settings;
    QFrame *card = makeFrame("card");
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(spacing::m, spacing::m, spacing::m, spacing::m);
    grid->setHorizontalSpacing(spacing::m);
    int place = 0;
    for (const SettingInfo *setting : std::initializer_list<const SettingInfo *>{
             &modelId, &method, &evalData, &encoding, &maxLength, &maxPromptLength, &maxResponseLength, &maxImageTokens,
             &longRows, &ignored, &skipInvalid}) {
        const int span = setting == &modelId || setting == &method || setting == &evalData ? 2 : 1;
        SettingField *field = m_fields.emplace_back(new SettingField(*setting, SettingField::Look::Compact));
        grid->addWidget(field, place / 7, place % 7, 1, span);
        grid->setColumnStretch(place % 7, 1);
        place += span;
        connect(field, &SettingField::edited, &m_pause, qOverload<>(&QTimer::start));
    }
    return card;
}

void DatasetsPage::follow(const Recipe &recipe)
{
    if (const std::string text = recipeYaml(recipe); std::exchange(m_followed, text) == text)
        return;
    for (SettingField *field : m_fields)
        field->setText(recipe.isGiven(field->setting()) ? toQt(recipe.text(field->setting())) : QString());
    m_mix->takeFrom(recipe);
    const std::vector<std::string> locations = recipe[settings::trainData];
    m_source->setLocation(locations.empty() ? QString() : toQt(locations[0]));
    m_recipe = recipe; // after the source, a change of which forgets the columns
    refresh();
}

Recipe DatasetsPage::draft() const
{
    Recipe recipe = m_recipe;
    for (const SettingField *field : m_fields)
        recipe.setFrom(fs::current_path(), field->setting(), field->text().toStdString());
    if (recipe.text(settings::modelId) != m_recipe.text(settings::modelId))
        recipe.set(settings::modelRevision, {});
    m_mix->writeTo(recipe);
    if (m_mix->isEmpty())
        recipe.set(settings::trainData, m_source->location().toStdString());
    return recipe;
}

void DatasetsPage::setColumns(const Columns &columns)
{
    for (const auto &[setting, member] : columnSettings)
        m_recipe.set(*setting, columns.*member);
    m_pause.start();
}

SettingField &DatasetsPage::fieldOf(const SettingInfo &setting) const
{
    return **std::ranges::find_if(m_fields, [&](const SettingField *field) { return &field->setting() == &setting; });
}

void DatasetsPage::showRefusal(const QString &message)
{
    // The rows above have the menus that mend it.
    m_error->announce(
        withLabels(message)
        + (message.contains("data.columns") ? ' ' + tr("Click a column's name to say what it is.") : QString()));
    m_remedies->offerFor(message, draft());
}

void DatasetsPage::refresh()
{
    m_pause.stop();
    m_job.cancel();
    m_error->setMessage({});
    m_remedies->offerFor({}, {});
    const Recipe recipe = draft();
    const std::vector<SettingProblem> problems = recipe.problems();
    for (SettingField *field : m_fields) {
        const auto problem = std::ranges::find(problems, &field->setting(), &SettingProblem::setting);
        field->setEnabled(recipe.applies(field->setting()));
        field->setFeedback(problem == problems.end() || field->text().isEmpty() ? QString() : toQt(problem->message),
                           {});
    }
    const std::vector<std::string> sources = listItems(settings::trainData, m_source->location().toStdString());
    m_rows->showSource(sources.empty() || settings::trainData.isWord(sources[0]) ? QString() : toQt(sources[0]),
                       readingOf(recipe), !problems.empty());
    m_addToMix->setEnabled(!sources.empty());
    m_use->setEnabled(recipe.isGiven(settings::trainData));

    if (problems.empty())
        return inspect({.wholeUpToBytes = 8 * mebibyte, .maxRows = 20'000});
    showInspection({}, !recipe.isGiven(settings::trainData) ? QString()
                       : !recipe.isGiven(settings::modelId)
                           ? tr("Name a model to see what it will make of these rows.")
                           : tr("%1: %2").arg(labelOf(*problems[0].setting), withLabels(toQt(problems[0].message))));
}

void DatasetsPage::inspect(const DataExtent &extent)
{
    showInspection({}, tr("Checking the rows…"));
    m_job.start(
        [recipe = draft(), extent](const StopCheck &stopRequested) {
            HubClient hub({.stopRequested = stopRequested});
            return std::make_shared<const Inspection>(inspectData(recipe, extent, hub));
        },
        [this](const std::shared_ptr<const Inspection> &inspection) {
            const DataPlan &data = inspection->data;
            const bool isPutOff = data.trainRows.size() < draft()[settings::trainData].size();
            const QString count = QLocale().toString(static_cast<qulonglong>(data.trainRowCount()));
            showInspection(inspection, isPutOff       ? tr("Checking data from the Hub downloads it.")
                                       : data.isWhole ? tr("All rows are checked: %1 examples to train on.").arg(count)
                                                      : tr("Only the start is checked: %1 examples.").arg(count));
            if (data.lengthProblem)
                showRefusal(toQt(data.lengthProblem->what()));
        },
        [this](const QString &message) {
            m_status->clear();
            showRefusal(message);
        });
}

void DatasetsPage::showInspection(const std::shared_ptr<const Inspection> &inspection, const QString &status)
{
    m_examples->setInspection(inspection);
    m_health->setInspection(inspection);
    m_status->setText(status);
    m_checkAll->setHidden(!inspection || inspection->data.isWhole);
}

} // namespace luthier
