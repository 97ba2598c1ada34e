#include "widgets/services/modeloffers.h"

#include "core/model/layout.h"
#include "core/model/modelconfig.h"
#include "core/runs/retention.h"
#include "core/tasks/models/localmodels.h"
#include "core/tasks/models/recommended.h"
#include "widgets/services/qttext.h"

#include <QLocale>
#include <QObject>
#include <ranges>

namespace luthier {
namespace {

constexpr size_t maxOfferedRuns = 8;

/// False if Luthier cannot train it.
bool learnFromConfig(ModelOffer &offer, const LibraryEntry &entry)
try {
    const fs::path folder =
        entry.isLocal ? fs::path(entry.repository.id) : fs::directory_iterator(entry.folder / "snapshots")->path();
    const ModelConfig config = readModelConfig(folder);
    offer.size = sizeOfModel(entry.repository.id, parameterCount(config));
    offer.readsImages = config.vision != nullptr;
    return true;
} catch (const std::exception &) {
    return false;
}

} // namespace

QString ModelOffer::describeSource() const
{
    return QStringList{QObject::tr("Used before"), QObject::tr("On this computer"), QObject::tr("Your checkpoint"),
                       QObject::tr("Recommended")}
        .at(static_cast<int>(source));
}

std::vector<ModelOffer> listModelOffers()
{
    using enum ModelOffer::Source;
    std::vector<ModelOffer> offers;
    for (const LibraryEntry &entry : listLibrary()) {
        const QString id = toQt(entry.repository.id);
        ModelOffer offer{id, entry.isLocal ? id.section('/', -1) : id, entry.runs.empty() ? Downloaded : Recent,
                         !entry.isLocal};
        if (entry.repository.type == Repository::Type::Model && entry.isComplete && learnFromConfig(offer, entry))
            offers.push_back(offer);
    }
    const std::vector<RunListing> runs = listRuns();
    const auto lastUse = [&](const ModelOffer &offer) {
        return std::ranges::find(runs, offer.reference.toStdString(),
                                 [](const RunListing &run) { return run.status.model; });
    };
    std::ranges::stable_sort(offers, {}, lastUse);

    const auto offerOf = [&](std::string_view id) {
        return std::ranges::find(offers, toQt(id), &ModelOffer::reference);
    };
    for (const RunListing &run : runs | std::views::filter([](const RunListing &each) {
                                     return !each.checkpoints.empty();
                                 }) | std::views::take(maxOfferedRuns)) {
        const auto base = offerOf(run.status.model);
        ModelOffer offer = base == offers.end() ? ModelOffer() : *base;
        const int64_t step = bestStepOf(run);
        offers.push_back({toQt(RunFolder(run.path).reference(step)),
                          QObject::tr("%1 · step %2").arg(toQt(run.status.name), QLocale().toString(step)), Checkpoint,
                          false, offer.size, offer.readsImages});
    }
    const uint64_t memory = trainingMemoryBytes();
    for (const auto &[id, size, readsImages] : recommendedModels(memory)) {
        if (offerOf(id) == offers.end())
            offers.push_back({toQt(id), toQt(id), Recommended, true, size, readsImages});
    }
    for (ModelOffer &offer : offers)
        offer.fit = offer.size.parameters > 0 ? toQt(nameOf(fitOf(offer.size, memory))) : QString();
    return offers;
}

QString suggestedModel(bool readsImages)
{
    const uint64_t memory = trainingMemoryBytes();
    // A CPU has the memory for models that it would take days over.
    const double most = trainsOnGpu() ? 10e9 : readsImages ? 0.3e9 : 0.2e9;
    for (const Recommended &model : recommendedModels(memory)) {
        if (model.size.parameters <= most && fitOf(model.size, memory) >= Fit::Lora
            && (model.readsImages || !readsImages))
            return toQt(model.id);
    }
    return {};
}

int64_t bestStepOf(const RunListing &run)
{
    try {
        for (const CheckpointInfo &checkpoint :
             run.status.evalLoss ? listCheckpoints(RunFolder(run.path)) : std::vector<CheckpointInfo>()) {
            if (checkpoint.isBest)
                return checkpoint.step;
        }
    } catch (const std::exception &) {
        return run.checkpoints.empty() ? 0
                                       : run.checkpoints.back(); // whatever uses it reports what is wrong with the run
    }
    return run.checkpoints.empty() ? 0 : run.checkpoints.back();
}

} // namespace luthier
