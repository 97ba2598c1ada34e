#include "core/base/disk.h"
#include "core/import/translation.h"
#include <algorithm>

namespace luthier {
namespace {

using namespace settings;

/// Components have moved between releases, so only their last part counts.
std::string componentOf(ForeignConfig &config, const std::string &prefix)
{
    return split(config.take(prefix + "_component_").value_or(""), ".").back();
}

/// The words of the first line that has `part`. The shipped configs say in comments how they are downloaded and run.
std::vector<std::string> hintWith(const ForeignConfig &config, const std::string &part)
{
    for (const std::string &line : split(config.text(), "\n")) {
        if (const size_t at = line.find(part); at != line.npos)
            return split(trimmed(line.substr(at + part.size())), " ");
    }
    return {};
}

void translateTorchtuneModel(Translation &job)
{
    ForeignConfig &config = job.config;
    std::string folder = config.take("checkpointer.checkpoint_dir").value_or("");
    if (folder.ends_with('/'))
        folder.pop_back();
    const std::vector<std::string> download = hintWith(config, "tune download ");
    if (isThere(config.path().parent_path() / folder / "config.json"))
        job.set(modelId, folder);
    else if (std::ranges::count(download, folder) + std::ranges::count(download, folder + '/') > 0)
        job.set(modelId, download[0]);
    else if (!folder.empty())
        job.lack(modelId, tr("The model is the folder %1, which is not here. Give that folder or its Hub id.", folder));

    const std::string builder = componentOf(config, "model.");
    if (!builder.starts_with("lora_") && !builder.starts_with("qlora_"))
        return job.set(adapterKind, "none");
    if (config.takeFlag("model.quantize_base").value_or(builder.starts_with("qlora_")))
        job.set(quantize, "nf4");
    job.carry(loraRank, "model.lora_rank", 8);
    job.carry(loraAlpha, "model.lora_alpha", 16);
    job.carry(loraDropout, "model.lora_dropout");
    job.carryFlag(dora, "model.use_dora");
    std::vector<std::string> targets = config.takeList("model.lora_attn_modules");
    std::ranges::replace(targets, std::string("output_proj"), std::string("o_proj"));
    if (config.takeFlag("model.apply_lora_to_mlp").value_or(false))
        targets.insert(targets.end(), {"gate_proj", "up_proj", "down_proj"});
    job.set(loraTargets, listText(targets));
    if (config.takeFlag("model.apply_lora_to_output").value_or(false))
        job.note(tr("The head gets no adapter. Set adapter.also_train to head to train it whole."));
}

void translateTorchtuneData(Translation &job)
{
    const std::map<std::string, std::string> sources{{"alpaca_dataset", "tatsu-lab/alpaca"},
                                                     {"alpaca_cleaned_dataset", "yahma/alpaca-cleaned"},
                                                     {"stack_exchange_paired_dataset", "lvwerra/stack-exchange-paired"},
                                                     {"gsm8k_dataset", "openai/gsm8k"}};
    ForeignConfig &config = job.config;
    std::vector<std::string> locations;
    for (const std::string &prefix : config.sectionsOf("dataset")) {
        const std::string builder = componentOf(config, prefix);
        const std::string source =
            config.take(prefix + "source").value_or(sources.contains(builder) ? sources.at(builder) : "");
        if (builder == "text_completion_dataset")
            job.set(method, "pretrain");
        if (const auto files = config.takeList(prefix + "data_files"); !files.empty())
            locations.insert(locations.end(), files.begin(), files.end());
        else if (source.empty())
            job.lack(trainData, tr("It is not known where %1 reads from. Give the data itself.", inQuotes(builder)));
        else
            locations.push_back(
                job.locateData(source, config.take(prefix + "name").value_or(builder == "gsm8k_dataset" ? "main" : ""),
                               config.take(prefix + "split").value_or("")));
        if (config.takeFlag(prefix + "train_on_input").value_or(builder.starts_with("alpaca")))
            job.note(tr("torchtune also trains on this dataset's prompts; Luthier trains on the replies."));
        if (config.takeFlag(prefix + "packed").value_or(false))
            job.notePacking();
    }
    job.setData(trainData, locations);
    job.carry(maxLength, "tokenizer.max_seq_len");
    if (!job.recipe().isGiven(maxLength))
        job.note(tr("torchtune sets no length limit here; data.max_length is %1.", maxLength.defaultText));
    job.carryFlag(shuffle, "shuffle");
}

void translateLoss(Translation &job)
{
    const std::string loss = componentOf(job.config, "loss.");
    if (loss == "DPOLoss") {
        job.set(method, "dpo");
        job.carry(dpoBeta, "loss.beta");
    } else if (loss.starts_with("GRPO")) {
        job.set(method, "grpo");
        job.set(grpoLoss, "grpo");
        job.carry(generations, "grpo_samples");
        job.carry(maxCompletionLength, "max_generated_tokens");
        job.carry(grpoTemperature, "temperature");
        job.carry(grpoIterations, "ppo_epochs");
        job.carry(grpoBeta, "loss.kl_coeff");
        job.carry(grpoEpsilon, "loss.epsilon");
        job.note(tr("torchtune's rewards are code. The reward here is the final number."));
    } else if (!loss.empty() && !contains(loss, "CrossEntropy") && !loss.starts_with("CE")) {
        job.refuseMethod(loss);
    }
}

} // namespace

void translateTorchtune(Translation &job)
{
    ForeignConfig &config = job.config;
    translateLoss(job);
    translateTorchtuneModel(job);
    translateTorchtuneData(job);
    const std::vector<std::string> launch = hintWith(config, "--nproc_per_node ");
    job.setBatch(config.takeNumber("batch_size").value_or(1)
                     * config.takeNumber("gradient_accumulation_steps").value_or(1),
                 launch.empty() ? 1 : parseInteger(launch[0]).value_or(1));

    const double passes = config.takeNumber("epochs").value_or(1);
    if (const auto total = config.takeNumber("num_steps")) {
        job.set(steps, *total);
    } else if (const auto each = config.takeNumber("max_steps_per_epoch")) {
        job.set(steps, passes * *each);
        job.note(tr("It takes all %1 steps, even if an epoch is shorter than max_steps_per_epoch.", passes * *each));
    } else {
        job.set(epochs, passes);
    }
    job.setOptimizer(componentOf(config, "optimizer."));
    job.carry(learningRate, "optimizer.lr", 1e-3);
    job.carry(weightDecay, "optimizer.weight_decay", 0.01);
    const std::string scheduler = componentOf(config, "lr_scheduler.");
    job.setSchedule(scheduler.empty() ? "constant" : contains(scheduler, "cosine") ? "cosine" : scheduler);
    job.carry(warmupSteps, "lr_scheduler.num_warmup_steps");
    job.carry(maxGradNorm, "clip_grad_norm", 0);
    job.carry(seed, "seed");
    if (config.take("dtype") == "fp32")
        job.set(precision, "fp32");
    job.carryFlag(checkpointing, "enable_activation_checkpointing");
    if (config.takeFlag("enable_activation_offloading").value_or(false))
        job.set(offload, "activations");
}

} // namespace luthier
