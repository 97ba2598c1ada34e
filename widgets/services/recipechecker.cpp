#include "widgets/services/recipechecker.h"

#include "core/base/error.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/hosts/kinds/resources.h"
#include "core/tasks/plan/plan.h"

#include <QLocale>

#include <array>
#include <variant>

namespace luthier {
namespace {

QString describeModel(const ModelPlan &plan)
{
    const int64_t encoder = plan.config.vision ? plan.config.vision->parameterCount() : 0;
    const double millions = static_cast<double>(parameterCount(plan.config) + encoder) / 1e6;
    const QString size = millions < 1000 ? RecipeChecker::tr("%L1 million").arg(millions, 0, 'f', millions < 10 ? 2 : 0)
                                         : RecipeChecker::tr("%L1 billion").arg(millions / 1000, 0, 'f', 1);
    QStringList sentences{RecipeChecker::tr("%1 family, %2 parameters.").arg(toQt(plan.config.family->title), size)};
    if (plan.config.vision)
        sentences.append(RecipeChecker::tr("It reads images."));
    if (!hasAllWeights(plan.location.base))
        sentences.append(RecipeChecker::tr("It is downloaded when the run starts."));
    return sentences.join(' ');
}

QString describeData(const DataPlan &plan)
{
    size_t rows = 0;
    for (size_t i = 0; i < plan.trainRows.size(); ++i)
        rows += plan.datasets[i].dataset->size();
    const Dataset &first = *plan.datasets[0].dataset;
    const QString count = QLocale().toString(static_cast<qulonglong>(rows));
    QStringList lines{
        (first.isWhole() ? RecipeChecker::tr("%1 rows, with %2.") : RecipeChecker::tr("Over %1 rows, with %2."))
            .arg(count, toQt(first.columns().describe()))};
    for (const std::string &line : plan.describeHealth())
        lines.append(toQt(line));
    return lines.join('\n');
}

RecipeVerdict examine(Recipe recipe, const StopCheck &stopRequested)
{
    using namespace settings;
    RecipeVerdict verdict;
    // An error goes under the field that it names, or else under the one whose files were being read.
    const auto attempt = [&](const SettingInfo &blamed, const std::function<void()> &step) {
        try {
            step();
            return true;
        } catch (...) {
            const Error error = currentError();
            const SettingInfo *named = findSetting(error.where());
            const bool placeIsShown = named || error.where() == recipe.text(blamed);
            verdict.problems.push_back({named ? named : &blamed, placeIsShown ? error.at({}).what() : error.what()});
            return false;
        }
    };

    HubClient hub({.stopRequested = stopRequested});
    bool filesExist = recipe.isGiven(trainData);
    for (const auto *setting : {&trainData, &evalData})
        filesExist &= attempt(*setting, [&] { requireLocalFiles(recipe, *setting); });
    const auto problems = recipe.problems();
    const bool restIsValid =
        std::ranges::all_of(problems, [](const SettingProblem &problem) { return problem.setting == &trainData; });
    if (!recipe.isGiven(trainData))
        recipe.set(trainData, "rows"); // so that the model is looked at before there is data
    ModelPlan model;
    if (!restIsValid || !attempt(modelId, [&] { model = planModel(recipe, unixTime(), hub); }))
        return verdict;
    verdict.remarks[&modelId] = describeModel(model);
    if (!filesExist || !problems.empty())
        return verdict;

    const auto plan = [&](Recipe copy) {
        return planData(copy, model.format, model.config, {.wholeUpToBytes = 0, .maxRows = 1000}, hub);
    };
    Recipe withoutEvaluation = recipe;
    withoutEvaluation.set(evalData, {});
    const bool trains = attempt(trainData, [&] {
        if (const DataPlan data = plan(withoutEvaluation); !data.datasets.empty())
            verdict.remarks[&trainData] = describeData(data);
    });
    if (trains && evaluates(recipe))
        attempt(evalData, [&] { plan(recipe); });
    return verdict;
}

/// The first look takes only the start of the data, so the prediction may still come upon a row to refuse.
std::optional<SettingProblem> asRefusalOfRows(const Error &error, const Recipe &recipe)
{
    using namespace settings;
    const auto isRemedy = [&](const SettingInfo *setting) { return contains(error.next(), setting->key); };
    if (std::ranges::none_of(std::array<const SettingInfo *, 3>{&skipInvalid, &longRows, &ignored}, isRemedy))
        return std::nullopt;
    const bool isHeldOut = std::ranges::any_of(
        recipe[evalData], [&](const std::string &location) { return error.where().starts_with(location); });
    return SettingProblem{isHeldOut ? &evalData : &trainData, error.message()};
}

} // namespace

RecipeChecker::RecipeChecker(QObject *parent)
    : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_job.start([recipe = m_recipe](const StopCheck &stopRequested) { return examine(recipe, stopRequested); },
                    [this](const RecipeVerdict &verdict) { report(verdict); },
                    [this](const QString &message) { report({{{&settings::modelId, message.toStdString()}}}); });
    });
}

void RecipeChecker::check(const Recipe &recipe, const QString &host)
{
    m_host = host.toStdString();
    m_job.cancel();
    m_recipe = recipe;
    m_pause.start();
}

void RecipeChecker::report(const RecipeVerdict &verdict)
{
    Q_EMIT checked(verdict);
    if (!verdict.problems.empty() || !m_recipe.problems().empty())
        return Q_EMIT predictionFailed(tr("Memory, time and disk are predicted once the recipe is in order."));
    using Prediction = std::variant<Preflight, SettingProblem>;
    m_job.start(
        [recipe = m_recipe, host = m_host](const StopCheck &stopRequested) -> Prediction {
            try {
                const HostResources resources = resourcesOf(host, stopRequested);
                const Plan plan = makePlanFor(resources, recipe, preflightExtent, {.stopRequested = stopRequested});
                return Preflight::of(plan, Workload::of(plan), resources);
            } catch (const Error &error) {
                if (const auto refusal = asRefusalOfRows(error, recipe))
                    return *refusal;
                throw;
            }
        },
        [this, verdict](const Prediction &prediction) {
            if (const auto *preflight = std::get_if<Preflight>(&prediction))
                return Q_EMIT predicted(*preflight);
            report({{std::get<SettingProblem>(prediction)}, verdict.remarks});
        },
        [this](const QString &message) { Q_EMIT predictionFailed(message); });
}

} // namespace luthier
