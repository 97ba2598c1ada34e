#include "core/engine/export/exporter.h"

#include "core/base/strings.h"
#include "core/engine/export/comparison.h"
#include "core/engine/export/ggufadapter.h"
#include "core/engine/export/gguffile.h"
#include "core/engine/export/staging.h"
#include "core/engine/load/loadedmodel.h"
#include "core/model/gguf/ggufprojector.h"
#include "core/tasks/export/ggufvocabulary.h"
#include "core/tasks/export/modelcard.h"
#include "core/tasks/export/ollama.h"

#include <format>

namespace luthier {

namespace {

class Exporter
{
public:
    Exporter(const ExportRequest &request, const Watcher &watcher, const ModelLocation &location)
        : m_request(request)
        , m_watcher(watcher)
        , m_location(location)
        , m_format(location.chatFolder(), std::time(nullptr))
        , m_weights(location)
        , m_staging(request.out)
        , m_type(request.type.empty() ? exportTypes(request.format)[0] : request.type)
    {
        if (m_type == "auto")
            m_type = request.format == ExportFormat::Peft ? "f32" : asciiLower(m_weights.originalType());
    }

    ExportResult run()
    {
        const at::Tensor actual = m_request.format == ExportFormat::Peft          ? writeAdapter()
                                  : m_request.format == ExportFormat::Merged      ? writeMerged()
                                  : m_request.format == ExportFormat::GgufAdapter ? writeAdapterForLlama()
                                                                                  : writeForLlama();
        m_watcher.report(0.9, tr("Comparing it with the checkpoint"));
        ExportResult result{.path = m_request.out,
                            .format = m_request.format,
                            .type = m_type,
                            .divergence = compareLogits(logitsOf(m_location), actual)};
        tellGpuNotices(m_watcher);
        if (const double limit = divergenceLimit(m_type); !(result.divergence.kl <= limit))
            throw failure(tr("Read back, the export differs from the checkpoint by a KL divergence of %1, and the "
                             "limit for %2 is %3. It was deleted.",
                             std::format("{:.3g}", result.divergence.kl), m_type, limit),
                          m_request.out, tr("Choose a more precise type."));
        if (!isOneFile())
            writeFileAtomically(m_staging.path() / "README.md",
                                modelCard(m_location, m_request.format, m_type, result.divergence));
        publish(result);
        return result;
    }

private:
    bool isOneFile() const { return m_request.format == ExportFormat::Gguf && m_request.out.extension() == ".gguf"; }
    std::function<void(double)> writing() const
    {
        return [this](double share) { m_watcher.report(0.8 * share, tr("Writing the weights")); };
    }
    void announceReading() const { m_watcher.report(0.8, tr("Reading it back")); }

    at::Tensor logitsOf(const ModelLocation &location) const
    {
        const LoadedModel model(location, fastestCompute("fp32"), m_watcher.stopRequested, LoadedModel::Use::Once);
        return probeLogits(model.policy(), model.format());
    }

    Json generationConfig() const
    {
        Json generation = generationConfigOf(m_location);
        generation["eos_token_id"] = m_format.stopIds();
        return generation;
    }

    void writeChatFormat() const
    {
        m_format.saveTo(m_staging.path());
        writeJsonFile(m_staging.path() / "generation_config.json", generationConfig());
    }

    const fs::path &requireAdapter() const
    {
        if (!m_location.adapter)
            throw badInput(tr("This model has no adapter: all its weights were trained."), m_request.model,
                           tr("Export it as a merged model or as GGUF."));
        return *m_location.adapter;
    }

    void tellOfQuantizedBase() const
    {
        if (const Quantization used = baseQuantizationOf(m_location); used != Quantization::None)
            m_watcher.tell(
                tr("The adapter was trained on weights in %1. Load the base that way too, or export a merged model.",
                   nameOf(used)));
    }

    at::Tensor writeAdapterForLlama() const
    {
        requireAdapter();
        const GgufAdapter adapter(m_location, m_weights);
        const fs::path path = m_staging.path() / filled("adapter-%1.gguf", m_type);
        m_staging.requireRoom(adapter.bytes(m_type));
        adapter.write(path, m_type);
        writeFileAtomically(m_staging.path() / "chat_template.jinja", m_format.templateSource());
        tellOfQuantizedBase();
        announceReading();
        const Decoder decoder(m_weights.config(), adapter.weightsWith(path), fastestCompute("fp32"),
                              Decoder::Weights::Frozen, {.streamed = true});
        return probeLogits({&decoder}, m_format);
    }

    at::Tensor writeAdapter() const
    {
        const fs::path &source = requireAdapter();
        AdapterConfig adapter = readAdapterConfig(source);
        const std::optional<HubOrigin> origin = hubOriginOfBase(m_location);
        adapter.baseModel = origin ? origin->id : m_location.baseId;
        adapter.baseRevision = origin ? origin->revision : "";
        const ModelConfig base = configUnder(source, readModelConfig(m_location.base));
        m_staging.requireRoom(fs::file_size(source / adapterWeightFile));
        File copy(m_staging.path() / adapterWeightFile, File::Mode::Replace);
        File(source / adapterWeightFile, File::Mode::Read).readBlocks([&](std::string_view bytes) {
            copy.write(bytes);
        });
        copy.sync();
        writeAdapterConfig(m_staging.path(), adapter, base, adaptedModules(source, base, adapter));
        writeChatFormat();
        if (!origin)
            m_watcher.tell(tr("The adapter needs its base model, which is the folder %1.", m_location.base));
        tellOfQuantizedBase();
        announceReading();
        return logitsOf({.base = m_location.base, .adapter = m_staging.path()});
    }

