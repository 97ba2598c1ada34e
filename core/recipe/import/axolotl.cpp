#include "core/recipe/import/translation.h"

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
    job.carryWholeModules("lora_modules_to_save");
    job.carryStartingAdapter("lora_model_dir");
    const std::vector<std::string> targets = config.takeList("lora_target_modules");
    if (!config.takeFlag("lora_target_linear").value_or(false) && !targets.empty())
        job.set(loraTargets, listText(targets));
    if (const std::vector<std::string> stacks = config.takeList("lora_target_parameters"); !stacks.empty()) {
        job.set(adaptExperts, "true");
        if (stacks.size() != 2)
            job.note(tr("Both of the experts' matrices are adapted, and no other parameter."));
    }
}

/// A format that only names the fields adds no words to them.
void requireBareFormat(Translation &job, const std::string &key)
{
    std::string format = job.config.take(key).value_or("");
    for (const char *field : {"{instruction}", "{input}", "{system}", "{prompt}", "{chosen}", "{rejected}"})
        format = replaceAll(format, field, "");
    if (!trimmed(format).empty())
        job.data.refuse(key);
}

void translateAxolotlFields(Translation &job, const std::string &prefix)
{
    ForeignData &data = job.data;
    for (const auto &[field, column] : {std::pair{"field_messages", &messagesColumn},
                                        {"field_chosen", &chosenColumn},
                                        {"field_rejected", &rejectedColumn},
                                        {"field_system", &systemColumn},
                                        {"field", &textColumn},
                                        {"text_column", &textColumn},
                                        {"type.field_instruction", &promptColumn},
                                        {"type.field_prompt", &promptColumn},
                                        {"type.field_input", &inputColumn},
                                        {"type.field_output", &responseColumn},
                                        {"type.field_system", &systemColumn},
                                        {"type.field_chosen", &chosenColumn},
                                        {"type.field_rejected", &rejectedColumn}})
        data.carryColumn(*column, prefix + field);
    for (const char *key :
         {"format", "no_input_format", "system_format", "prompt_format", "chosen_format", "rejected_format"})
        requireBareFormat(job, prefix + "type." + key);

    // Luthier reads these spellings without being told.
    for (const char *key : {"message_field_role", "message_property_mappings.role"})
        data.requireOneOf(prefix + key, {"role", "from"});
    for (const char *key : {"message_field_content", "message_property_mappings.content"})
        data.requireOneOf(prefix + key, {"content", "value"});
    data.requireOneOf(prefix + "roles.user", {"user", "human"});
    data.requireOneOf(prefix + "roles.assistant", {"assistant", "gpt"});
    data.requireOneOf(prefix + "roles.system", {"system"});
    data.requireOneOf(prefix + "roles.tool", {"tool"});
    data.requireOneOf(prefix + "roles_to_train", {"assistant", "gpt"});
    data.requireOneOf(prefix + "message_field_training", {"weight", "train"});
    data.requireOneOf(prefix + "field_tools", {"tools"});
    data.requireOneOf(prefix + "field_thinking", {"reasoning_content", "reasoning", "thinking"});
    data.requireOneOf(prefix + "train_on_eos", {"turn"});
}

void translateAxolotlData(Translation &job, const SettingInfo &setting, const std::string &key)
{
    ForeignConfig &config = job.config;
    if (const auto path = config.take(key))
        return job.data.add(setting, {*path});
    for (const std::string &prefix : config.sectionsOf(key)) {
        const auto text = [&](const char *field) { return config.take(prefix + field).value_or(""); };
        job.data.add(setting, {.path = text("path"),
                               .subset = text("name"),
                               .split = text("split"),
                               .revision = text("revision"),
                               .files = config.takeList(prefix + "data_files"),
                               .slice = text("skip").empty() ? "" : filled("[%1:]", text("skip"))});
        translateAxolotlFields(job, prefix);
        job.noteTemplate(prefix + "chat_template");
        if (const std::string type = text("type");
            !type.empty() && !type.starts_with("chat_template") && type != "completion" && type != "pretrain")
            job.note(tr("The rows of %1 go through the model's chat template, not axolotl's %2 prompt.", text("path"),
                        type));
        job.data.refuseRest(prefix, {"ds_type", "trust_remote_code", "preprocess_shards", "template_thinking_key"});
    }
}

void translateAxolotlRows(Translation &job)
{
    ForeignConfig &config = job.config;
    job.noteTemplate("chat_template");
    job.carryTemplateVariables("chat_template_kwargs");
    job.data.refuseKeys({"chat_template_jinja", "default_system_message", "tokens", "added_tokens_overrides",
                         "dataset_exact_deduplication", "dataset_shard_num"});
    job.data.refuseRest("special_tokens.", {"pad_token"});
    job.carry(maxLength, "sequence_len", 512);
    if (config.take("excess_length_strategy") != "truncate" && !packsText(job.recipe()))
        job.set(longRows, "skip");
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
    job.carryHeldOut("val_set_size");
    translateAxolotlRows(job);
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
    job.carryInterval(saveEvery, "save_steps");
    job.carryInterval(evalEvery, "eval_steps");
    job.carry(keepLast, "save_total_limit");
    if (asciiLower(config.take("gradient_checkpointing").value_or("false")) != "false")
        job.set(checkpointing, "true");
    if (asciiLower(config.take("bf16").value_or("auto")) == "false" && !config.has("fp16"))
        job.set(precision, "fp32");
}

} // namespace luthier
