#include "widgets/newrun/newrunpage.h"

#include "core/hosts/tpu/request.h"
#include "core/hosts/tpu/tpukind.h"
#include "core/recipe/comments.h"
#include "core/recipe/differences.h"
#include "core/recipe/import/importer.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/runs/runfolder.h"
#include "core/runs/runstatus.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/preflightcard.h"
#include "widgets/forms/programquestion.h"
#include "widgets/forms/recipeform.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/yamleditor.h"
#include "widgets/newrun/recipetabs.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/parts/filechoice.h"
#include "widgets/services/hostlist.h"
#include "widgets/services/qttext.h"
#include "widgets/services/starters.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeySequence>
#include <QMenu>
#include <QShortcut>

namespace luthier {
namespace {

std::vector<Recipe> recipesOfSweep(const Recipe &base, const QStringList &sweepAxes)
{
    std::vector<std::string> axes;
    for (const QString &axis : sweepAxes)
        axes.push_back(axis.toStdString());
    std::vector<Recipe> recipes;
    for (const SweepPoint &point : expandSweep(base, axes))
        recipes.push_back(point.recipe);
    return recipes;
}

} // namespace

NewRunPage::NewRunPage()
    : m_form(new RecipeForm)
    , m_preflight(new PreflightCard)
    , m_tabs(new RecipeTabs)
    , m_welcome(makeFrame("hint"))
    , m_restored(makeFrame("hint"))
    , m_banner(new Banner("startError"))
    , m_remedies(new Remedies("startError."))
    , m_reason(makeParagraph({}, "muted"))
    , m_host(new HostChoice("runHost", HostChoice::Use::Runs))
    , m_queue(makeButton("queueRun", {}, "queue"))
    , m_start(makeButton("startRun", tr("Start run"), "play", "primary"))
{
    setAcceptDrops(true);
    m_welcome->setObjectName("firstRun");
    QVBoxLayout *welcome = makeColumn(m_welcome, spacing::l, spacing::xs);
    welcome->addWidget(makeHeading(tr("Your first run is ready")));
    welcome->addWidget(makeParagraph(
        tr("It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. "
           "Press Start run, watch the loss fall, then compare the answers in the Playground.")));
    QLabel *notice = makeParagraph(tr("This recipe was not saved when its window closed, and has been restored."));
    notice->setObjectName("draftNotice");
    makeColumn(m_restored, spacing::l, 0)->addWidget(notice);

    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, spacing::l);
    column->setContentsMargins(0, 0, spacing::xs, 0);
    column->addWidget(m_restored);
    column->addWidget(m_welcome);
    column->addWidget(m_form);
    column->addStretch();
    auto *side = new QWidget;
    column = makeColumn(side, 0, spacing::m);
    column->addWidget(m_preflight);
    column->addWidget(m_tabs, 1);

    QVBoxLayout *page = makeColumn(nullptr, spacing::xl, spacing::l);
    page->setContentsMargins(spacing::xl, spacing::xl, spacing::xl, spacing::m);
    page->addLayout(makeHeader());
    page->addWidget(
        makeSplitter("recipeSplitter", Qt::Horizontal, {{makeScroller(content), 3}, {makeScroller(side), 2}}), 1);
    QVBoxLayout *layout = makeColumn(this, 0, 0);
    layout->addLayout(page, 1);
    layout->addWidget(makeFooter());

    connectEditors();
    m_welcome->hide();
    m_restored->hide();
    updateStart();
}

void NewRunPage::connectEditors()
{
    connect(m_form, &RecipeForm::changed, this, &NewRunPage::takeChange);
    connect(m_host, &QComboBox::currentIndexChanged, this, &NewRunPage::takeChange);
    connect(m_tabs->yaml(), &YamlEditor::edited, m_form, &RecipeForm::setRecipe);
    connect(m_tabs->yaml(), &YamlEditor::broken, this, [this] {
        m_preflight->setEnabled(false);
        updateStart();
    });
    connect(m_remedies, &Remedies::chosen, m_form, &RecipeForm::set);
    connect(m_tabs, &RecipeTabs::sweepChanged, this, &NewRunPage::updateStart);
    connect(m_tabs, &RecipeTabs::devicesChanged, this,
            [this](int devices) { attempt([&] { importFile(m_importedFile, devices); }); });

    connect(&m_checker, &RecipeChecker::checked, this, [this](const RecipeVerdict &verdict) {
        m_form->setVerdict(verdict);
        updateStart();
    });
    connect(&m_checker, &RecipeChecker::predicted, m_preflight, &PreflightCard::setPreflight);
    connect(&m_checker, &RecipeChecker::predicted, this, [this](const Preflight &preflight) {
        m_tabs->setTranslation(preflight.maxText ? toQt(preflight.maxText->describe()) : QString());
    });
    connect(&m_checker, &RecipeChecker::predictionFailed, m_preflight, &PreflightCard::setObstacle);
    connect(m_preflight, &PreflightCard::measured, this, [this] { m_checker.check(recipe(), m_host->host()); });
    connect(m_preflight, &PreflightCard::fitRequested, this, [this](const Fitting &fitting) {
        Recipe fitted = recipe();
        for (const auto &[setting, value] : fitting.changes)
            fitted.set(*setting, value);
        setRecipe(fitted);
    });
}

