#include "core/engine/serve/residentmodels.h"

#include "core/base/disk.h"
#include "core/engine/load/loadedmodel.h"

namespace luthier {
namespace {

/// A run may be made again under its name, so a folder alone does not say which weights are meant.
std::string versionedNameOf(const fs::path &folder)
{
    return filled("%1\n%2\n", folder, fs::is_directory(folder) ? folderVersion(folder) : fileVersion(folder));
}

std::shared_ptr<ModelVariant> variantOf(ResidentBase &base, const ModelLocation &location)
{
    const std::string key = versionedNameOf(location.adapter.value_or(location.gguf.value_or(location.base)));
    if (!base.variants.contains(key)) {
        constexpr size_t maxVariants = 8; // a reply keeps its own alive
        if (base.variants.size() >= maxVariants)
            base.variants.clear();
        ModelVariant variant{ChatFormat(location.chatFolder(), std::time(nullptr))};
        if (location.adapter)
            variant.adapter = Adapter::load(*location.adapter, base.decoder);
        base.variants[key] = std::make_shared<ModelVariant>(std::move(variant));
    }
    return base.variants[key];
}

/// Takes up to a quarter of the room for replies.
void giveRoomToPrompts(ResidentBase &base)
{
    constexpr int64_t mostTokens = 32768;
    constexpr double mostStates = 64;
    constexpr double eighth = 0.125;
    const int64_t tokens = std::min(mostTokens, base.room.tokens / 8);
    const double states = base.room.stateShare > 0 ? std::min(mostStates, eighth / base.room.stateShare) : mostStates;
    base.generator.promptCache().setRoom(tokens, static_cast<int64_t>(states));
    base.room.tokens -= 2 * tokens;
}

} // namespace

std::shared_ptr<TokenFilter> ModelVariant::filterFor(const Json &schema)
{
    if (!schemas)
        schemas = std::make_unique<SchemaFilters>(format);
    return schemas->filterFor(schema);
}

ResidentBase::ResidentBase(std::string identity, const FrozenWeights &weights, Quantization quantization,
                           const Compute &compute, const StopCheck &stopRequested)
    : key(std::move(identity))
    , room(requireRoomFor(weights.config(), weights.files() != nullptr, quantization, compute))
    , decoder(weights.config(), weights.source(stopRequested), compute, Decoder::Weights::Frozen,
              weights.storage(quantization, compute))
{
}

ResidentModels::ResidentModels(const Loading &loading, Watcher watcher)
    : m_compute(generationCompute(loading.precision, loading.device != "cpu"))
    , m_forced(quantizationNamed(loading.quantize))
    , m_watcher(std::move(watcher))
{
}

ResidentModels::Found ResidentModels::find(const std::string &model, const NoticeSink &tell)
{
    if (const auto kept = m_kept.find(model); kept != m_kept.end())
        return kept->second;
    Watcher watcher = m_watcher;
    if (!watcher.downloadProgress)
        watcher.downloadProgress = [&](const DownloadProgress &progress) {
            tell(tr("Downloading: %1", progress.describe()));
        };
    HubClient hub(watcher);
    const ModelLocation location = locateRunnable(model, {}, ModelParts::Weights, hub);
    ResidentBase &base = baseOf(location, tell);
    return {&base, variantOf(base, location)};
}

ResidentModels::Found ResidentModels::keep(const std::string &model)
{
    const Found found = find(model, [](const Message &) {});
    if (!std::exchange(found.base->isKept, true))
        giveRoomToPrompts(*found.base);
    if (!found.variant->cacheKey)
        found.variant->cacheKey = std::ssize(m_kept);
    return m_kept[model] = found;
}

ResidentBase &ResidentModels::baseOf(const ModelLocation &location, const NoticeSink &tell)
{
    const Quantization quantization = m_forced != Quantization::None ? m_forced : baseQuantizationOf(location);
    const ModelConfig config = readModelConfig(location.base);
    const fs::path stored = location.gguf.value_or(location.base);
    std::string key = versionedNameOf(stored) + nameOf(quantization);
    if (configUnder(location.adapter, config).vocabularySize != config.vocabularySize)
        key += versionedNameOf(*location.adapter);
    if (const auto found = std::ranges::find(m_bases, key, &ResidentBase::key); found != m_bases.end()) {
        m_bases.splice(m_bases.begin(), m_bases, found);
        return m_bases.front();
    }
    tell(tr("Loading the model"));
    const FrozenWeights weights(location);
    // One idle model stays, for comparing two in turn, unless its files have changed.
    m_bases.remove_if([&](const ResidentBase &base) {
        const bool isStale =
            base.key.starts_with(filled("%1\n", stored)) && !base.key.starts_with(versionedNameOf(stored));
        return (isStale || &base != &m_bases.front()) && base.generator.isIdle() && !base.isKept;
    });
    return m_bases.emplace_front(key, weights, quantization, m_compute, m_watcher.stopRequested);
}

} // namespace luthier
