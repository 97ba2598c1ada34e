#include "widgets/forms/recipeform.h"

#include "core/recipe/method.h"
#include "widgets/forms/remedies.h"
#include "widgets/forms/rewardtrial.h"
#include "widgets/forms/settingfield.h"
#include "widgets/parts/elements.h"

#include <QDir>
#include <QFileInfo>
#include <ranges>

namespace luthier {

RecipeForm::RecipeForm()
    : m_unfold(makeFold("advancedSettings", tr("Advanced settings")))
    , m_advanced(new QWidget)
    , m_trial(new RewardTrial([this] { return recipe(); }))
{
    const auto basicIn = [](std::vector<std::string_view> sections) {
        return [sections = std::move(sections)](const SettingInfo &setting) {
            return setting.basic && std::ranges::count(sections, setting.section()) > 0;
        };
    };
    std::vector<std::string_view> training{"adapter", "train"};
    std::vector<std::pair<std::string_view, QString>> sections{
        {"model", tr("Model")}, {"adapter", tr("Adapter")}, {"data", tr("Data")}};
    for (const Method &method : allMethods()) {
        if (method.settingsTitle) {
            training.push_back(method.name);
            sections.emplace_back(method.name, tr(method.settingsTitle));
        }
    }
    sections.insert(
        sections.end(),
        {{"reward", tr("Rewards")}, {"train", tr("Training")}, {"track", tr("Trackers")}, {"maxtext", tr("TPU")}});

    QVBoxLayout *layout = makeColumn(this, 0, spacing::l);
    layout->addWidget(makeCard(tr("Model and data"), basicIn({"", "model", "data"})));
    layout->addWidget(makeCard(tr("Training"), basicIn(training)));
    layout->addWidget(makeCard(tr("Rewards"), basicIn({"reward"})));
    layout->addWidget(m_trial);
    layout->addWidget(m_unfold, 0, Qt::AlignLeft);

    QVBoxLayout *cards = makeColumn(m_advanced, 0, spacing::l);
    for (const auto &[section, title] : sections) {
        cards->addWidget(makeCard(title, [wanted = section](const SettingInfo &setting) {
            return !setting.basic && (setting.section().empty() ? "train" : setting.section()) == wanted;
        }));
    }
    connect(m_unfold, &QPushButton::toggled, this, &RecipeForm::showFeedback);
    showFeedback();
}

QWidget *RecipeForm::makeCard(const QString &title, const std::function<bool(const SettingInfo &)> &belongs)
{
    QFrame *card = makeFrame("card");
    QVBoxLayout *layout = makeColumn(card, spacing::l, spacing::m);
    layout->addWidget(makeHeading(title, 1.1));
    for (const SettingInfo *setting : allSettings()) {
        if (!belongs(*setting))
            continue;
        SettingField *field = m_fields.emplace_back(new SettingField(*setting));
        layout->addWidget(field);
        if (setting == &settings::trainData || setting == &settings::evalData) {
            layout->addWidget(m_remedies[setting] =
                                  new Remedies(toQt(setting->key) + '.', setting == &settings::trainData
                                                                             ? Remedies::Picker::OnceRefused
                                                                             : Remedies::Picker::Never));
            connect(m_remedies[setting], &Remedies::chosen, this, &RecipeForm::set);
        }
        connect(field, &SettingField::sweepEdited, this,
                [this, setting](const QStringList &values) { Q_EMIT sweepEdited(*setting, values); });
        connect(field, &SettingField::edited, this, [this, setting] {
            if (const SettingInfo *other = findSetting(setting->replaces);
                other && !fieldOf(*setting)->text().isEmpty())
                fieldOf(*other)->setText({});
            m_verdict.problems.clear();
            m_verdict.remarks.erase(setting);
            showFeedback();
            Q_EMIT changed();
        });
    }
    return card;
}

SettingField *RecipeForm::fieldOf(const SettingInfo &setting) const
{
    return *std::ranges::find(m_fields, &setting, [](const SettingField *field) { return &field->setting(); });
}

Recipe RecipeForm::recipe() const
{
    Recipe recipe;
    const fs::path base = QDir::current().filesystemAbsolutePath();
    for (const SettingField *field : m_fields)
        recipe.setFrom(base, field->setting(), field->text().toStdString());
    return recipe;
}

void RecipeForm::setRecipe(const Recipe &recipe)
{
    for (SettingField *field : m_fields) {
        const QSignalBlocker oneSignalForAll(field);
        field->setText(recipe.isGiven(field->setting()) ? toQt(recipe.text(field->setting())) : QString());
    }
    setVerdict({});
    Q_EMIT changed();
}

void RecipeForm::set(const SettingInfo &setting, const QString &text)
{
    fieldOf(setting)->setText(text);
}

void RecipeForm::addTwin(SettingField *field, Remedies *remedies)
{
    m_twins.emplace_back(field, remedies);
    connect(field, &SettingField::edited, this, [this, field] { set(field->setting(), field->text()); });
    connect(field, &SettingField::sweepEdited, this,
            [this, field](const QStringList &values) { Q_EMIT sweepEdited(field->setting(), values); });
    if (remedies)
        connect(remedies, &Remedies::chosen, this, &RecipeForm::set);
    showFeedback();
}

void RecipeForm::setSwept(const std::map<const SettingInfo *, QStringList> &values)
{
    const auto give = [&](SettingField *field) {
        field->setSwept(values.contains(&field->setting()) ? values.at(&field->setting()) : QStringList());
    };
    std::ranges::for_each(m_fields, give);
    std::ranges::for_each(std::views::keys(m_twins), give);
}

void RecipeForm::takeDroppedPaths(const QStringList &paths)
{
    const bool isModel =
        paths.size() == 1
        && (QFileInfo::exists(paths[0] + "/config.json") || QFileInfo::exists(paths[0] + "/adapter_config.json"));
    (isModel ? fieldOf(settings::modelId) : fieldOf(settings::trainData))->setPaths(paths);
}

void RecipeForm::setFilter(const QString &text)
{
    m_filter = text.trimmed();
    showFeedback();
}

void RecipeForm::setVerdict(const RecipeVerdict &verdict)
{
    m_verdict = verdict;
    showFeedback();
}

QString RecipeForm::firstProblem() const
{
    const Recipe current = recipe();
    const std::vector<SettingProblem> own = current.problems();
    if (!own.empty() && own[0].setting->required && !current.isGiven(*own[0].setting))
        return tr("Still to choose: %1").arg(labelOf(*own[0].setting));
    if (!own.empty())
        return tr("%1: %2").arg(labelOf(*own[0].setting), withLabels(toQt(own[0].message)));
    if (m_verdict.problems.empty())
        return {};
    return tr("%1: see the message under it.").arg(labelOf(*m_verdict.problems[0].setting));
}

void RecipeForm::showFeedback()
{
    const Recipe current = recipe();
    std::vector<SettingProblem> all = current.problems();
    all.insert(all.end(), m_verdict.problems.begin(), m_verdict.problems.end());
    if (std::ranges::any_of(all, [](const SettingProblem &problem) { return !problem.setting->basic; }))
        m_unfold->setChecked(true);
    m_trial->setHidden(!settings::usesRewards(current) || !m_filter.isEmpty());
    m_unfold->setHidden(!m_filter.isEmpty());
    const bool isUnfolded = m_unfold->isChecked() || !m_filter.isEmpty();
    if (isUnfolded && m_unplaced)
        layout()->addWidget(m_unplaced.release());
    m_advanced->setHidden(!isUnfolded);
    std::map<QWidget *, bool> cardIsNeeded;
    for (SettingField *field : m_fields) {
        const SettingInfo &setting = field->setting();
        if (!setting.basic && !isUnfolded)
            continue;
        const auto matches = [this](const QString &text) { return text.contains(m_filter, Qt::CaseInsensitive); };
        const bool isShown = current.applies(setting)
                             && (matches(toQt(setting.key)) || matches(labelOf(setting)) || matches(helpOf(setting)));
        cardIsNeeded[field->parentWidget()] |= isShown;
        field->setHidden(!isShown);
        showFeedbackAt(field, m_remedies.contains(&setting) ? m_remedies[&setting] : nullptr, current, all);
        if (!isShown && m_remedies.contains(&setting))
            m_remedies[&setting]->hide();
    }
    for (const auto &[card, isNeeded] : cardIsNeeded)
        card->setHidden(!isNeeded);
    for (const auto &[twin, remedies] : m_twins) {
        const QSignalBlocker notTheUser(twin);
        twin->setText(fieldOf(twin->setting())->text());
        showFeedbackAt(twin, remedies, current, all);
    }
}

void RecipeForm::showFeedbackAt(SettingField *field, Remedies *remedies, const Recipe &current,
                                const std::vector<SettingProblem> &problems)
{
    const SettingInfo &setting = field->setting();
    const auto found = std::ranges::find(problems, &setting, &SettingProblem::setting);
    const bool isWrong = found != problems.end() && !(setting.required && field->text().isEmpty()); // not yet filled in
    const QString problem = isWrong ? toQt(found->message) : QString();
    field->setDefault(toQt(current.defaultOf(setting)));
    field->setFeedback(problem, m_verdict.remarks.contains(&setting) ? m_verdict.remarks[&setting] : QString());
    if (remedies)
        remedies->offerFor(problem, current);
}

} // namespace luthier
