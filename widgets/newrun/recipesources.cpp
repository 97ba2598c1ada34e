#include "widgets/newrun/newrunpage.h"

#include "core/recipe/comments.h"
#include "core/recipe/differences.h"
#include "core/recipe/import/importer.h"
#include "core/recipe/recipefile.h"
#include "core/runs/runfolder.h"
#include "widgets/forms/hostchoice.h"
#include "widgets/forms/preflightcard.h"
#include "widgets/forms/recipeform.h"
#include "widgets/forms/settingwords.h"
#include "widgets/forms/yamleditor.h"
#include "widgets/newrun/recipetabs.h"
#include "widgets/parts/filechoice.h"
#include "widgets/services/modeloffers.h"
#include "widgets/services/qttext.h"
#include "widgets/services/starters.h"

#include <QFileInfo>

namespace luthier {

// Where the recipe of the New run page comes from, and where it is kept.

void NewRunPage::startFrom(const Recipe &recipe, const QString &title, const std::string &yaml)
{
    m_starter.reset();
    m_goal = goalOf(recipe);
    m_welcome->hide();
    m_tabs->setSweepText({});
    setRecipe(recipe);
    m_tabs->yaml()->takeCommentsFrom(yaml);
    m_tabs->setOrigin(m_form->recipe(), title);
    markSaved();
    showView(View::Form);
}

void NewRunPage::startGuided(const Recipe &recipe)
{
    startFrom(recipe, tr("Default"));
    showView(m_goal ? View::Guide : View::Form);
}

void NewRunPage::startOver()
{
    startFrom({}, tr("Default"));
    showView(View::Goals);
}

Recipe NewRunPage::keptChoices() const
{
    const Recipe current = recipe();
    Recipe kept;
    const auto keep = [&](const SettingInfo &setting) {
        kept.set(setting, current.isGiven(setting) ? current.text(setting) : "");
    };
    const std::string model = current.text(settings::modelId);
    if (model != m_suggestedModel && (!m_starter || model != m_starter->text(settings::modelId))) {
        keep(settings::modelId);
        keep(settings::modelRevision);
    }
    if (!m_starter) {
        keep(settings::trainData);
        keep(settings::dataWeights);
        keep(settings::encoding);
    }
    return kept;
}

void NewRunPage::pursue(std::optional<Goal> goal)
{
    Recipe fresh = goal ? recipeFor(*goal) : Recipe();
    if (goal)
        fresh.set(settings::modelId, suggestedModel(goal == Goal::Images).toStdString());
    const Recipe kept = keptChoices();
    m_suggestedModel = fresh.text(settings::modelId);
    for (const SettingInfo *setting : allSettings()) {
        if (kept.isGiven(*setting))
            fresh.set(*setting, kept.text(*setting));
    }
    startFrom(fresh, tr("Default"));
    m_goal = goal;
    showView(goal ? View::Guide : View::Form);
}

void NewRunPage::dropLeftovers()
{
    if (!m_starter || recipe().text(settings::trainData) == m_starter->text(settings::trainData))
        return;
    const auto leftovers = leftoversOf(*std::exchange(m_starter, std::nullopt), recipe());
    QStringList labels;
    for (const auto &[setting, value] : leftovers) {
        m_form->set(*setting, toQt(value));
        labels.append(labelOf(*setting));
    }
    m_welcome->hide();
    if (!labels.isEmpty())
        showNotice(tr("These were set for the starter's own data, and have been reset: %1.").arg(labels.join(", ")));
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
    m_goal = goalOf(restored);
    showView(View::Form);
    showNotice(isEdited() ? tr("This recipe was not saved when its window closed, and has been restored.") : QString());
    updateStart();
}

void NewRunPage::markSaved()
{
    RecipeDraft saved = draft();
    saved.sweep.clear();
    m_saved = saved;
    showNotice({});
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
        if (isStarter(path))
            m_starter = recipe();
        m_welcome->setVisible(isFirstRun);
        if (isFirstRun)
            showView(View::Guide);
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

} // namespace luthier
