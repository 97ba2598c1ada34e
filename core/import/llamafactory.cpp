#include "core/base/disk.h"
#include "core/base/json.h"
#include "core/base/system.h"
#include "core/import/translation.h"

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
    std::vector<std::string> locations;
    interpretJson(*path, [&] {
        for (const std::string &dataset : names) {
            const Json entry = registry.value(dataset, Json::object());
            if (jsonLine(entry).size() > 65536) // it may be named many times
                throw badInput(tr("The entry %1 is far larger than a dataset's.", inQuotes(dataset)), {},
                               tr("Restore it, or download it again."));
            const auto text = [&](const char *field) { return valueOr<std::string>(entry, field, {}); };
            if (entry.contains("hf_hub_url"))
                locations.push_back(job.locateData(text("hf_hub_url"), text("subset"), text("split")));
            else if (entry.contains("file_name"))
                locations.push_back(path->parent_path() / text("file_name"));
            else
                job.lack(setting, tr("%1 has no file or Hub dataset for %2.", *path, inQuotes(dataset)));
            const Json columns = entry.value("columns", Json::object());
            for (const auto &[role, column] :
                 {std::pair{"prompt", isPretraining(job.recipe()) ? &textColumn : &promptColumn},
                  {"query", &inputColumn},
                  {"response", &responseColumn},
                  {"system", &systemColumn},
                  {"messages", &messagesColumn},
                  {"chosen", &chosenColumn},
                  {"rejected", &rejectedColumn}}) {
                if (columns.contains(role))
                    job.set(*column, columns[role].get<std::string>());
            }
        }
    });
    job.setData(setting, locations);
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
    translateFactoryAdapter(job);
    translateFactoryData(job, trainData, "dataset");
    translateFactoryData(job, evalData, "eval_dataset");
    if (const auto share = config.takeNumber("val_size"); share > 0)
        job.set(evalData, *share);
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
    job.carry(saveEvery, "save_steps", 500);
    job.carry(evalEvery, "eval_steps");
    job.carry(keepLast, "save_total_limit");
    if (!config.takeFlag("disable_gradient_checkpointing").value_or(false))
        job.set(checkpointing, "true");
    if (!config.takeFlag("bf16").value_or(false) && !config.has("fp16") && !config.has("pure_bf16"))
        job.set(precision, "fp32");
}

} // namespace luthier
