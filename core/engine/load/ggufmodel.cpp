#include "core/engine/load/ggufmodel.h"

#include "core/base/system.h"
#include "core/base/zip/zip.h"
#include "core/base/zip/zipreader.h"
#include "core/engine/load/ggufreader.h"

namespace luthier {
namespace {

constexpr const char *modelFilesKey = "luthier.files";

std::shared_ptr<const fs::path> makeScratchFolder(const fs::path &parent)
{
    const fs::path folder = parent / ("luthier-gguf-" + randomId());
    fs::create_directory(folder);
    fs::permissions(folder, fs::perms::owner_all);
    return {new fs::path(folder), [](const fs::path *path) {
                std::error_code ignored;
                fs::remove_all(*path, ignored);
                delete path;
            }};
}

std::vector<GgufTensor> layoutOf(const ModelConfig &config)
{
    return ggufLayout(config, describeArchitecture(config, [](const Message &) {}));
}

} // namespace

void addModelFiles(GgufMetadata &metadata, const ModelConfig &config, const ChatFormat &format, const Json &generation,
                   const fs::path &workFolder)
{
    const auto folder = makeScratchFolder(workFolder);
    format.saveTo(*folder);
    writeJsonFile(*folder / "config.json", configFileOf(config, "F32"));
    writeJsonFile(*folder / "generation_config.json", generation);
    std::map<std::string, std::string> files;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(*folder)) {
        if (entry.is_regular_file())
            files[entry.path().lexically_relative(*folder)] = readFile(entry, maxZipPartBytes);
    }
    const std::string archive = zipOf(files, ZipMethod::Deflate);
    metadata[modelFilesKey] = std::vector<uint8_t>(archive.begin(), archive.end());
}

ModelLocation locateGguf(const fs::path &path)
{
    constexpr size_t mostFiles = 32;
    const GgufHeader header = readGgufHeader(path);
    const int64_t key = gguf_find_key(header.get(), modelFilesKey);
    if (key < 0 || gguf_get_kv_type(header.get(), key) != GGUF_TYPE_ARRAY
        || gguf_get_arr_type(header.get(), key) != GGUF_TYPE_UINT8)
        throw badInput(tr("This is not a whole model that this version of Luthier exported."), path,
                       tr("Export it again as GGUF, or use the model that it was made from."));
    const auto folder = makeScratchFolder(fs::temp_directory_path());
    File(*folder / "files.zip", File::Mode::Replace)
        .write({static_cast<const char *>(gguf_get_arr_data(header.get(), key)), gguf_get_arr_n(header.get(), key)});
    try {
        const ZipReader archive(*folder / "files.zip");
        for (const std::string &name : archive.names(mostFiles)) {
            const fs::path parent = fs::path(name).parent_path();
            if (!isModelFile(name) || !(parent.empty() || parent == "additional_chat_templates"))
                continue;
            fs::create_directories(*folder / parent);
            File(*folder / name, File::Mode::Replace).write(archive.read(name).value_or(""));
        }
        readModelConfig(*folder);
    } catch (const Error &error) {
        throw error.at(path);
    }
    return {.id = path, .base = *folder, .baseId = path, .holds = {folder}, .gguf = path};
}

ModelLocation locateRunnable(const std::string &reference, const std::string &revision, ModelParts parts,
                             HubClient &hub)
{
    return isGgufFile(reference) ? locateGguf(absolutePath(reference)) : locateModel(reference, revision, parts, hub);
}

FrozenWeights::FrozenWeights(const ModelLocation &location)
{
    if (location.gguf) {
        m_gguf = *location.gguf;
        m_config = readModelConfig(location.base);
    } else {
        m_files.emplace(location.base, location.adapter);
    }
}

WeightSource FrozenWeights::source(const StopCheck &stopRequested) const
{
    if (m_files)
        return weightsFrom(*m_files, stopRequested);
    const auto layout = std::make_shared<const std::vector<GgufTensor>>(layoutOf(m_config));
    return [layout, reader = std::make_shared<GgufReader>(m_gguf, *layout), stopRequested](const std::string &name,
                                                                                           const at::Tensor &target) {
        throwIfStopped(stopRequested);
        reader->read(name, target);
    };
}

Storage FrozenWeights::storage(Quantization quantization, const Compute &compute) const
{
    if (m_files)
        return storageFor(*m_files, quantization, compute);
    const std::vector<GgufTensor> layout = layoutOf(m_config);
    const ggml_type table = GgufReader(m_gguf, layout).typeIn(layout.at(0));
    return {.quantization = quantization,
            .tableType = table == GGML_TYPE_F32    ? at::kFloat
                         : table == GGML_TYPE_BF16 ? at::kBFloat16
                                                   : at::kHalf};
}

} // namespace luthier
