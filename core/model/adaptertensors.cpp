// Which tensors an adapter has, under PEFT's names.

#include "core/base/strings.h"
#include "core/model/adapterconfig.h"
#include "core/model/filenames.h"
#include "core/model/modelfiles.h"

#include <algorithm>

namespace luthier {
namespace {

/// PEFT wraps the module that holds the stacks once for each that it adapts, and names the tensors after the wrapper.
std::string wrapperOfStack(const ModelConfig &model, const std::string &name, const AdapterConfig &adapter)
{
    const std::string module = name.substr(0, name.rfind('.'));
    const std::string outer = module + '.' + lastWordOf(model.family->files.experts.output);
    return name != outer && targetsParameter(adapter, outer) ? module + ".base_layer" : module;
}

} // namespace

bool targetsParameter(const AdapterConfig &adapter, const std::string &name)
{
    return std::ranges::any_of(adapter.targetParameters,
                               [&](const std::string &target) { return endsWithWords(name, target); });
}

ModelConfig asNamedIn(const AdapterConfig &adapter, ModelConfig model)
{
    if (adapter.namesTextModel) {
        model.wrapper = nullptr;
        model.vision = nullptr;
    }
    return model;
}

ModelConfig configUnder(const std::optional<fs::path> &adapter, ModelConfig base)
{
    if (!adapter || !fs::exists(*adapter / adapterWeightFile))
        return base;
    const SafetensorsFile file(*adapter / adapterWeightFile);
    const ModelConfig named = asNamedIn(readAdapterConfig(*adapter), base);
    const auto rowsOf = [&](const TensorSpec &spec) {
        const auto table = storedTable(file, spec);
        const Shape &shape = table ? file.tensors().at(table->name).shape : spec.shape;
        return shape.size() == 2 ? shape[0] : base.vocabularySize;
    };
    const int64_t tokens = rowsOf(ownEmbeddingSpec(named));
    if (const int64_t outputs = rowsOf(ownHeadSpec(base)); outputs != tokens)
        throw badInput(tr("With this adapter, the embeddings have %1 tokens and the head has %2.", tokens, outputs),
                       *adapter, tr("Save it from PEFT again, with save_embedding_layers=True."));
    if (tokens == base.vocabularySize)
        return base;
    Json source = base.source;
    source["vocab_size"] = tokens;
    setTiedHead(source, *base.family, false);
    ModelConfig resized = interpretJson(*adapter, [&] { return parseModelConfig(source); });
    resized.wrapper = base.wrapper;
    resized.vision = base.vision;
    resized.visionProblem = base.visionProblem;
    resized.quantized = base.quantized;
    return resized;
}

std::vector<LinearModule> adaptedModules(const fs::path &folder, const ModelConfig &base, const AdapterConfig &adapter)
{
    const ModelConfig model = asNamedIn(adapter, base);
    const fs::path path = folder / adapterWeightFile;
    const SafetensorsFile file(path);
    auto unused = file.tensors();
    const auto take = [&](const TensorSpec &spec) {
        checkTensor(unused.contains(spec.name) ? &unused.at(spec.name) : nullptr, spec, path);
        unused.erase(spec.name);
    };
    const auto takeTable = [&](const TensorSpec &spec) {
        take(storedTable(file, spec).value_or(spec));
        // After tokens were added, PEFT saves these copies too, and ignores them when it loads.
        for (const char *copy : {"modules_to_save", "original_module"})
            unused.erase(filled("%1.%2.weight", spec.name.substr(0, spec.name.rfind('.')), copy));
    };
    if (adapter.ownsEmbedding)
        takeTable(ownEmbeddingSpec(model));
    if (adapter.ownsHead)
        takeTable(ownHeadSpec(model));
    for (const auto &spec : {adapter.tokenRows.embeddingSpec(model), adapter.tokenRows.headSpec(model)}) {
        if (spec)
            take(*spec);
    }

    std::vector<LinearModule> modules;
    for (const LinearModule &module : loadableModules(model)) {
        if (isStack(module) && !targetsParameter(adapter, nameInMemory(model, module.name)))
            continue;
        const auto [a, b, magnitude, scale] = loraSpecs(model, module, adapter);
        if (!unused.contains(a.name) && !unused.contains(b.name))
            continue;
        take(a);
        take(b);
        if (adapter.decomposed)
            take(magnitude);
        modules.push_back(module);
    }
    // Training on text leaves a tower's B at zero, so it changes nothing.
    constexpr std::string_view outer = "base_model.model.";
    for (const auto &[name, b] : file.tensors()) {
        if (unused.contains(name) && name.starts_with(outer) && name.ends_with(".lora_B.weight")
            && liesBesideDecoder(model, name.substr(outer.size())) && b.bytes.find_first_not_of('\0') == b.bytes.npos) {
            unused.erase(name);
            unused.erase(replaceAll(name, ".lora_B.", ".lora_A."));
        }
    }
    if (!unused.empty() || modules.empty())
        throw unsupportedAdapter(unused.empty() ? tr("no layer") : tr("the tensor %1", inQuotes(unused.begin()->first)))
            .at(path);
    return modules;
}

std::string nameInPeft(const ModelConfig &model, const LinearModule &module, const AdapterConfig &adapter)
{
    if (namesImageEncoder(module.name))
        return module.name;
    if (adapter.namesAsFiles)
        return (model.wrapper ? "language_model." : "") + renamedForFiles(*model.family, module.name);
    const std::string name = adapter.namesTextModel ? module.name : nameInMemory(model, module.name);
    const std::string router = replaceAll(name, ".block_sparse_moe.gate", ".mlp.gate"); // Mixtral's, in Transformers 5
    return targetsParameter(adapter, router + ".weight") ? router : name;
}

LoraSpecs loraSpecs(const ModelConfig &model, const LinearModule &module, const AdapterConfig &adapter)
{
    const std::string name = nameInPeft(model, module, adapter);
    const std::string matched = targetsParameter(adapter, name + ".weight") ? name + ".weight" : name; // as routers are
    const AdapterConfig own{.rank =
                                std::llround(adapter.rankPattern.valueFor(matched, static_cast<double>(adapter.rank))),
                            .alpha = adapter.alphaPattern.valueFor(matched, adapter.alpha),
                            .rankStabilized = adapter.rankStabilized};
    const int64_t rank = own.rank * (isStack(module) ? model.experts()->count() : 1);
    const std::string prefix = "base_model.model." + (isStack(module) ? wrapperOfStack(model, name, adapter) : name);
    const bool isEmbedding = module.role == "token_embd";
    return {{prefix + (isEmbedding ? ".lora_embedding_A" : ".lora_A.weight"), {rank, module.inputs}},
            {prefix + (isEmbedding ? ".lora_embedding_B" : ".lora_B.weight"), {module.outputs, rank}},
            {prefix + ".lora_magnitude_vector", {module.outputs}},
            own.scale()};
}

TensorSpec ownEmbeddingSpec(const ModelConfig &model)
{
    return {"base_model.model." + nameInMemory(model, embeddingName(model)), {model.vocabularySize, model.hiddenSize}};
}

TensorSpec ownHeadSpec(const ModelConfig &model)
{
    return {filled("base_model.model.%1", headName), {model.vocabularySize, model.hiddenSize}};
}

std::optional<TensorSpec> storedTable(const SafetensorsFile &file, TensorSpec table)
{
    if (!file.tensors().contains(table.name))
        table.name.insert(table.name.rfind('.'), ".base_layer");
    return file.tensors().contains(table.name) ? std::optional(table) : std::nullopt;
}

} // namespace luthier
