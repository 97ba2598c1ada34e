#include "core/tasks/maxtext/translation.h"

#include "core/base/strings.h"
#include "core/model/layout.h"
#include "core/model/memoryaccount.h"
#include "core/recipe/cadence.h"
#include "core/recipe/settings.h"
#include "core/tasks/maxtext/samplershare.h"

#include <cmath>
#include <map>
#include <numeric>
#include <regex>
#include <set>

namespace luthier {

namespace {

using namespace settings;

/// The TPU's attention works in blocks.
int64_t padded(int64_t length)
{
    const int64_t block = length > 512 ? 512 : 128;
    return (length + block - 1) / block * block;
}

class Translator
{
public:
    Translator(const Plan &plan, const Slice &slice, MaxTextRecipe &result)
        : m_plan(plan)
        , m_recipe(plan.recipe)
        , m_slice(slice)
        , m_result(result)
    {
    }

    void translate()
    {
        refuseWhatItLacks();
        if (m_plan.data.hasImages() || m_recipe[adaptVision])
            refuse(trainData.key, tr("Luthier gives MaxText no images. Train on a GPU or a CPU."));
        addCommon();
        drawsReplies(m_recipe) ? addGrpo() : addLoop();
        if (m_plan.model.adapter)
            addLora(m_plan.model.adapter->config, m_plan.model.adapter->modules);
        if (readsPairs(m_recipe)) {
            add("dpo.dpo_beta", m_recipe[dpoBeta]);
            add("dpo.max_prompt_length", maxTextRowLength(m_recipe) / 2);
        }
        addOverrides();
    }

private:
    void add(const char *key, const Json &value) { m_result.words.push_back(filled("%1=%2", key, value.dump())); }
    void refuse(std::string_view key, const Message &text) { m_result.problems.push_back(tr("%1: %2", key, text)); }

    const char *computedIn() const { return maxTextPrecision(m_recipe) == Precision::Fp32 ? "float32" : "bfloat16"; }

    /// The first that is allowed is the nearest.
    void allow(std::string_view key, const std::vector<std::string> &allowed)
    {
        const SettingInfo &setting = *findSetting(key);
        const std::string text = m_recipe.text(setting);
        const auto equals = [&](const std::string &one) {
            return one == text || (parseNumber(one) && parseNumber(one) == parseNumber(text));
        };
        if (m_recipe.applies(setting) && std::ranges::none_of(allowed, equals))
            refuse(key, tr("MaxText cannot do %1 here. %2", inQuotes(text),
                           allowed[0].empty() ? tr("Leave it out.") : tr("The nearest is %1.", allowed[0])));
    }

    void refuseWhatItLacks()
    {
        allow("method", {"sft", "pretrain", "dpo", "grpo"}); // below, their rows tell them apart
        if (!m_result.model.obstacle.empty())
            refuse(modelId.key, m_result.model.obstacle);
        if (m_plan.judge)
            refuse(rewardJudge.key, tr("On a TPU, the judge must be a service."));
        if (m_plan.model.location.adapter && !m_plan.model.fromScratch)
            refuse(modelId.key, tr("MaxText cannot start from an adapter. Export it merged, and start from that."));
        if (!m_recipe[steps])
            refuse(steps.key, tr("MaxText must know it beforehand, and not all of the data has been read. Set it."));
        for (const char *key :
             {"model.quantize", "adapter.also_train", "train.early_stopping", "train.offload", "train.score"})
            allow(key, {"none"});
        allow("adapter.dora", {"false"});
        if (m_recipe.text(saveEvery) != "auto") // which here is a fixed period
            allow("train.keep_best", {"false"});
        for (const char *key : {"adapter.dropout", "train.balance_loss"})
            allow(key, {"0"});
        allow("model.precision", {"bf16", "fp32", "auto"});
        allow("train.optimizer", {"adamw"});
        allow("train.processes", {"1"});
        allow("train.sample_prompts", {""});
        allow("dpo.loss", {"sigmoid"});
        if (!imitates(m_recipe)) {
            allow("adapter.kind", {"none"});
            allow("model.from_scratch", {"no"});
        }
    }

    void refuseUnevenBatch(int64_t rowsEach)
    {
        const int64_t unit = m_slice.chips / std::gcd(m_slice.chips, rowsEach);
        if (const int64_t batch = m_recipe[batchSize]; batch % unit != 0)
            refuse(batchSize.key, tr("Each of the %1 chips needs the same number of rows. The nearest is %2.",
                                     m_slice.chips, std::max<int64_t>(1, (batch + unit / 2) / unit) * unit));
    }