    at::Tensor writeMerged() const
    {
        const std::string stored = m_type == "bf16" ? "BF16" : m_type == "f16" ? "F16" : "F32";
        m_staging.requireRoom(m_weights.savedBytes(stored));
        m_weights.save(m_staging.path(), stored, writing());
        writeChatFormat();
        announceReading();
        return logitsOf({.base = m_staging.path()});
    }

    /// Nothing if the model reads no images.
    std::optional<std::string> projectorName() const
    {
        if (!m_weights.config().vision || !m_format.imageProcessor())
            return std::nullopt;
        return "mmproj-" + (isOneFile() ? m_request.out.filename().string() : filled("model-%1.gguf", m_type));
    }

    /// An encoder is small, and suffers more from rounding than a decoder does.
    void writeProjector(const fs::path &path) const
    {
        const std::string type = m_type == "f32" || m_type == "bf16" ? m_type : "f16";
        const auto [metadata, layout] = GgufProjector::of(m_weights.config(), m_format.imageProcessor()->settings());
        m_staging.requireRoom(ggufBytes(layout, type));
        writeGguf(path, metadata, layout, type, m_weights, {},
                  [this](double) { throwIfStopped(m_watcher.stopRequested); });
        checkGgufTensors(path, layout, m_weights, m_watcher.stopRequested);
        m_watcher.tell(tr("To read images, llama.cpp also needs %1, after --mmproj.", path.filename()));
    }

    at::Tensor writeForLlama() const
    {
        const NoticeSink notice = [this](const Message &text) { m_watcher.tell(text); };
        const ModelConfig &config = m_weights.config();
        GgufArchitecture architecture = describeArchitecture(config, notice);
        describeTowers(architecture, m_weights.wrapperConfig());
        architecture.metadata.merge(describeVocabulary(m_format, config.vocabularySize, notice));
        const auto origin = originOf(m_location);
        architecture.metadata["general.name"] =
            origin ? origin->run.status().name : fs::path(m_location.id).filename().string();
        const std::vector<SamplingDefault> sampling = samplingDefaultsOf(m_location);
        for (const SamplingDefault &each : sampling)
            architecture.metadata[each.ggufKey] =
                each.isWhole ? GgufValue(static_cast<int32_t>(each.value)) : GgufValue(static_cast<float>(each.value));
        addModelFiles(architecture.metadata, config, m_format, generationConfig(), m_staging.path());
        if (const auto projector = projectorName()) {
            if (isOneFile())
                requireVacant(m_request.out.parent_path() / *projector);
            writeProjector(m_staging.path() / *projector);
        }
        const std::vector<GgufTensor> layout = ggufLayout(config, architecture);
        m_staging.requireRoom(ggufBytes(layout, m_type));

        const std::string name = isOneFile() ? m_request.out.filename().string() : filled("model-%1.gguf", m_type);
        const Importance importance = contains(m_type, "_k") ? measureImportance(m_location, m_watcher) : Importance();
        writeGguf(m_staging.path() / name, architecture.metadata, layout, m_type, m_weights, importance, writing());
        writeFileAtomically(m_staging.path() / "Modelfile", ollamaModelfile(name, projectorName(), m_format, sampling));
        announceReading();
        checkGgufTensors(m_staging.path() / name, layout, m_weights, m_watcher.stopRequested);
        return logitsOf(locateGguf(m_staging.path() / name));
    }

    void publish(ExportResult &result) const
    {
        const fs::path &out = m_request.out;
        for (const fs::directory_entry &entry : fs::recursive_directory_iterator(m_staging.path())) {
            if (!entry.is_regular_file())
                continue;
            result.bytes += entry.file_size();
            result.files.push_back(out / entry.path().lexically_relative(m_staging.path()));
        }
        std::ranges::sort(result.files);
        if (isOneFile())
            result.files = m_staging.publishFile(projectorName());
        else
            m_staging.publishFolder();
    }

    const ExportRequest &m_request;
    const Watcher &m_watcher;
    const ModelLocation &m_location;
    ChatFormat m_format;
    MergedWeights m_weights;
    Staging m_staging;
    std::string m_type;
};

} // namespace

ExportResult exportModel(const ExportRequest &request, const Watcher &watcher)
{
    const std::vector<std::string> types = exportTypes(request.format);
    if (!request.type.empty() && std::ranges::count(types, request.type) == 0)
        throw badInput(tr("This format has no type %1.", inQuotes(request.type)), "--type",
                       tr("Use one of: %1.", join(types, ", ")));
    if (request.format == ExportFormat::GgufAdapter && request.out.extension() == ".gguf")
        throw badInput(tr("This format writes a folder, with the adapter and its chat template."), request.out,
                       tr("Leave .gguf out of the name."));
    requireVacant(request.out);
    if (request.format == ExportFormat::Gguf && request.out.extension() == ".gguf")
        requireNameForModelfile(request.out);
    HubClient hub(watcher);
    const ModelLocation location = locateModel(request.model, {}, ModelParts::Weights, hub);
    try {
        return Exporter(request, watcher, location).run();
    } catch (const Error &error) { // the hidden folder is gone by now, and means nothing to the user
        throw error.where().starts_with(Staging::pathFor(request.out).string()) ? error.at(request.out) : error;
    }
}

} // namespace luthier
