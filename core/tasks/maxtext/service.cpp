#include "core/tasks/maxtext/service.h"

#include "core/model/lorastart.h"
#include "core/model/safetensors.h"
#include "core/recipe/recipefile.h"
#include "core/recipe/settings.h"
#include "core/runs/checkpoints.h"
#include "core/runs/runwriter.h"
#include "core/tasks/plan/resumption.h"
#include "core/tasks/plan/untrainedtokens.h"
#include "core/tasks/score/rolloutgroup.h"

namespace luthier {

namespace {

using namespace settings;

/// The last stretch that is trained, and where it starts.
std::pair<TokenIds, int64_t> replyOf(const TokenIds &ids, const std::vector<uint8_t> &trained)
{
    const auto first = std::ranges::find(trained, 1);
    const auto end = std::find(first, trained.end(), 0);
    if (std::find(end, trained.end(), 1) != trained.end())
        throw badInput(tr("MaxText's DPO takes one reply, and this pair has several."), {}, tr("Leave such rows out."));
    return {TokenIds(ids.begin() + (first - trained.begin()), ids.begin() + (end - trained.begin())),
            first - trained.begin()};
}

Json describePair(const Example &example)
{
    const auto [chosen, start] = replyOf(example.ids, example.trained);
    const auto [rejected, otherStart] = replyOf(example.rejectedIds, example.rejectedTrained);
    const TokenIds prompt(example.ids.begin(), example.ids.begin() + start);
    if (!std::ranges::equal(prompt, std::span(example.rejectedIds).first(otherStart)))
        throw badInput(tr("MaxText's DPO needs both replies to follow the same tokens."), {},
                       tr("Leave such rows out."));
    return {{"prompt", prompt}, {"chosen", chosen}, {"rejected", rejected}};
}

} // namespace

MaxTextService::MaxTextService(RunFolder run, Slice slice, const Watcher &watcher)
    : m_run(std::move(run))
    , m_slice(std::move(slice))
    , m_watcher(watcher)
    , m_plan(makePlan(readRecipe(m_run.recipeFile()), m_run.status().created, {}, watcher))
    , m_sampler(makeSampler(m_plan))
{
}

std::vector<TensorSpec> MaxTextService::trainedTensors() const
{
    const ModelPlan &model = m_plan.model;
    if (!model.adapter)
        return expectedTensors(model.config);
    std::vector<TensorSpec> specs;
    for (const LinearModule &module : model.adapter->modules) {
        const LoraSpecs lora = loraSpecs(model.config, module, model.adapter->config);
        specs.insert(specs.end(), {lora.a, lora.b});
    }
    return specs;
}

Json MaxTextService::describe() const
{
    const Recipe &recipe = m_plan.recipe;
    const ModelPlan &model = m_plan.model;
    MaxTextRecipe theirs = MaxTextRecipe::of(m_plan, m_slice);
    theirs.require();
    const bool hasBucket = recipe[bucket].starts_with("gs://");
    const std::optional<std::string> chosen = MaxTextRecipe::overrideIn(recipe, "base_output_directory");
    if (m_slice.workers > 1 && !hasBucket && !chosen)
        throw badInput(tr("MaxText's machines must all write to one place."), std::string(bucket.key),
                       tr("Give a gs:// folder."));
    const std::string output =
        chosen.value_or(hasBucket ? recipe[bucket] + "/maxtext" : (m_run.path() / "maxtext/output").string());
    const bool onCpu = m_slice.chipBytes == 0 || MaxTextRecipe::overrideIn(recipe, "hardware") == "cpu";

    std::vector<std::string> &words = theirs.words;
    const auto add = [&](const char *key, const Json &value) {
        words.insert(words.begin(), filled("%1=%2", key, value.dump()));
    };
    add("run_name", "run");
    add("base_output_directory", output);
    add("tokenizer_type", "huggingface");
    const fs::path tokenizer = m_run.path() / "maxtext/tokenizer";
    add("tokenizer_path", tokenizer);
    fs::create_directories(tokenizer);
    model.format->saveTo(tokenizer);
    writeJsonFile(tokenizer / "config.json", configFileOf(model.config, "F32")); // where vLLM looks for it
    if (!model.fromScratch)
        add("load_parameters_path", output + "/start/0/items");
    if (onCpu) {
        add("skip_jax_distributed_system", true);
        add("attention", "dot_product");
        if (model.config.experts())
            add("sparse_matmul", false);
    }
    Json config = configFileOf(model.config, "F32");
    config["head_dim"] = model.config.attentions().at(0)->headSize;
    JsonTable shapes;
    for (const TensorSpec &spec : trainedTensors())
        shapes[spec.name] = spec.shape;
    return {{"method", recipe[method]},
            {"module", theirs.module},
            {"file", theirs.file},
            {"words", words},
            {"model_name", theirs.model.name},
            {"model_words", theirs.model.words()},
            {"config", config},
            {"shapes", shapes},
            {"from_scratch", model.fromScratch},
            {"lora", model.adapter.has_value()},
            {"output", output},
            {"on_cpu", onCpu},
            {"chips", m_slice.chips},
            {"steps", *recipe[steps]},
            {"batch_size", recipe[batchSize]},
            {"eval_rows", m_plan.data.evalRows.size()},
            {"eval_batches", (std::ssize(m_plan.data.evalRows) + recipe[batchSize] - 1) / recipe[batchSize]},
            {"pad", model.config.vocabularySize - 1}, // which is seldom a token at all
            {"stop_ids", model.format->stopIds()},
            {"identity",
             {{"data", m_plan.data.fingerprint()}, {"created", m_plan.created}, {"edition", currentExamplesEdition}}}};
}

std::vector<RowRef> MaxTextService::rowsOfStep(int64_t index)
{
    return m_sampler.batchAfter(index, m_plan.recipe[batchSize]);
}

Json MaxTextService::batch(const std::vector<RowRef> &rows, size_t first, size_t part, size_t parts) const
{
    const size_t share = m_plan.recipe[batchSize] / parts;
    first += share * part;
    Json batch = Json::array();
    for (size_t index = first; index < first + share; ++index) {
        if (index >= rows.size()) { // a short batch is filled up with nothing
            batch.push_back(Json());
            continue;
        }
        const RowRef row = rows[index];
        const Example example = m_plan.data.example(row);
        try {
            batch.push_back(
                readsPairs(m_plan.recipe)
                    ? describePair(example)
                    : Json{{"ids", example.ids}, {"trained", example.trained}, {"starts", example.documentStarts}});
        } catch (const Error &error) {
            throw error.at(m_plan.data.place(row));
        }
    }
    return batch;
}

std::vector<Example> MaxTextService::promptsOfStep(int64_t index)
{
    std::vector<Example> prompts;
    const std::vector<RowRef> rows = rowsOfStep(index);
    while (std::ssize(prompts) < m_plan.recipe[batchSize]) // Tunix needs whole batches, so a short one starts over
        prompts.push_back(m_plan.data.example(rows[prompts.size() % rows.size()]));
    return prompts;
}

Json MaxTextService::score(int64_t index, const std::vector<TokenIds> &replies)
{
    const Recipe &recipe = m_plan.recipe;
    const ChatFormat &format = *m_plan.model.format;
    const Rewards &rewards = m_rewards ? *m_rewards : m_rewards.emplace(recipe);
    if (std::ssize(replies) != recipe[batchSize] * recipe[generations] || std::ranges::count(replies, TokenIds()) > 0)
        throw badInput(tr("MaxText did not draw every reply of step %1.", index + 1), std::string(maxTextOverrides.key),
                       tr("Leave out those that change how it generates."));
    std::vector<RolloutGroup> groups;
    std::vector<Json> completions;
    std::vector<double> totals;
    std::vector<double> advantages;
    for (const Example &prompt : promptsOfStep(index)) {
        RolloutGroup &group = groups.emplace_back();
        const std::span drawn = std::span(replies).subspan(totals.size(), recipe[generations]);
        std::vector<Rewards::Attempt> attempts;
        for (const TokenIds &ids : drawn)
            attempts.push_back({&prompt.question, format.replyText(ids), format.opensThought(prompt.ids)});
        for (const Rewards::Score &score : rewards.score(attempts))
            group.push_back(Rollout::of(format, drawn[group.size()], score));
        setAdvantages(group, recipe[scaleRewards]);
        for (const Rollout &rollout : group) {
            totals.push_back(rollout.score.total);
            advantages.push_back(rollout.advantage);
        }
        completions.push_back(describeRollouts(prompt, group));
    }
    writeCompletions(m_run, index + 1, completions);
    m_scored = {{"advantages", advantages}, {"figures", withMetrics({}, figuresOf(groups))}};
    return totals;
}

fs::path MaxTextService::startingWeights() const
{
    HubClient hub(m_watcher);
    const ModelLocation &model = m_plan.model.location;
    fs::path base = locateModel(model.id, model.revision, ModelParts::Weights, hub).base;
    const std::vector<int64_t> tokens =
        m_plan.model.adapter ? untrainedTokens(m_plan, ModelFiles(base)) : std::vector<int64_t>();
    if (!tokens.empty())
        throw badInput(tr("The model has never learnt the tokens %1, and MaxText's LoRA cannot reach them.",
                          spellTokens(m_plan, tokens)),
                       std::string(modelId.key), tr("Start from the instruct model, or set adapter.kind to none."));
    return base;
}

void MaxTextService::drawLoraA(const std::string &tensor, const fs::path &file) const
{
    const auto &adapter = *m_plan.model.adapter;
    for (const LinearModule &module : adapter.modules) {
        if (loraSpecs(m_plan.model.config, module, adapter.config).a.name != tensor)
            continue;
        const auto values = startingLoraA(module, adapter.config.rank, adapterRandom(m_plan.recipe[seed]));
        File(file, File::Mode::Replace)
            .write({reinterpret_cast<const char *>(values.data()), values.size() * sizeof(float)});
    }
}

void MaxTextService::adopt(int64_t step, const fs::path &file) const
{
    const ModelPlan &model = m_plan.model;
    const SafetensorsFile stored(file);
    for (const TensorSpec &spec : trainedTensors()) {
        const auto found = stored.tensors().find(spec.name);
        checkTensor(found == stored.tensors().end() ? nullptr : &found->second, spec, file);
    }
    if (!findDamage(m_run.checkpoint(step)))
        return;
    writeCheckpoint(m_run, step, [&](const fs::path &folder) {
        File(file, File::Mode::Append).sync();
        fs::rename(file, folder / (model.adapter ? adapterWeightFile : singleWeightFile));
        if (model.adapter) {
            writeAdapterConfig(folder, model.adapter->config, model.config, model.adapter->modules);
            TrainerState state = startingState(m_plan, m_run, m_watcher); // by which a replaced base is noticed
            state.step = step;
            state.save(folder);
        } else {
            writeJsonFile(folder / "config.json", configFileOf(model.config, "F32"));
        }
        model.format->saveTo(folder);
    });
}

Json MaxTextService::answer(const Json &question)
{
    const std::string what = question.at("ask");
    if (what == "plan")
        return describe();
    if (what == "train")
        return batch(rowsOfStep(question.at("index")), 0, question.at("part"), question.at("parts"));
    if (what == "eval")
        return batch(m_plan.data.evalRows, question.at("index").get<size_t>() * m_plan.recipe[batchSize],
                     question.at("part"), question.at("parts"));
    if (what == "prompts") {
        Json prompts = Json::array();
        for (const Example &prompt : promptsOfStep(question.at("index")))
            prompts.push_back(prompt.ids);
        return prompts;
    }
    if (what == "score")
        return score(question.at("index"), question.at("replies"));
    if (what == "scored")
        return m_scored;
    if (what == "weights")
        return startingWeights();
    const fs::path file = question.at("file").get<std::string>();
    if (what == "draw")
        drawLoraA(question.at("tensor"), file);
    else
        adopt(question.at("step"), file);
    return {};
}

} // namespace luthier