    void addCommon()
    {
        const auto count = static_cast<double>(m_recipe[steps].value_or(1));
        add("max_target_length", maxTextRowLength(m_recipe));
        add("weight_dtype", "float32");
        add("dtype", computedIn());
        if (maxTextPrecision(m_recipe) == Precision::Fp32)
            add("matmul_precision", "highest");
        add("learning_rate", m_recipe[learningRate].value_or(0));
        // It rounds a share of the steps down.
        const double warmup =
            m_recipe[warmupSteps] == 0 ? 0 : std::min(1.0, (static_cast<double>(m_recipe[warmupSteps]) + 0.25) / count);
        add("warmup_steps_fraction", warmup);
        if (!drawsReplies(m_recipe))
            add("learning_rate_final_fraction", m_recipe[schedule] == "constant" ? 1.0 : 0.0);
        if (m_recipe[schedule] == "linear") {
            add("lr_schedule_type", "wsd");
            add("wsd_decay_steps_fraction", 1 - warmup);
        }
        add("adam_b2", 0.999);
        add("adam_weight_decay", m_recipe[weightDecay]);
        add("gradient_clipping_threshold", m_recipe[maxGradNorm]);
        const int64_t period = saveIntervalWithoutClock(m_recipe);
        add("checkpoint_period", period > 0 ? period : m_recipe[steps].value_or(1) + 1);
        if (const auto kept = lastCheckpointsKept(m_recipe))
            add("max_num_checkpoints_to_keep", *kept);
        add("sharding_tolerance", 1); // it would refuse an adapter, of which each chip has much whole
        add("log_config", false);
        if (m_slice.chipBytes == 0)
            add("hardware", "cpu");
    }

    void addLoop()
    {
        const bool isNative = !readsPairs(m_recipe) && !m_plan.model.adapter;
        m_result.module = isNative               ? "pre_train.train"
                          : readsPairs(m_recipe) ? "post_train.dpo.train_dpo"
                                                 : "post_train.sft.train_sft";
        m_result.file = isNative ? "base.yml" : readsPairs(m_recipe) ? "post_train/dpo.yml" : "post_train/sft.yml";
        const int64_t batch = m_recipe[batchSize];
        refuseUnevenBatch(1);
        const int64_t count = m_recipe[steps].value_or(1);
        add("steps", count);
        add("per_device_batch_size", batch / m_slice.chips);
        add("adamw_mask", Json::array({"norm", "bias"}));
        add("init_weights_seed", m_recipe[seed] % INT32_MAX);
        add("enable_dropout", false);
        add("save_checkpoint_on_start", false);
        const int64_t wanted = evalInterval(m_recipe, m_plan.data.evalRows.size());
        const int64_t interval = wanted > 0 ? std::min(wanted, count) : count;
        add("eval_interval", m_plan.data.evalRows.empty() ? -1 : interval);
        if (!m_plan.data.evalRows.empty())
            add("eval_steps", (std::ssize(m_plan.data.evalRows) + batch - 1) / batch + 1);
        if (isNative) {
            add("eval_start_step", interval - 1);
            add("dataset_type", "synthetic"); // a kind that has no files to check; the driver feeds it
        }
    }

    void addLora(const AdapterConfig &adapter, const std::vector<LinearModule> &modules)
    {
        static const std::map<std::string, std::string> theirs{
            {"q_proj", "query"},   {"k_proj", "key"},   {"v_proj", "value"}, {"o_proj", "out"},
            {"gate_proj", "wi_0"}, {"up_proj", "wi_1"}, {"down_proj", "wo"}};
        std::set<std::string> names;
        for (const LinearModule &module : modules) {
            if (const auto found = theirs.find(split(module.name, ".").back()); found != theirs.end())
                names.insert(found->second);
        }
        if (!adapter.targetParameters.empty())
            refuse("adapter.experts", tr("MaxText's LoRA does not adapt experts. Set this to false."));
        else if (names.size() * m_plan.model.config.layers.size() != modules.size())
            refuse("adapter.targets", tr("MaxText adapts the same modules in every layer. The nearest is all-linear."));
        add("lora.enable_lora", true);
        add("lora.lora_rank", adapter.rank);
        add("lora.lora_alpha", adapter.scale() * static_cast<double>(adapter.rank));
        add("lora.lora_module_path", filled("decoder/.*/(%1)", join(names, "|")));
    }

