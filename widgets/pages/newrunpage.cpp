#include "widgets/pages/newrunpage.h"

#include "core/services/starters.h"
#include "widgets/forms/pathedit.h"
#include "widgets/forms/recipeform.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/elements.h"

#include <QDropEvent>
#include <QMenu>

namespace luthier {

NewRunPage::NewRunPage()
    : m_form(new RecipeForm)
    , m_welcome(makeFrame("hint"))
    , m_banner(new Banner("startError"))
    , m_reason(makeParagraph({}, "muted"))
    , m_start(makeButton("startRun", tr("Start run"), "play", "primary"))
{
    setAcceptDrops(true);
    m_welcome->setObjectName("firstRun");
    QVBoxLayout *welcome = makeColumn(m_welcome, spacing::l, spacing::xs);
    welcome->addWidget(makeHeading(tr("Your first run is ready")));
    welcome->addWidget(makeParagraph(
        tr("It teaches a small chat model to answer as a pirate captain, and takes a few minutes on a laptop. "
           "Press Start run, watch the loss fall, then compare the answers in the Playground.")));

    auto *content = new QWidget;
    content->setMaximumWidth(fontMetrics().height() * 56);
    QVBoxLayout *column = makeColumn(content, spacing::xl, spacing::l);
    column->addLayout(makeHeader());
    column->addWidget(m_welcome);
    column->addWidget(m_form);
    column->addStretch();
    QVBoxLayout *layout = makeColumn(this, 0, 0);
    layout->addWidget(makeScroller(content), 1);
    layout->addWidget(makeFooter());

    connect(m_start, &QPushButton::clicked, this, &NewRunPage::start);
    connect(m_form, &RecipeForm::changed, this, [this] {
        const Recipe current = recipe();
        m_welcome->setVisible(!m_firstRunData.empty() && current.text(settings::trainData) == m_firstRunData);
        m_banner->setMessage({});
        updateStart();
        Q_EMIT recipeChanged(current);
    });
    m_welcome->hide();
    updateStart();
}

QLayout *NewRunPage::makeHeader()
{
    QPushButton *starters = makeButton("starters", tr("Starter recipes"), "unfolded");
    starters->setMenu(new QMenu(starters));
    for (const Starter &starter : listStarters())
        starters->menu()->addAction(starter.title, this, [this, path = starter.path] { Q_EMIT recipeChosen(path); });
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(makeHeading(tr("New run"), 1.6), 1);
    row->addWidget(starters);
    return row;
}

QWidget *NewRunPage::makeFooter()
{
    m_reason->setObjectName("startReason");
    m_reason->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::l);
    row->addWidget(m_reason, 1);
    row->addWidget(m_start);
    QFrame *footer = makeFrame("footer");
    QVBoxLayout *layout = makeColumn(footer, 0, spacing::m);
    layout->setContentsMargins(spacing::xl, spacing::m, spacing::xl, spacing::m);
    layout->addWidget(m_banner);
    layout->addLayout(row);
    return footer;
}

Recipe NewRunPage::recipe() const
{
    return m_form->recipe();
}

void NewRunPage::setRecipe(const Recipe &recipe, bool isFirstRun)
{
    m_firstRunData = isFirstRun ? recipe.text(settings::trainData) : "";
    m_form->setRecipe(recipe);
}

void NewRunPage::setVerdict(const RecipeVerdict &verdict)
{
    m_form->setVerdict(verdict);
    updateStart();
}

void NewRunPage::showError(const QString &message)
{
    m_banner->announce(message);
}

void NewRunPage::start()
{
    if (!m_start->isEnabled())
        return;
    m_isStarting = true;
    m_banner->setMessage({});
    updateStart();
    Q_EMIT startRequested(recipe());
}

void NewRunPage::endStarting()
{
    m_isStarting = false;
    updateStart();
}

void NewRunPage::updateStart()
{
    const QString problem = m_form->firstProblem();
    m_start->setEnabled(problem.isEmpty() && !m_isStarting);
    m_reason->setText(m_isStarting        ? tr("Checking the model and every row…")
                      : problem.isEmpty() ? tr("Runs on this computer, and goes on if you close the window.")
                                          : problem);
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
        Q_EMIT recipeChosen(paths[0]);
    else
        m_form->takeDroppedPaths(paths);
}

} // namespace luthier
