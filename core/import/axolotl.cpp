#include "core/import/translation.h"

namespace luthier {
namespace {

using namespace settings;

void translateMethod(Translation &job)
{
    ForeignConfig &config = job.config;
    const std::string kind = config.take("rl").value_or("");
    if (kind == "grpo") {
        job.set(method, kind);
        job.carry(generations, "trl.num_generations");
        job.carry(maxCompletionLength, "trl.max_completion_length");
        job.carry(grpoBeta, "trl.beta");
        job.note(
            tr("axolotl's rewards are code. The reward here is the final number; reward.program can run your own."));
    } else if (kind == "dpo" || dpoLoss.isWord(kind)) {
        job.set(method, "dpo");
        job.set(dpoLoss, kind == "dpo" ? "sigmoid" : kind);
        job.carry(dpoBeta, kind == "orpo" ? "orpo_alpha" : "rl_beta");
    } else if (!kind.empty()) {
        job.refuseMethod(kind);
    } else if (config.has("pretraining_dataset") || config.peek("datasets.0.type") == "completion") {
        job.set(method, "pretrain");
    }
}

void translateAxolotlAdapter(Translation &job)
{
    ForeignConfig &config = job.config;
    const std::string adapter = config.take("adapter").value_or("");
    if (adapter.empty())
        return job.set(adapterKind, "none");
    if (config.takeFlag("load_in_8bit").value_or(false))
        job.set(quantize, "int8");
    if (config.takeFlag("load_in_4bit").value_or(false) || adapter == "qlora")
        job.set(quantize, "nf4");
    job.carry(loraRank, "lora_r");
    job.carry(loraAlpha, "lora_alpha");
    job.carry(loraDropout, "lora_dropout");
    job.carryFlag(rsLora, "peft_use_rslora");
    job.carryFlag(dora, "peft_use_dora");
    const std::vector<std::string> targets = config.takeList("lora_target_modules");
    if (!config.takeFlag("lora_target_linear").value_or(false) && !targets.empty())
        job.set(loraTargets, listText(targets));
}

void translateAxolotlData(Translation &job, const SettingInfo &setting, const std::string &key)
{
    ForeignConfig &config = job.config;
    std::vector<std::string> locations;
    for (const std::string &prefix : config.sectionsOf(key)) {
        const std::string source = config.take(prefix + "path").value_or("");
        if (source.empty())
            continue;
        locations.push_back(job.locateData(source, config.take(prefix + "name").value_or(""),
                                           config.take(prefix + "split").value_or("")));
        for (const auto &[field, column] : {std::pair{"field_messages", &messagesColumn},
                                            {"field_chosen", &chosenColumn},
                                            {"field_rejected", &rejectedColumn}}) {
            if (const auto given = config.take(prefix + field))
                job.set(*column, *given);
        }
        if (const auto type = config.take(prefix + "type");
            type && !type->starts_with("chat_template") && type != "completion")
            job.note(
                tr("The rows of %1 go through the model's chat template, not axolotl's %2 prompt.", source, *type));
    }
    job.setData(setting, locations);
}

} // namespace

void translateAxolotl(Translation &job)
{
    ForeignConfig &config = job.config;
    translateMethod(job);
    job.set(modelId, config.take("base_model").value_or(""));
    job.set(modelRevision, config.take("revision_of_model").value_or(""));
    translateAxolotlAdapter(job);
    translateAxolotlData(job, trainData, config.has("datasets") ? "datasets" : "pretraining_dataset");
    translateAxolotlData(job, evalData, "test_datasets");
    if (const auto share = config.takeNumber("val_set_size"); share > 0)
        job.set(evalData, *share);
    job.carry(maxLength, "sequence_len", 512);
    if (config.takeFlag("sample_packing").value_or(false))
        job.notePacking();
    if (config.takeFlag("train_on_inputs").value_or(false))
        job.note(tr("axolotl also trains on the prompts here; Luthier trains on the replies."));

    const double accumulated = config.takeNumber("micro_batch_size").value_or(1)
                               * config.takeNumber("gradient_accumulation_steps").value_or(1);
    job.setBatch(config.takeNumber("batch_size").value_or(accumulated));
    const double passes = config.takeNumber("num_epochs").value_or(1);
    config.has("max_steps") ? job.carry(steps, "max_steps") : job.set(epochs, passes);
    job.setOptimizer(config.take("optimizer").value_or("adamw"));
    job.carry(learningRate, "learning_rate");
    job.setSchedule(config.take("lr_scheduler").value_or("cosine"));
    if (!config.has("warmup_steps") && !config.has("warmup_ratio"))
        job.note(tr("The warm-up is 3% of the steps, without axolotl's limit of 100."));
    config.has("warmup_steps") ? job.carry(warmupSteps, "warmup_steps") : job.carry(warmupRatio, "warmup_ratio", 0.03);
    job.carry(weightDecay, "weight_decay");
    job.carry(maxGradNorm, "max_grad_norm");
    job.carry(seed, "seed");
    job.carry(saveEvery, "save_steps");
    job.carry(evalEvery, "eval_steps");
    job.carry(keepLast, "save_total_limit");
    if (asciiLower(config.take("gradient_checkpointing").value_or("false")) != "false")
        job.set(checkpointing, "true");
    if (asciiLower(config.take("bf16").value_or("auto")) == "false" && !config.has("fp16"))
        job.set(precision, "fp32");
}

} // namespace luthier