    void addGrpo()
    {
        m_result.module = "post_train.rl.train_rl";
        m_result.file = "post_train/rl.yml";
        if (m_slice.workers > 1)
            refuse("method",
                   tr("MaxText's GRPO needs a single machine, or else Pathways. The nearest is a v5litepod-8."));
        // Under vLLM it leaves out Gemma 2's cap on attention, and lays out the others' layers in ways of their own.
        if (m_result.model.settings.contains("sliding_window_size") || m_result.model.settings.contains("num_experts"))
            refuse(modelId.key,
                   tr("GRPO through MaxText takes Llama, Qwen2.5 and Qwen3. The nearest is Qwen/Qwen3-4B."));
        refuseUnevenBatch(m_recipe[generations]);
        allow("grpo.loss", {"dapo", "grpo"});

        allow("grpo.iterations", {"1"});
        allow("grpo.epsilon_high", {""});
        allow("train.schedule", {"cosine"});
        allow("train.weight_decay", {"0"});
        allow("data.eval", {"none"});
        if (m_recipe[grpoBeta] > 0)
            allow("grpo.kl_correction", {"false"});
        add("batch_size", m_recipe[batchSize]);
        add("num_batches", m_recipe[steps].value_or(1));
        add("num_test_batches", 0);
        add("rollout_micro_batch_size", m_recipe[batchSize]);
        add("chips_per_vm", m_slice.chips);
        add("use_pathways", false);
        add("max_prefill_predict_length", *m_recipe[maxLength]);
        add("rl.num_generations", m_recipe[generations]);
        add("rl.grpo_beta", m_recipe[grpoBeta]);
        add("rl.grpo_epsilon", m_recipe[grpoEpsilon]);
        add("rl.loss_agg_mode", m_recipe[grpoLoss] == "dapo" ? "token-mean" : "sequence-mean-token-mean");
        add("decode_sampling_temperature", m_recipe[grpoTemperature]);
        add("decode_sampling_top_k", -1);
        add("data_shuffle_seed", m_recipe[seed] % INT32_MAX);
        addSampler();
    }

    /// vLLM runs MaxText's own model. Its other way, a model of its own, knows only some sizes of some families.
    void addSampler()
    {
        Json model = m_result.model.settings;
        model["dtype"] = model["weight_dtype"] = computedIn();
        model["log_config"] = false;
        add("vllm_hf_overrides", {{"architectures", Json::array({"MaxTextForCausalLM"})}});
        add("vllm_additional_config", {{"maxtext_config", model}});
        const SamplerShare share = SamplerShare::of(m_plan, m_slice);
        add("rollout_tensor_parallelism", share.ways);
        if (m_slice.chipBytes == 0)
            return;
        // It fills the chip up to this with its cache, when the trainer has no more there than two sets of weights.
        const double trainer =
            2 * MemoryEstimate::ofTrained(static_cast<double>(parameterCount(m_plan.model.config))).weights
            / static_cast<double>(m_slice.chips);
        const double used = (trainer + share.weights + share.cache + 1e9) / static_cast<double>(m_slice.chipBytes);
        add("hbm_utilization_vllm", std::min(0.95, std::ceil(100 * used) / 100));
    }

    void addOverrides()
    {
        static const std::regex shape(R"([a-z][\w.]*)");
        static const std::regex owned(
            "steps|per_device_batch_size|gradient_accumulation_steps|max_target_length|run_name|model_name|scan_layers|"
            "load_parameters_path|lora\\..*|dataset_type|hf_.*|num_batches|batch_size|rollout_micro_batch_size|"
            "rl\\.(num_generations|num_iterations|use_agentic_rollout)|reward_functions.*");
        for (const std::string &word : m_recipe[maxTextOverrides]) {
            const std::string key = word.substr(0, std::min<size_t>(word.find('='), 100));
            if (!contains(word, "=") || !std::regex_match(key, shape))
                refuse(maxTextOverrides.key, tr("%1 is not of the form key=value.", inQuotes(key)));
            else if (std::regex_match(key, owned))
                refuse(maxTextOverrides.key, tr("%1 comes from the recipe or your sign-in. Change it there.", key));
            std::erase_if(m_result.words, [&](const std::string &ours) { return ours.starts_with(key + '='); });
            m_result.words.push_back(word);
        }
    }

    const Plan &m_plan;
    const Recipe &m_recipe;
    const Slice &m_slice;
    MaxTextRecipe &m_result;
};

} // namespace

Precision maxTextPrecision(const Recipe &recipe)
{
    return recipe[precision] == "fp32" ? Precision::Fp32 : Precision::Bf16;
}

int64_t maxTextRowLength(const Recipe &recipe)
{
    // A prompt and a reply each get a place of their own, which either may fill.
    return drawsReplies(recipe) ? *recipe[maxLength] + recipe[maxCompletionLength]
                                : padded(*recipe[maxLength]) * (readsPairs(recipe) ? 2 : 1);
}

MaxTextRecipe MaxTextRecipe::of(const Plan &plan, const Slice &slice)
{
    MaxTextRecipe result{MaxTextModel::of(plan.model.config)};
    result.words = result.model.words();
    Translator(plan, slice, result).translate();
    result.module.insert(0, "maxtext.trainers.");
    return result;
}

std::optional<std::string> MaxTextRecipe::overrideIn(const Recipe &recipe, const std::string &key)
{
    std::optional<std::string> value;
    for (const std::string &word : recipe[maxTextOverrides]) {
        if (word.starts_with(key + '='))
            value = std::regex_replace(word.substr(key.size() + 1, 2000), std::regex("^[\"']|[\"']$"), "");
    }
    return value;
}

void MaxTextRecipe::require() const
{
    if (!problems.empty())
        throw badInput(join(problems, "\n"), {}, {});
}

std::string MaxTextRecipe::describe() const
{
    return filled("%1 %2\n%3", module, file, join(words, "\n"));
}

} // namespace luthier
