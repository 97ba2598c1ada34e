#include "core/model/quantizedtensors.h"

#include "core/base/strings.h"
#include "core/model/computerules.h"
#include "core/model/nf4levels.h"
#include "core/model/quantizationconfig.h"

#include <algorithm>
#include <cmath>

namespace luthier {
namespace {

using StoredTensors = std::map<std::string, StoredTensor>;

int64_t blocksIn(int64_t values, int64_t size)
{
    return values / size + (values % size == 0 ? 0 : 1);
}

StoredTensor takeCompanion(StoredTensors &stored, const std::string &name, const Coding &coding,
                           std::initializer_list<std::string_view> types)
{
    auto found = stored.extract(name);
    if (!found)
        throw coding.damaged(tr("%1 is missing", inQuotes(name)));
    if (std::ranges::count(types, found.mapped().type) == 0)
        throw coding.damaged(tr("%1 is stored as %2", inQuotes(name), found.mapped().type));
    return std::move(found.mapped());
}

void requireScales(const StoredTensor &scales, const Shape &shape, const Coding &coding)
{
    if (scales.shape != shape)
        throw coding.damaged(
            tr("its scales have the shape %1, where it needs %2", formatShape(scales.shape), formatShape(shape)));
}

/// bitsandbytes notes the shape and the sizes of the blocks as JSON, in a tensor of bytes.
void readNf4Notes(Coding &coding, int64_t codeBytes)
{
    bool fits = false;
    try {
        const Json notes = parseJson(coding.notes.bytes);
        for (const Json &extent : notes.at("shape"))
            coding.shape.push_back(integerOf<int32_t>(extent));
        coding.blockSize = integerOf<int32_t>(notes.at("blocksize"));
        if (notes.contains("nested_blocksize")) {
            coding.nestedBlockSize = integerOf<int32_t>(notes.at("nested_blocksize"));
            coding.nestedOffset = notes.at("nested_offset");
        }
        fits = coding.shape.size() == 2 && std::ranges::min(coding.shape) > 0 && coding.blockSize > 0
               && blocksIn(elementCount(coding.shape), 2) == codeBytes
               && (coding.nestedBlockSize > 0) == notes.contains("nested_blocksize");
    } catch (const Json::exception &) {
        fits = false;
    } catch (const JsonError &) {
        fits = false;
    }
    if (!fits)
        throw coding.damaged(tr("its quant_state does not describe it"));
    if (coding.blockSize % nf4BlockWeights != 0)
        throw unsupportedQuantization(filled("bitsandbytes, blocksize %1", coding.blockSize)).at(coding.folder);
}

void takeNf4Scales(StoredTensors &stored, const StoredTensor &codes, Coding &coding)
{
    const auto take = [&](const char *suffix, std::string_view type) {
        return takeCompanion(stored, coding.name + suffix, coding, {type});
    };
    coding.notes = take(".quant_state.bitsandbytes__nf4", "U8");
    readNf4Notes(coding, std::ssize(codes.bytes));

    const StoredTensor levels = take(".quant_map", "F32");
    for (int64_t code = 0; code < std::ssize(nf4Levels); ++code) {
        if (levels.shape != Shape{std::ssize(nf4Levels)} || !(std::abs(levels.value(code) - nf4Levels[code]) < 1e-6))
            throw coding.damaged(tr("its quant_map is not that of NF4"));
    }
    const int64_t blocks = blocksIn(elementCount(coding.shape), coding.blockSize);
    coding.scales = take(".absmax", coding.nestedBlockSize > 0 ? "U8" : "F32");
    requireScales(coding.scales, {blocks}, coding);
    if (coding.nestedBlockSize > 0) {
        coding.nestedScales = take(".nested_absmax", "F32");
        coding.nestedLevels = take(".nested_quant_map", "F32");
        requireScales(coding.nestedScales, {blocksIn(blocks, coding.nestedBlockSize)}, coding);
        requireScales(coding.nestedLevels, {256}, coding);
    }
}

void takeFp8Scales(StoredTensors &stored, const StoredTensor &codes, const StoredQuantization &config, Coding &coding)
{
    coding.shape = codes.shape;
    if (codes.shape.size() < 2 || codes.bytes.empty())
        throw coding.damaged(tr("it is not a matrix"));
    // vLLM's name for the scale of a whole matrix. Under both names it multiplies.
    const bool isOfVllm = stored.contains(coding.name + "_scale");
    coding.scales = takeCompanion(stored, coding.name + (isOfVllm ? "_scale" : "_scale_inv"), coding,
                                  {"F32", "BF16", "F16", "F8_E8M0", "U8"});
    Shape shape(codes.shape.begin(), codes.shape.end() - 2);
    if (config.tileRows > 0 && !isOfVllm) {
        coding.tileRows = config.tileRows;
        coding.tileColumns = config.tileColumns;
        shape.push_back(blocksIn(codes.shape[shape.size()], config.tileRows));
        shape.push_back(blocksIn(codes.shape.back(), config.tileColumns));
    } else if (elementCount(coding.scales.shape) == elementCount(shape)) {
        return;
    }
    requireScales(coding.scales, shape, coding);
}

void takeMxfp4Scales(StoredTensors &stored, const StoredTensor &codes, Coding &coding)
{
    if (codes.type != "U8" || codes.shape.size() != 4 || codes.shape[3] != mxfp4BlockWeights / 2)
        throw coding.damaged(tr("its blocks are %1 of the shape %2", codes.type, formatShape(codes.shape)));
    coding.shape = {codes.shape[0], codes.shape[1], codes.shape[2] * mxfp4BlockWeights};
    coding.scales = takeCompanion(stored, coding.name + "_scales", coding, {"U8"});
    requireScales(coding.scales, {codes.shape[0], codes.shape[1], codes.shape[2]}, coding);
}

/// Activations are never quantised here.
bool scalesActivations(std::string_view name)
{
    return std::ranges::any_of(std::array{"activation_scale", ".input_scale", ".k_scale", ".v_scale", ".kv_scale"},
                               [&](const char *end) { return name.ends_with(end); });
}

} // namespace

std::map<std::string, ModelTensor> withTheirScales(StoredTensors stored, const StoredQuantization &quantization,
                                                   const fs::path &folder)
{
    using enum StoredQuantization::Format;
    constexpr std::string_view blocks = "_blocks";
    const StoredQuantization::Format format = quantization.format;
    if (format == Fp8)
        std::erase_if(stored, [](const auto &entry) { return scalesActivations(entry.first); });

    // In this order, a tensor's codes come before its scales.
    std::map<std::string, ModelTensor> tensors;
    while (!stored.empty()) {
        const auto entry = stored.extract(stored.begin());
        const StoredTensor &codes = entry.mapped();
        Coding coding{.format = format, .name = entry.key(), .folder = folder};
        const auto next = stored.lower_bound(coding.name + '.');
        if (format == Nf4 && next != stored.end() && next->first.starts_with(coding.name + '.')) {
            takeNf4Scales(stored, codes, coding);
        } else if (format == Fp8 && codes.type == "F8_E4M3") {
            takeFp8Scales(stored, codes, quantization, coding);
        } else if (format == Mxfp4 && coding.name.ends_with(blocks)) {
            coding.name.resize(coding.name.size() - blocks.size());
            takeMxfp4Scales(stored, codes, coding);
        } else {
            tensors.emplace(entry.key(), ModelTensor::of(codes));
            continue;
        }
        const ModelTensor tensor{coding.shape, TensorPlace::ofWhole(coding.shape), codes,
                                 std::make_shared<const Coding>(coding)};
        if (!tensors.emplace(coding.name, tensor).second)
            throw coding.damaged(tr("it is stored plain as well"));
    }
    return tensors;
}

} // namespace luthier