void NewRunPage::takeChange()
{
    const Recipe current = recipe();
    m_welcome->setVisible(!m_firstRunData.empty() && current.text(settings::trainData) == m_firstRunData);
    showRefusal({});
    m_tabs->yaml()->setRecipe(current);
    m_tabs->setRecipe(current);
    m_preflight->setEnabled(true);
    m_preflight->setPending(current, m_host->host());
    m_checker.check(current, m_host->host());
    updateStart();
}

QLayout *NewRunPage::makeHeader()
{
    auto *search = new QLineEdit;
    search->setObjectName("settingSearch");
    search->setAccessibleName(tr("Search the settings"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_form, &RecipeForm::setFilter);
    new QShortcut(QKeySequence::Find, this, search, [search] { search->setFocus(); });

    QPushButton *starters = makeButton("starters", tr("Starter recipes"), "unfolded");
    starters->setMenu(new QMenu(starters));
    QMenu *recommended = starters->menu()->addMenu(tr("Current models that fit this computer"));
    starters->menu()->addSeparator();
    for (const Starter &starter : listStarters()) {
        QAction *action = starters->menu()->addAction(starter.title, this, [this, path = starter.path] { open(path); });
        if (starter.isRecommended)
            recommended->addAction(action);
    }
    recommended->setEnabled(!recommended->isEmpty());
    QPushButton *file = makeButton("openRecipe", tr("Open or import…"));
    file->setToolTip(tr("A recipe, or a config of torchtune, MaxText, Levanter, axolotl or LLaMA-Factory."));
    connect(file, &QPushButton::clicked, this, &NewRunPage::chooseFile);
    QPushButton *copy = makeButton("copyCommand", tr("Copy as command"));
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(commandLineOf(recipe()))
                                              + (m_host->host() == localHost ? QString() : ' ' + m_host->option()));
        m_reason->setText(tr("The command is on the clipboard."));
    });

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("New run"), 1.6));
    row->addSpacing(spacing::l);
    row->addWidget(search, 1);
    for (QPushButton *button : {starters, file, copy})
        row->addWidget(button);
    return row;
}

QWidget *NewRunPage::makeFooter()
{
    m_reason->setObjectName("startReason");
    m_reason->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_start, &QPushButton::clicked, this, &NewRunPage::start);
    connect(m_queue, &QPushButton::clicked, this, [this] {
        const QStringList axes = m_tabs->sweepAxes();
        launch(axes,
               [this, axes](const Recipe &queued, const QString &host) { Q_EMIT queueRequested(queued, axes, host); });
    });
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(m_reason, 1);
    row->addSpacing(spacing::s);
    row->addWidget(m_host);
    row->addWidget(m_queue);
    row->addWidget(m_start);
    QFrame *footer = makeFrame("footer");
    QVBoxLayout *layout = makeColumn(footer, 0, spacing::m);
    layout->setContentsMargins(spacing::xl, spacing::m, spacing::xl, spacing::m);
    layout->addWidget(m_banner);
    layout->addWidget(m_remedies);
    layout->addLayout(row);
    return footer;
}

Recipe NewRunPage::recipe() const
{
    return m_form->recipe();
}

void NewRunPage::setRecipe(const Recipe &recipe)
{
    m_form->setRecipe(recipe);
}

void NewRunPage::startFrom(const Recipe &recipe, const QString &title, const std::string &yaml)
{
    m_firstRunData.clear();
    setRecipe(recipe);
    m_tabs->yaml()->takeCommentsFrom(yaml);
    m_tabs->setOrigin(m_form->recipe(), title);
    markSaved();
}

RecipeDraft NewRunPage::draft() const
{
    RecipeDraft draft{.yaml = m_tabs->yaml()->text().toStdString(), .sweep = m_tabs->sweepText().toStdString()};
    const Recipe current = recipe();
    for (const SettingInfo *setting : allSettings()) {
        if (current.isGiven(*setting))
            draft.settings.emplace(setting->key, current.text(*setting));
    }
    return draft;
}

void NewRunPage::restore(const RecipeDraft &draft)
{
    Recipe restored;
    for (const auto &[key, text] : draft.settings) {
        if (const SettingInfo *setting = findSetting(key))
            restored.set(*setting, text);
    }
    setRecipe(restored);
    m_tabs->setSweepText(toQt(draft.sweep));
    YamlEditor *yaml = m_tabs->yaml();
    yaml->restoreText(toQt(draft.yaml));
    if (yaml->syntaxError().isEmpty())
        yaml->setRecipe(recipe()); // its relative paths may have started at another folder
    m_preflight->setEnabled(yaml->syntaxError().isEmpty());
    m_restored->setVisible(isEdited());
    updateStart();
}

void NewRunPage::markSaved()
{
    RecipeDraft saved = draft();
    saved.sweep = m_saved.sweep;
    m_saved = saved;
    m_restored->hide();
    Q_EMIT draftChanged();
}

