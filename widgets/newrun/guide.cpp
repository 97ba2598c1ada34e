#include "widgets/newrun/guide.h"

#include "widgets/datasets/documentsdialog.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/recipeform.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/settingfield.h"
#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace luthier {
namespace {

/// Those that need no more than a row's answer.
std::array<const SettingInfo *, 3> simpleRewards()
{
    return {&settings::finalNumberReward, &settings::exactMatchReward, &settings::jsonReward};
}

} // namespace

Guide::Guide(RecipeForm &form, HostChoice &host)
    : m_form(form)
    , m_title(makeHeading({}, 1.2))
    , m_dataHint(makeParagraph({}, "muted"))
    , m_write(makeButton("guided.documents", tr("Choose documents…"), "document"))
    , m_feedback(makeChoice("guided.feedback", tr("The kind of rows"),
                            {{tr("Each row has a better and a worse answer"), "dpo"},
                             {tr("Each row has one answer, rated good or bad"), "kto"}}))
    , m_check(makeChoice("guided.check", tr("Rewards"),
                         {{tr("A reply is right if it ends on the right number"), {}},
                          {tr("A reply is right if it is the row's answer"), {}},
                          {tr("A reply is right if it is valid JSON"), {}}}))
{
    using namespace settings;
    QPushButton *other = makeButton("otherGoal", tr("Another goal"), "back", "flat");
    connect(other, &QPushButton::clicked, this, &Guide::otherGoalRequested);
    m_title->setWordWrap(true);
    QHBoxLayout *header = makeRow(nullptr, 0, spacing::s);
    header->addWidget(m_title, 1);
    header->addWidget(other);
    makeColumn(this, 0, spacing::m)->addLayout(header);

    addDataStep();
    QVBoxLayout *step = addStep(tr("Model"));
    addField(step, modelId);
    addField(step, maxImageTokens);
    addPlaceStep(host);
    step = addStep(tr("Training"));
    for (const SettingInfo *setting :
         std::initializer_list<const SettingInfo *>{&steps, &epochs, &learningRate, &evalData})
        addField(step, *setting);
    step->insertWidget(
        1, makeParagraph(tr("These suit most data. To try several values, one run for each, type them as 1e-4; 3e-4."),
                         "muted"));
    connect(&form, &RecipeForm::changed, this, &Guide::follow);
}

QVBoxLayout *Guide::addStep(const QString &title)
{
    QFrame *card = makeFrame("card");
    QVBoxLayout *column = makeColumn(card, spacing::m, spacing::s);
    column->addWidget(makeHeading(tr("%L1. %2").arg(++m_stepCount).arg(title), 1.1));
    layout()->addWidget(card);
    return column;
}

void Guide::addField(QVBoxLayout *step, const SettingInfo &setting)
{
    SettingField *field = m_fields[&setting] = new SettingField(setting, SettingField::Look::Guided);
    step->addWidget(field);
    Remedies *remedies = nullptr;
    if (&setting == &settings::trainData || &setting == &settings::evalData) {
        const bool isTraining = &setting == &settings::trainData;
        step->addWidget(remedies = new Remedies(isTraining ? "guided." : "guided.eval.",
                                                isTraining ? Remedies::Picker::Always : Remedies::Picker::Never));
    }
    m_form.addTwin(field, remedies);
}

void Guide::addDataStep()
{
    QVBoxLayout *step = addStep(tr("Data"));
    step->addWidget(m_dataHint);
    for (QWidget *control : std::initializer_list<QWidget *>{m_write, m_feedback, m_check})
        step->addWidget(control, 0, Qt::AlignLeft);
    addField(step, settings::trainData);
    connect(m_write, &QPushButton::clicked, this, &Guide::openDocuments);
    connect(m_feedback, &QComboBox::activated, this,
            [this] { m_form.set(settings::method, m_feedback->currentData().toString()); });
    connect(m_check, &QComboBox::activated, this, [this](int chosen) {
        for (int index = 0; const SettingInfo *reward : simpleRewards())
            m_form.set(*reward, index++ == chosen ? "1" : "");
    });
}

void Guide::addPlaceStep(HostChoice &host)
{
    auto *own = new HostChoice("guided.host", HostChoice::Use::Runs);
    QPushButton *add = makeButton("guided.addHost", tr("Add a host…"), "hosts");
    QHBoxLayout *row = makeRow(nullptr, 0, spacing::s);
    row->addWidget(own);
    row->addWidget(add);
    row->addStretch();
    addStep(tr("Place"))->addLayout(row);
    own->showAlways();
    connect(add, &QPushButton::clicked, this, &Guide::newHostRequested);
    connect(own, &QComboBox::activated, &host, [own, &host] { host.choose(own->host()); });
    // Queued, as a new host reaches one list after the other.
    const auto catchUp = [own, &host] { own->choose(host.host()); };
    connect(&host, &QComboBox::currentIndexChanged, own, catchUp, Qt::QueuedConnection);
    QMetaObject::invokeMethod(own, catchUp, Qt::QueuedConnection);
}

void Guide::openDocuments()
{
    if (!m_documents) {
        m_documents = new DocumentsDialog(this); // it stays, so that closing it does not stop the teacher
        connect(m_documents, &DocumentsDialog::rowsChosen, this, [this](const QString &train, const QString &eval) {
            m_form.set(settings::trainData, train);
            // A share of these rows would hold out whole facts, which no model can know.
            m_form.set(settings::evalData, eval.isEmpty() ? "none" : eval);
        });
    }
    m_documents->show();
    m_documents->raise();
}

void Guide::setGoal(Goal goal)
{
    const GoalInfo info = infoOf(goal);
    m_title->setText(info.title);
    m_dataHint->setText(info.data);
    m_write->setVisible(goal == Goal::Documents);
    m_feedback->setVisible(goal == Goal::Preferences);
    m_check->setVisible(goal == Goal::Problems);
    m_fields.at(&settings::maxImageTokens)->setVisible(goal == Goal::Images);
    m_fields.at(&settings::modelId)->setWantsImages(goal == Goal::Images);
    follow();
}

void Guide::follow()
{
    const Recipe recipe = m_form.recipe();
    SettingField *steps = m_fields.at(&settings::steps);
    if (recipe.isGiven(settings::steps) || !steps->isAncestorOf(focusWidget()))
        steps->setVisible(recipe.isGiven(settings::steps));
    m_feedback->setCurrentIndex(m_feedback->findData(QString::fromStdString(recipe.text(settings::method))));
    const auto rewards = simpleRewards();
    const auto *const given =
        std::ranges::find_if(rewards, [&](const SettingInfo *reward) { return parseNumber(recipe.text(*reward)) > 0; });
    m_check->setCurrentIndex(given == rewards.end() ? -1 : static_cast<int>(given - rewards.begin()));
}

} // namespace luthier
