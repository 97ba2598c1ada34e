#include "core/tasks/models/integrity.h"

#include "core/base/checksum/checksum.h"
#include "core/base/disk.h"
#include "core/base/strings.h"
#include "core/base/system.h"
#include "core/base/units.h"
#include "core/model/adapterconfig.h"
#include "core/runs/checkpoints.h"
#include "core/tasks/models/modellocation.h"
#include "core/tasks/models/trainerstate.h"

#include <atomic>
#include <fstream>
#include <future>
#include <set>

namespace luthier {

namespace {

/// Where the checksum of these files is kept. Empty if it is cheap, or if the files may still be changing.
fs::path memoOf(const std::set<fs::path> &files, std::string_view kind)
{
    Checksum key;
    uint64_t bytes = 0;
    for (const fs::path &file : files) {
        const std::string version = settledFileVersion(file);
        if (version.empty())
            return {};
        key.add(filled("%1 %2 %3\n", kind, fs::canonical(file), version));
        bytes += fs::file_size(file);
    }
    return bytes < 32 * mebibyte ? fs::path() : dataHome() / "checksums" / key.finish();
}

std::string rememberedChecksum(const std::set<fs::path> &files, std::string_view kind,
                               const std::function<std::string()> &compute)
{
    const fs::path memo = memoOf(files, kind);
    std::string sum;
    if (std::ifstream(memo) >> sum && sum.size() == 64)
        return sum;
    sum = compute();
    if (!memo.empty() && memo == memoOf(files, kind)) {
        std::error_code readOnly; // it is then worked out again the next time
        fs::create_directories(memo.parent_path(), readOnly);
        std::ofstream(memo) << sum;
    }
    return sum;
}

std::string fileChecksum(const fs::path &file)
{
    return rememberedChecksum({file}, "file", [&] { return Checksum().addFile(file).finish(); });
}

std::set<fs::path> sourcesIn(const fs::path &folder)
{
    std::set<fs::path> sources{folder / "config.json"};
    for (const fs::directory_entry &entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".safetensors" || entry.path().filename() == weightIndexFile)
            sources.insert(entry);
    }
    return sources;
}

std::string checksumOfTensors(const ModelFiles &files, const std::vector<TensorSpec> &specs)
{
    std::vector<std::string> sums(specs.size());
    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t index = next++; index < specs.size(); index = next++) {
            Checksum sum;
            for (const StoredTensor &source : files.tensor(specs[index].name).sources()) {
                for (size_t offset = 0; offset < source.bytes.size(); offset += 8 * mebibyte) {
                    sum.add(source.bytes.substr(offset, 8 * mebibyte));
                    MappedFile::release(source.bytes.substr(offset, 8 * mebibyte));
                }
            }
            sums[index] = sum.finish();
        }
    };
    std::array<std::future<void>, 4> workers;
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return Checksum().add(join(sums, "")).finish();
}

/// Whoever moves an adapter may point it at its base again, which the fingerprint then vouches for. The rest of what
/// its config says must be what was trained.
bool isAdapterAsTrained(const fs::path &checkpoint)
{
    if (!isThere(checkpoint / trainerStateFile)) // early ones from MaxText, which are repointed when they go to a host
        return !runHolding(checkpoint);
    try {
        const AdapterConfig adapter = readAdapterConfig(checkpoint);
        const Json trained = TrainerState::load(checkpoint).settings;
        const auto isOn = [&](const char *key) { return trained.value(key, Json()) == "true"; };
        return trained.value("adapter.rank", Json()) == std::to_string(adapter.rank)
               && trained.value("adapter.alpha", Json()) == adapter.alpha
               && isOn("adapter.rslora") == adapter.rankStabilized && isOn("adapter.dora") == adapter.decomposed;
    } catch (const Error &) {
        return false;
    }
}

bool isNeeded(const std::string &name, ModelParts parts)
{
    if (name == optimizerFile)
        return false;
    return isWeightFile(name) ? parts == ModelParts::Weights
                              : name != adapterWeightFile || parts != ModelParts::Tokenizer;
}

} // namespace

std::string modelFingerprint(const ModelFiles &files)
{
    Checksum sum;
    sum.add(files.config().source.dump());
    for (const TensorSpec &spec : expectedTensors(files.config())) {
        for (const StoredTensor &source : files.tensor(spec.name).sources()) {
            const size_t length = std::min<size_t>(source.bytes.size(), 4096);
            sum.add(source.bytes.substr(0, length)).add(source.bytes.substr(source.bytes.size() - length));
            source.release();
        }
    }
    return sum.finish();
}

std::string modelFingerprint(const ModelConfig &config)
{
    return Checksum().add(config.source.dump()).finish();
}

std::string adapterFingerprint(const fs::path &folder)
{
    return fileChecksum(folder / adapterWeightFile);
}

std::string weightsChecksum(const ModelFiles &files, const fs::path &folder)
{
    return rememberedChecksum(sourcesIn(folder), "tensors",
                              [&] { return checksumOfTensors(files, expectedTensors(files.config())); });
}

std::string encoderChecksum(const ModelFiles &files)
{
    const VisionSpec &vision = requireVision(files.config());
    const std::vector<WeightSpec> weights = vision.weights();
    Checksum sum;
    sum.add(vision.source.dump());
    for (const WeightSpec &weight : weights)
        sum.add(weight.name + files.tensor(weight.name).stored.type);
    return sum
        .add(rememberedChecksum(sourcesIn(files.folder()), "encoder",
                                [&] { return checksumOfTensors(files, {weights.begin(), weights.end()}); }))
        .finish();
}

bool hasManifest(const fs::path &folder)
{
    if (!isThere(folder / manifestFile))
        return false;
    if (isThere(folder / trainerStateFile) || runHolding(folder))
        return true;
    const Json manifest =
        Json::parse(std::ifstream(folder / manifestFile), nullptr, false); // other tools write one too
    return manifest.contains("format") && manifest.contains("step") && manifest.contains("files");
}

void requireIntact(const fs::path &checkpoint, ModelParts parts)
{
    const auto damage = findDamage(checkpoint, [&](const std::string &name, const std::string &sha256) {
        const fs::path file = checkpoint / name;
        return !isNeeded(name, parts) || (fs::is_regular_file(file) && fileChecksum(file) == sha256)
               || (name == adapterConfigFile && isAdapterAsTrained(checkpoint));
    });
    if (damage)
        throw badInput(tr("This checkpoint is damaged: %1.", *damage), checkpoint,
                       tr("Restore it from a copy, or choose another step."));
}

} // namespace luthier