void NewRunPage::attempt(const std::function<void()> &action)
{
    try {
        action();
    } catch (...) {
        showRefusal(toQt(currentError().what()));
    }
}

void NewRunPage::open(const QString &path, bool isFirstRun)
{
    attempt([&] {
        try {
            startFrom(readRecipe(path.toStdString()), QFileInfo(path).completeBaseName(),
                      readRecipeText(path.toStdString()));
        } catch (const Error &) {
            if (!isForeignConfig(path.toStdString()))
                throw;
            importFile(path, {});
        }
        m_firstRunData = isFirstRun ? recipe().text(settings::trainData) : "";
        m_welcome->setVisible(isFirstRun);
    });
}

void NewRunPage::importFile(const QString &path, std::optional<int64_t> devices)
{
    const Import result = importConfig(path.toStdString(), devices);
    m_importedFile = path;
    startFrom(result.recipe, QFileInfo(path).completeBaseName());
    m_tabs->showImport(result);
}

void NewRunPage::cloneRun(const QString &path)
{
    const RunFolder run(path.toStdString());
    attempt([&] {
        Recipe recipe = withoutDefaults(readRecipe(run.recipeFile()));
        recipe.set(settings::bucket, {}); // which holds that run
        recipe.set(settings::force, {});
        startFrom(recipe, toQt(run.status().name));
        m_host->choose(toQt(run.status().host));
    });
}

void NewRunPage::chooseFile()
{
    askForFile(this, tr("Open Recipe"), tr("Recipes and configs (*.yaml *.yml)"),
               [this](const QString &path) { open(path); });
}

void NewRunPage::saveAs()
{
    askWhereToSave(this, tr("Save Recipe"), "recipe.yaml", [this](const QString &path) {
        attempt([&] {
            writeFileAtomically(path.toStdString(), withCommentsOf(m_tabs->yaml()->text().toStdString(),
                                                                   recipeYaml(recipe(), Defaults::LeftOut)));
            if (m_tabs->yaml()->syntaxError().isEmpty()) // or the file lacks what was typed there
                markSaved();
        });
    });
}

void NewRunPage::launch(const QStringList &sweepAxes,
                        const std::function<void(const Recipe &, const QString &host)> &request)
{
    m_isStarting = true;
    m_launched = draft();
    showRefusal({});
    updateStart();
    const Recipe base = recipe();
    askAboutPrograms(
        this, [base, sweepAxes] { return recipesOfSweep(base, sweepAxes); },
        [request, base, host = m_host->host()] { request(base, host); },
        [this](const QString &reason) { markNotStarted(reason); });
}

void NewRunPage::start()
{
    if (!m_start->isEnabled())
        return;
    const auto begin = [this](bool createsTpu) {
        launch({}, [this, createsTpu](const Recipe &started, const QString &where) {
            Q_EMIT startRequested(started, where, createsTpu);
        });
    };
    const std::vector<Host> &hosts = HostList::instance().hosts();
    const auto host = std::ranges::find(hosts, m_host->host().toStdString(), &Host::name);
    attempt([&] {
        if (host != hosts.end() && isCloudTpu(*host) && !TpuRecord::of(host->name))
            askFirst(this, toQt(describeCharge(*host)), tr("Create and start"), [begin] { begin(true); });
        else
            begin(false);
    });
}

void NewRunPage::markStarted()
{
    m_isStarting = false;
    m_saved = m_launched;
    m_restored->hide();
    updateStart();
}

void NewRunPage::markNotStarted(const QString &reason)
{
    m_isStarting = false;
    showRefusal(reason);
    updateStart();
}

void NewRunPage::showRefusal(const QString &reason)
{
    m_banner->announce(reason);
    m_remedies->offerFor(reason, recipe());
}

void NewRunPage::updateStart()
{
    YamlEditor *yaml = m_tabs->yaml();
    yaml->setProblems(recipe().problems());
    const QString problem = yaml->syntaxError().isEmpty() ? m_form->firstProblem() : yaml->syntaxError();
    const size_t runs = m_tabs->sweepSize();
    m_start->setEnabled(problem.isEmpty() && !m_isStarting);
    m_queue->setEnabled(m_start->isEnabled() && runs > 0);
    m_queue->setText(runs > 1 ? tr("Queue %L1 runs").arg(runs) : tr("Add to queue"));
    const QString promise = m_host->host() == localHost
                                ? tr("Runs on this computer, and goes on if you close the window.")
                                : tr("Once it has started there, you can turn this computer off.");
    m_reason->setText(m_isStarting ? tr("Checking the model and every row…") : problem.isEmpty() ? promise : problem);
    Q_EMIT draftChanged();
}

void NewRunPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedPaths(event).isEmpty())
        acceptAsCopy(event);
}

void NewRunPage::dropEvent(QDropEvent *event)
{
    const QStringList paths = droppedPaths(event);
    acceptAsCopy(event);
    if (paths.size() == 1 && (paths[0].endsWith(".yaml") || paths[0].endsWith(".yml")))
        open(paths[0]);
    else
        m_form->takeDroppedPaths(paths);
}

} // namespace luthier
