#include "widgets/newrun/newrunpage.h"

#include "core/recipe/differences.h"
#include "core/recipe/settings.h"
#include "core/runs/runstatus.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/preflightcard.h"
#include "widgets/forms/recipeform.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/yamleditor.h"
#include "widgets/newrun/goalchooser.h"
#include "widgets/newrun/guide.h"
#include "widgets/newrun/recipetabs.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"
#include "widgets/services/starters.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeySequence>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>

namespace luthier {

NewRunPage::NewRunPage()
    : m_goals(new GoalChooser)
    , m_form(new RecipeForm)
    , m_preflight(new PreflightCard)
    , m_tabs(new RecipeTabs)
    , m_views(new QStackedWidget)
    , m_welcome(makeFrame("hint"))
    , m_notice(makeParagraph())
    , m_banner(new Banner("startError"))
    , m_remedies(new Remedies("startError.", Remedies::Picker::Never))
    , m_reason(makeParagraph({}, "muted"))
    , m_host(new HostChoice("runHost", HostChoice::Use::Runs))
    , m_hostPlace(new QWidget)
    , m_queue(makeButton("queueRun", tr("Add to queue"), "queue"))
    , m_start(makeButton("startRun", {}, "play", "primary"))
{
    setAcceptDrops(true);
    QVBoxLayout *page = makePageColumn(nullptr);
    page->addLayout(makeHeader());
    page->addWidget(m_views, 1);
    m_views->addWidget(makeScroller(m_goals));
    m_views->addWidget(makeEditors());
    QVBoxLayout *layout = makeColumn(this, 0, 0);
    layout->addLayout(page, 1);
    layout->addWidget(m_footer = makeFooter());

    connectEditors();
    m_welcome->hide();
    showNotice({});
    showView(View::Goals);
    updateStart();
}

QWidget *NewRunPage::makeEditors()
{
    m_welcome->setObjectName("firstRun");
    QVBoxLayout *welcome = makeColumn(m_welcome, spacing::m, spacing::xs);
    welcome->addWidget(makeHeading(tr("Your first run is ready")));
    welcome->addWidget(makeParagraph(
        tr("It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. "
           "Press Start run, watch the loss fall, then compare the answers in the Playground.")));
    QFrame *notice = makeFrame("hint");
    m_notice->setObjectName("draftNotice");
    makeColumn(notice, spacing::m, 0)->addWidget(m_notice);

    auto *content = new QWidget;
    m_editors = makeColumn(content, 0, spacing::m);
    m_editors->setContentsMargins(0, 0, spacing::xs, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{notice, m_welcome, m_form})
        m_editors->addWidget(part);
    m_editors->addStretch();

    auto *side = new QWidget;
    QVBoxLayout *column = makeColumn(side, 0, spacing::m);
    column->addWidget(m_preflight);
    column->addWidget(m_tabs, 1);
    column->addStretch();
    return makeSplitter("recipeSplitter", Qt::Horizontal, {{makeScroller(content), 3}, {makeScroller(side), 2}});
}

void NewRunPage::showView(View view)
{
    if (view == View::Guide && !m_guide) {
        m_editors->insertWidget(m_editors->indexOf(m_form), m_guide = new Guide(*m_form, *m_host));
        m_form->setSwept(m_tabs->sweptValues());
        connect(m_guide, &Guide::otherGoalRequested, this, [this] { showView(View::Goals); });
        connect(m_guide, &Guide::newHostRequested, this, &NewRunPage::newHostRequested);
    }
    m_view = view;
    if (view == View::Guide)
        m_guide->setGoal(m_goal.value());
    if (m_guide)
        m_guide->setVisible(view == View::Guide);
    for (QWidget *part : std::initializer_list<QWidget *>{m_form, m_tabs, m_search, m_copy, m_hostPlace})
        part->setVisible(view == View::Form);
    m_goals->setKept(keptChoices());
    m_views->setCurrentIndex(view == View::Goals ? 0 : 1);
    m_footer->setHidden(view == View::Goals);
    m_switch->setHidden(view == View::Goals);
    m_switch->setText(view == View::Form ? tr("Guided steps") : tr("All settings"));
}

void NewRunPage::showNotice(const QString &text)
{
    m_notice->setText(text);
    m_notice->parentWidget()->setHidden(text.isEmpty());
}

void NewRunPage::connectEditors()
{
    connect(m_goals, &GoalChooser::goalChosen, this, &NewRunPage::pursue);
    connect(m_goals, &GoalChooser::blankChosen, this, [this] { pursue(std::nullopt); });
    connect(m_goals, &GoalChooser::firstRunChosen, this, [this] { open(firstRunRecipe(), true); });
    connect(m_form, &RecipeForm::sweepEdited, m_tabs, &RecipeTabs::setAxis);
    connect(m_form, &RecipeForm::changed, this, &NewRunPage::takeChange);
    connect(m_host, &QComboBox::currentIndexChanged, this, &NewRunPage::takeChange);
    connect(m_tabs->yaml(), &YamlEditor::edited, this, [this](const Recipe &typed) {
        if (m_starter && typed.text(settings::trainData) != m_starter->text(settings::trainData))
            m_starter.reset(); // whoever types there sees all that it sets
        m_form->setRecipe(typed);
    });
    connect(m_tabs->yaml(), &YamlEditor::broken, this, [this] {
        m_preflight->setEnabled(false);
        updateStart();
    });
    connect(m_remedies, &Remedies::chosen, m_form, &RecipeForm::set);
    connect(m_tabs, &RecipeTabs::sweepChanged, this, [this] {
        m_form->setSwept(m_tabs->sweptValues());
        updateStart();
    });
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
    dropLeftovers();
    const Recipe current = recipe();
    m_goals->setKept(keptChoices());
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
    QLineEdit *search = m_search = new QLineEdit;
    search->setObjectName("settingSearch");
    search->setAccessibleName(tr("Search the settings"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_form, &RecipeForm::setFilter);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        showView(View::Form);
        m_search->setFocus();
    });

    m_switch = makeButton("switchView", {}, "sliders");
    connect(m_switch, &QPushButton::clicked, this, [this] {
        m_goal = goalOf(recipe(), m_goal);
        showView(m_view == View::Guide ? View::Form : m_goal ? View::Guide : View::Goals);
    });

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
    QPushButton *copy = m_copy = makeButton("copyCommand", tr("Copy as command"));
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(commandLineOf(recipe()))
                                              + (m_host->host() == localHost ? QString() : ' ' + m_host->option()));
        m_reason->setText(tr("The command is on the clipboard."));
    });

    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("New run"), 1.6));
    row->addSpacing(spacing::l);
    row->addWidget(search, 1);
    row->addStretch();
    for (QPushButton *button : {copy, starters, file, m_switch})
        row->addWidget(button);
    return row;
}

Recipe NewRunPage::recipe() const
{
    return m_form->recipe();
}

void NewRunPage::setRecipe(const Recipe &recipe)
{
    m_form->setRecipe(recipe);
}

void NewRunPage::takeData(const Recipe &recipe)
{
    if (m_view != View::Goals)
        return setRecipe(recipe);
    setRecipe(recipe);
    m_goal = goalOf(recipe);
    if (!recipe.isGiven(settings::evalData))
        m_form->set(settings::evalData, toQt(recipeFor(Goal::Examples).text(settings::evalData)));
    showView(m_goal ? View::Guide : View::Form);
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
