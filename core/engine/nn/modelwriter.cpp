#include "core/engine/nn/modelwriter.h"

#include "core/base/units.h"
#include "core/engine/nn/modeltensors.h"
#include "core/engine/nn/parameter.h"

#include <ATen/ops/empty.h>
#include <format>
#include <span>

namespace luthier {
namespace {

std::vector<std::span<const FileTensor>> inShards(const std::vector<FileTensor> &tensors, uint64_t shardBytes)
{
    std::vector<std::span<const FileTensor>> shards;
    uint64_t bytes = 0;
    for (const FileTensor &tensor : tensors) {
        if (shards.empty() || bytes + tensor.bytes() > shardBytes) {
            shards.emplace_back(&tensor, 0);
            bytes = 0;
        }
        bytes += tensor.bytes();
        shards.back() = {shards.back().data(), shards.back().size() + 1};
    }
    return shards;
}

at::Tensor assemble(const FileTensor &tensor, const TensorSource &source)
{
    const at::ScalarType type = scalarTypeOf(tensor.type);
    if (tensor.parts.size() == 1 && tensor.parts[0].shape == tensor.shape)
        return source(tensor.parts[0].name).to(type).cpu().contiguous();
    at::Tensor whole = at::empty(tensor.shape, type);
    if (tensor.copied)
        copyStored(*tensor.copied, whole);
    for (const auto &[name, shape, place] : tensor.parts)
        whole.as_strided(shape, place.strides, place.offset).copy_(source(name));
    return whole;
}

} // namespace

void saveModel(const fs::path &folder, const FileLayout &layout, const TensorSource &source, uint64_t shardBytes,
               const std::function<void(double)> &beforeTensor)
{
    if (layout.copiedFrom)
        layout.copiedFrom->requireUnchanged();
    writeJsonFile(folder / "config.json", layout.config);
    for (const fs::path &file : layout.copiedFiles)
        writeFileAtomically(folder / file.filename(), readFile(file, mebibyte));
    const auto shards = inShards(layout.tensors, shardBytes);
    const uint64_t total = layout.bytes();
    uint64_t done = 0;
    JsonTable places;
    for (size_t shard = 0; shard < shards.size(); ++shard) {
        const std::string file = shards.size() == 1
                                     ? singleWeightFile
                                     : std::format("model-{:05}-of-{:05}.safetensors", shard + 1, shards.size());
        at::Tensor current;
        std::string_view mapped;
        writeSafetensors(folder / file, {shards[shard].begin(), shards[shard].end()}, [&](size_t index) {
            const FileTensor &tensor = shards[shard][index];
            if (beforeTensor)
                beforeTensor(static_cast<double>(done) / static_cast<double>(total));
            done += tensor.bytes();
            places[tensor.name] = file;
            current.reset();
            if (!mapped.empty())
                MappedFile::release(std::exchange(mapped, {}));
            if (tensor.copied && !tensor.copied->isQuantized())
                return mapped = tensor.copied->stored.bytes;
            current = assemble(tensor, source);
            return bytesOf(current);
        });
    }
    if (layout.copiedFrom)
        layout.copiedFrom->requireUnchanged();
    if (shards.size() > 1)
        writeFileAtomically(folder / weightIndexFile,
                            JsonTable{{"metadata", {{"total_size", total}}}, {"weight_map", places}}.dump(2));
}

} // namespace luthier
