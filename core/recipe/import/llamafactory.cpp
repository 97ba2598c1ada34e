#include "core/base/disk.h"
#include "core/base/json.h"
#include "core/base/system.h"
#include "core/recipe/import/translation.h"

namespace luthier {
namespace {

using namespace settings;

/// LLaMA-Factory starts dataset_dir at the folder that it is run in, which is somewhere above its configs.
std::optional<fs::path> findRegistry(ForeignConfig &config)
{
    const fs::path relative = fs::path(config.take("dataset_dir").value_or("data")) / "dataset_info.json";
    for (fs::path folder = absolutePath(config.path().string()); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (isThere(folder / relative))
            return folder / relative;
    }
    return std::nullopt;
}

void translateFactoryColumns(Translation &job, const std::string &dataset, const Json &entry)
{
    const std::map<std::string, const SettingInfo *> roles{
        {"prompt", packsText(job.recipe()) ? &textColumn : &promptColumn},
        {"query", &inputColumn},
        {"response", &responseColumn},
        {"system", &systemColumn},
        {"messages", &messagesColumn},
        {"chosen", &chosenColumn},
        {"rejected", &rejectedColumn}};
    // Luthier reads these spellings without being told.
    const std::multimap<std::string, std::string> known{{"history", "history"},      {"tools", "tools"},
                                                        {"role_tag", "from"},        {"role_tag", "role"},
                                                        {"content_tag", "value"},    {"content_tag", "content"},
                                                        {"user_tag", "human"},       {"user_tag", "user"},
                                                        {"assistant_tag", "gpt"},    {"assistant_tag", "assistant"},
                                                        {"system_tag", "system"},    {"observation_tag", "observation"},
                                                        {"observation_tag", "tool"}, {"function_tag", "function_call"}};
    for (const char *section : {"columns", "tags"}) {
        const Json names = valueOr(entry, section, Json::object());
        for (const auto &[role, given] : names.items()) {
            const std::string text = given.is_null() ? "" : given.get<std::string>();
            const auto [first, last] = known.equal_range(role);
            if (!text.empty() && roles.contains(role))
                job.data.setColumn(*roles.at(role), text);
            else if (!text.empty() && std::none_of(first, last, [&](const auto &each) { return each.second == text; }))
                job.data.refuse(filled("%1.%2.%3", dataset, section, role));
        }
    }
    if (!valueOr(entry, "num_samples", Json()).is_null())
        job.data.refuse(dataset + ".num_samples");
}

void translateFactoryMix(Translation &job)
{
    ForeignConfig &config = job.config;
    if (config.take("mix_strategy").value_or("concat") == "concat")
        return;
    std::vector<std::string> weights = config.takeList("interleave_probs");
    if (weights.empty())
        weights.assign(config.takeList("dataset").size(), "1");
    job.set(dataWeights, listText(weights));
}

void translateFactoryData(Translation &job, const SettingInfo &setting, const std::string &key)
{
    const std::vector<std::string> names = job.config.takeList(key);
    const std::optional<fs::path> path = findRegistry(job.config);
    if (names.empty())
        return;
    if (!path)
        return job.lack(setting,
                        tr("The names %1 stand for entries of dataset_info.json, which is not here. Give the files.",
                           join(names, ", ")));
    const Json registry = readJsonFile(*path);
    const auto most = job.config.take("max_samples");
    interpretJson(*path, [&] {
        for (const std::string &dataset : names) {
            const Json entry = registry.value(dataset, Json::object());
            if (jsonLine(entry).size() > 65536) // it may be named many times
                throw badInput(tr("The entry %1 is far larger than a dataset's.", inQuotes(dataset)), {},
                               tr("Restore it, or download it again."));
            const auto text = [&](const char *field) { return valueOr<std::string>(entry, field, {}); };
            const bool isOnHub = entry.contains("hf_hub_url");
            if (isOnHub || entry.contains("file_name"))
                job.data.add(setting,
                             {.path = isOnHub ? text("hf_hub_url") : (path->parent_path() / text("file_name")).string(),
                              .subset = text("subset"),
                              .split = isOnHub ? valueOr<std::string>(entry, "split", "train") : text("split"),
                              .folder = isOnHub ? text("folder") : "",
                              .slice = most ? filled("[:%1]", replaceAll(*most, "_", "")) : ""});
            else
                job.data.refuse(tr("%1, for which %2 has no file or Hub dataset", inQuotes(dataset), *path));
            translateFactoryColumns(job, dataset, entry);
        }
    });
}

void translateFactoryAdapter(Translation &job)
{
    ForeignConfig &config = job.config;
    const std::string type = config.take("finetuning_type").value_or("lora");
    if (type == "full")
        return job.set(adapterKind, "none");
    if (type != "lora")
        job.refuseMethod(type);
    const double rank = config.takeNumber("lora_rank").value_or(8);
    job.set(loraRank, rank);
    job.carry(loraAlpha, "lora_alpha", 2 * rank);
    job.carry(loraDropout, "lora_dropout");
    job.carryFlag(rsLora, "use_rslora");
    job.carryFlag(dora, "use_dora");
    job.carryWholeModules("additional_target");
    if (const auto targets = config.takeList("lora_target"); !targets.empty() && targets[0] != "all")
        job.set(loraTargets, listText(targets));
    if (const auto bits = config.takeNumber("quantization_bit"))
        job.set(quantize, *bits == 8 ? "int8" : *bits == 4 ? "nf4" : formatNumber(*bits));
}

} // namespace

void translateLlamaFactory(Translation &job)
{
    ForeignConfig &config = job.config;
    const std::string stage = config.take("stage").value_or("sft");
    if (stage != "pt" && stage != "sft" && stage != "dpo")
        job.refuseMethod(stage);
    job.set(method, stage == "pt" ? "pretrain" : stage);
    if (stage == "dpo") {
        job.set(dpoLoss, config.take("pref_loss").value_or("sigmoid"));
        job.carry(dpoBeta, "pref_beta", 0.1);
        job.carry(dpoGamma, "simpo_gamma");
    }
    job.set(modelId, config.take("model_name_or_path").value_or(""));
    job.set(modelRevision, config.take("model_revision").value_or(""));
    job.carryStartingAdapter("adapter_name_or_path");
    translateFactoryAdapter(job);
    translateFactoryData(job, trainData, "dataset");
    translateFactoryData(job, evalData, "eval_dataset");
    translateFactoryMix(job);
    job.carryHeldOut("val_size");
    job.noteTemplate("template");
    if (config.takeFlag("enable_thinking") == false) // its window writes true for any model
        job.set(thinking, "off");
    job.data.refuseKeys(
        {"mask_history", "default_system", "tokenized_path", "add_tokens", "add_special_tokens", "new_special_tokens"});
    if (config.takeFlag("train_on_prompt").value_or(false))
        job.note(tr("LLaMA-Factory also trains on the prompts here; Luthier trains on the replies."));
    job.carry(maxLength, "cutoff_len", 2048);
    if (config.takeFlag("packing").value_or(false) || config.takeFlag("neat_packing").value_or(false))
        job.notePacking();

    // The defaults from here on are those of Transformers' Trainer.
    job.setBatch(config.takeNumber("per_device_train_batch_size").value_or(8)
                 * config.takeNumber("gradient_accumulation_steps").value_or(1));
    const double passes = config.takeNumber("num_train_epochs").value_or(3);
    config.takeNumber("max_steps") > 0 ? job.carry(steps, "max_steps") : job.set(epochs, passes);
    job.setOptimizer(config.take("optim").value_or("adamw"));
    job.carry(learningRate, "learning_rate", 5e-5);
    job.setSchedule(config.take("lr_scheduler_type").value_or("linear"));
    const double warmup = config.takeNumber("warmup_steps").value_or(0);
    warmup > 0 ? job.setWarmup(warmup) : job.carry(warmupRatio, "warmup_ratio");
    job.carry(weightDecay, "weight_decay");
    job.carry(maxGradNorm, "max_grad_norm");
    job.carry(seed, "seed");
    job.carryInterval(saveEvery, "save_steps", 500);
    job.carryInterval(evalEvery, "eval_steps");
    job.carry(keepLast, "save_total_limit");
    if (!config.takeFlag("disable_gradient_checkpointing").value_or(false))
        job.set(checkpointing, "true");
    if (!config.takeFlag("bf16").value_or(false) && !config.has("fp16") && !config.has("pure_bf16"))
        job.set(precision, "fp32");
}

} // namespace luthier
