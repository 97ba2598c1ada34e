#include "core/model/adapterconfig.h"

#include "core/base/strings.h"

#include <set>

namespace luthier {
namespace {

constexpr const char *quantizationFile = "luthier_adapter.json";

/// False if the module is neither the embeddings nor the head.
bool noteOwnTable(AdapterConfig &adapter, const std::string &module)
{
    const std::string name = lastWordOf(module);
    if (name != headModule && !namesEmbeddings(name))
        return false;
    (name == headModule ? adapter.ownsHead : adapter.ownsEmbedding) = true;
    return true;
}

/// PEFT's config need not say what the adapter has of the two tables: it saves them once tokens were added, and its
/// targets may be a pattern.
void noteStoredTables(AdapterConfig &adapter, const SafetensorsFile &weights)
{
    for (const auto &[stored, tensor] : weights.tensors()) {
        const std::string name = replaceAll(stored, ".base_layer", "");
        if (name.ends_with(".weight"))
            noteOwnTable(adapter, name.substr(0, name.rfind('.')));
        adapter.namesTextModel |= name.starts_with("base_model.model.model.layers.");
        adapter.namesAsFiles |= name.starts_with("base_model.model.language_model.model.")
                                || name.starts_with("base_model.model.backbone.");
        adapter.adaptsEmbedding |= name.ends_with(".lora_embedding_A");
        adapter.adaptsHead |= endsWithWords(name, filled("%1.lora_A.weight", headModule));
    }
}

/// Unsloth once kept each expert's columns of B side by side, and did not say so. The shapes are PEFT's.
bool hasUnslothsOrder(const Json &file)
{
    const Json mapping = valueOr(file, "auto_mapping", Json::object());
    const auto layout = valueOr(file, "lora_B_layout", valueOr<std::string>(mapping, "lora_B_layout", {}));
    if (!layout.empty())
        return layout != "rank_major";
    return file.contains("unsloth_fused_expert_lora")
           || (valueOr(mapping, "unsloth_fixed", false) && !valueOr(file, "target_parameters", Json()).empty());
}

} // namespace

Error unsupportedAdapter(const Message &what)
{
    return badInput(tr("This adapter uses %1, which Luthier does not support.", what), {},
                    tr("Merge it into its base model with PEFT, and use the merged model."));
}

AdapterConfig readAdapterConfig(const fs::path &folder)
{
    const fs::path path = folder / adapterConfigFile;
    return interpretJson(path, [&] {
        const Json file = readJsonFile(path);
        if (file.at("peft_type") != "LORA")
            throw unsupportedAdapter(file["peft_type"].dump());
        for (const char *key : {"use_qalora", "use_bdlora", "ensure_weight_tying", "lora_bias", "layer_replication",
                                "alora_invocation_tokens", "arrow_config", "bias"}) {
            const Json value = valueOr(file, key, Json());
            if (!value.empty() && value != false && value != "none")
                throw unsupportedAdapter(key);
        }
        if (hasUnslothsOrder(file))
            throw badInput(
                tr("This adapter has its experts in the order of an older Unsloth, which PEFT reads differently."), {},
                tr("Load it in a current Unsloth and save it again, or merge it there."));
        // The other ways to start an adapter also change the base weights.
        const Json start = valueOr(file, "init_lora_weights", Json(true));
        if (start.is_string() && start != "gaussian" && start != "eva" && start != "orthogonal")
            throw unsupportedAdapter("init_lora_weights = " + start.get<std::string>());

        AdapterConfig config{.baseModel = valueOr<std::string>(file, "base_model_name_or_path", {}),
                             .baseRevision = valueOr<std::string>(file, "revision", {}),
                             .rank = valueOr<int64_t>(file, "r", 8),
                             .alpha = valueOr(file, "lora_alpha", 8.0),
                             .dropout = valueOr(file, "lora_dropout", 0.0),
                             .rankStabilized = valueOr(file, "use_rslora", false),
                             .decomposed = valueOr(file, "use_dora", false)};
        for (const std::string &module : valueOr(file, "modules_to_save", std::vector<std::string>())) {
            if (!noteOwnTable(config, module))
                throw unsupportedAdapter("modules_to_save = " + inQuotes(module));
        }
        if (fs::exists(folder / adapterWeightFile))
            noteStoredTables(config, SafetensorsFile(folder / adapterWeightFile));
        config.targetParameters = valueOr(file, "target_parameters", std::vector<std::string>());
        config.rankPattern = {valueOr(file, "rank_pattern", Json()), "rank_pattern"};
        config.alphaPattern = {valueOr(file, "alpha_pattern", Json()), "alpha_pattern"};
        config.tokenRows = TokenRows::fromJson(valueOr(file, "trainable_token_indices", Json()));
        if (!config.tokenRows.empty() && config.untiesHead())
            throw unsupportedAdapter(tr("trainable_token_indices beside a whole table"));
        if (fs::exists(folder / quantizationFile)) {
            const std::string name = readJsonFile(folder / quantizationFile).at("base_quantization");
            config.baseQuantization = quantizationNamed(name);
            if (name != nameOf(config.baseQuantization)) // from a later version
                throw unsupportedAdapter("base_quantization = " + inQuotes(name));
        }
        if (std::abs(config.alpha) > 1e9)
            throw unsupportedAdapter(filled("lora_alpha = %1", config.alpha));
        if (config.rank < 1)
            throw unsupportedAdapter(filled("r = %1", config.rank));
        if (std::ranges::any_of(config.rankPattern.json(), [](const Json &rank) { return rank < 1; }))
            throw unsupportedAdapter("rank_pattern = " + config.rankPattern.json().dump());
        return config;
    });
}

void writeAdapterConfig(const fs::path &folder, const AdapterConfig &adapter, const ModelConfig &base,
                        const std::vector<LinearModule> &modules)
{
    const ModelConfig model = asNamedIn(adapter, base);
    std::set<std::string> shortNames;
    std::vector<std::string> fullNames;
    for (const LinearModule &module : modules) {
        const std::string name = nameInPeft(model, module, {.targetParameters = adapter.targetParameters});
        if (isStack(module) || targetsParameter(adapter, name + ".weight"))
            continue;
        shortNames.insert(lastWordOf(name));
        fullNames.push_back(name);
    }
    // PEFT would take a short name such as down_proj for the experts too.
    const auto hasShortName = [&](const LinearModule &module) { return shortNames.contains(lastWordOf(module.name)); };
    const bool namesExperts = model.experts() && (shortNames.contains("gate_proj") || shortNames.contains("up_proj"));
    const bool shortNamesAreExact =
        !model.wrapper && !namesExperts
        && std::ranges::count_if(loadableModules(model), hasShortName) == std::ssize(fullNames);
    Json ownModules;
    if (adapter.ownsEmbedding && !adapter.adaptsEmbedding)
        ownModules.push_back(lastWordOf(model.family->nameOf("token_embd")));
    if (adapter.ownsHead && !adapter.adaptsHead)
        ownModules.push_back(headModule);
    if (adapter.baseQuantization != Quantization::None)
        writeJsonFile(folder / quantizationFile, {{"base_quantization", nameOf(adapter.baseQuantization)}});

    const auto wholeAlpha = static_cast<int64_t>(adapter.alpha);
    Json file{{"peft_type", "LORA"},
              {"task_type", "CAUSAL_LM"},
              {"base_model_name_or_path", adapter.baseModel},
              {"revision", adapter.baseRevision.empty() ? Json() : Json(adapter.baseRevision)},
              {"r", adapter.rank},
              {"lora_alpha", static_cast<double>(wholeAlpha) == adapter.alpha ? Json(wholeAlpha) : Json(adapter.alpha)},
              {"lora_dropout", adapter.dropout},
              {"target_modules", shortNamesAreExact ? Json(shortNames) : Json(fullNames)},
              {"use_rslora", adapter.rankStabilized},
              {"use_dora", adapter.decomposed},
              {"modules_to_save", ownModules},
              {"fan_in_fan_out", model.family->transposedWeights},
              {"bias", "none"},
              {"inference_mode", true}};
    if (!adapter.tokenRows.empty()) // which older releases of PEFT do not know
        file["trainable_token_indices"] = adapter.tokenRows.toJson(model);
    if (!adapter.targetParameters.empty())
        file["target_parameters"] = adapter.targetParameters;
    if (!adapter.rankPattern.empty() || !adapter.alphaPattern.empty())
        file.update({{"rank_pattern", adapter.rankPattern.json()}, {"alpha_pattern", adapter.alphaPattern.json()}});
    writeJsonFile(folder / adapterConfigFile, file);
}

} // namespace luthier
