#include "core/model/layout.h"
#include "core/model/loratargets.h"
#include "core/recipe/recipefile.h"
#include "core/tasks/maxtext/model.h"
#include "core/tasks/predict/memory.h"
#include "tests/support/sandbox.h"

#include <set>

using namespace luthier;
using namespace luthier::test;

class PredictionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gptOssFitsIn14GibOr18WithItsExperts();
    void aQloraOfQwen35FitsIn24Gib();
    void frozenPerLayerEmbeddingsTakeNoRoom();
    void onlyASmallModelGetsLongPartsOnACpu();
    void maxTextTakesOnlyTheFamiliesThatItKnows();
};

namespace {

constexpr double gibibyte = 1 << 30;

/// Of a step on rows of 1,024 tokens with recomputation, at the default rank.
MemoryEstimate memoryOf(const ModelConfig &config, const char *assignment, bool onGpu = true)
{
    const Sandbox box;
    box.addTrainingJob();
    Plan plan = makePlan(readRecipe(box / "recipe.yaml"), 0, {}, {});
    Recipe recipe;
    for (const char *given : {"train.checkpointing=true", "train.micro_batch_tokens=1024", assignment})
        applyOverride(recipe, given);
    plan.model.config = config;
    plan.model.adapter->modules = allLinearModules(config);
    if (recipe[settings::adaptExperts])
        std::ranges::move(expertStacks(config), std::back_inserter(plan.model.adapter->modules));
    Machine machine{.cores = 8};
    if (onGpu)
        machine.gpu.emplace().capability = 89;
    Workload workload;
    workload.steps = {WorkBatch(8, {0, {1024}, 1024})};
    return estimateMemory(plan, recipe, workload, Target::of(recipe, machine, 1, {}));
}

} // namespace

void PredictionsTest::gptOssFitsIn14GibOr18WithItsExperts()
{
    const ModelConfig config = parseModelConfig(Json::parse(R"({"model_type": "gpt_oss", "num_hidden_layers": 24,
        "num_local_experts": 32, "dtype": "bfloat16", "quantization_config": {"quant_method": "mxfp4"}})"));
    QCOMPARE(parameterCount(config), 20'914'757'184);
    const MemoryEstimate plain = memoryOf(config, "adapter.experts=false");
    QCOMPARE_GT(plain.weights, 12.6e9); // its files, less the embeddings
    QCOMPARE_LT(plain.total(), 14 * gibibyte);
    const double withExperts = memoryOf(config, "adapter.experts=true").total();
    QCOMPARE_GT(withExperts, plain.total() + 2 * gibibyte);
    QCOMPARE_LT(withExperts, 18 * gibibyte);
}

void PredictionsTest::aQloraOfQwen35FitsIn24Gib()
{
    const ModelConfig config = parseModelConfig(Json::parse(R"({"model_type": "qwen3_5", "text_config": {
        "dtype": "bfloat16", "hidden_size": 5120, "intermediate_size": 17408, "num_hidden_layers": 64,
        "num_attention_heads": 24, "linear_num_value_heads": 48}})"));
    QCOMPARE(parameterCount(config), 26'895'998'464);
    const MemoryEstimate memory = memoryOf(config, "model.quantize=nf4");
    QCOMPARE_GT(memory.weights, 15 * gibibyte);
    QCOMPARE_LT(memory.total(), 24 * gibibyte);
}

void PredictionsTest::frozenPerLayerEmbeddingsTakeNoRoom()
{
    const auto weightsWith = [](int64_t rows, const char *assignment, bool onGpu) {
        const Json file{{"model_type", "gemma4_text"}, {"dtype", "bfloat16"}, {"vocab_size_per_layer_input", rows}};
        return memoryOf(parseModelConfig(file), assignment, onGpu).weights;
    };
    const auto bytesEachValue = [&](const char *assignment, bool onGpu) {
        return (weightsWith(300'001, assignment, onGpu) - weightsWith(300'000, assignment, onGpu)) / (30 * 256);
    };
    QCOMPARE(bytesEachValue("model.quantize=nf4", true), 0);
    QCOMPARE(bytesEachValue("train.matrix_route=blas", false), 0);
}

void PredictionsTest::onlyASmallModelGetsLongPartsOnACpu()
{
    const auto tokensAtATime = [](int64_t hidden, double spareBytes, bool hasImages = false) {
        Recipe recipe;
        applyOverride(recipe, "model.precision=bf16");
        const ModelConfig config = parseModelConfig({{"model_type", "llama"},
                                                     {"hidden_size", hidden},
                                                     {"intermediate_size", 3 * hidden},
                                                     {"num_attention_heads", 8},
                                                     {"num_hidden_layers", 24}});
        const ComputePlan compute = ComputePlan::of(recipe, Target::of(recipe, Machine{.cores = 2}, 1, {}));
        return microBatchOf(recipe, config, hasImages, compute, spareBytes);
    };
    QCOMPARE(tokensAtATime(512, 64 * gibibyte), 960);
    QCOMPARE(tokensAtATime(2048, 64 * gibibyte), 512);
    QCOMPARE(tokensAtATime(512, gibibyte / 4), 512);
    QCOMPARE(tokensAtATime(512, 64 * gibibyte, true), 384);
}

void PredictionsTest::maxTextTakesOnlyTheFamiliesThatItKnows()
{
    const std::set<std::string_view> known{"llama", "mixtral", "qwen2", "qwen3", "qwen3_moe", "gemma2", "gemma3_text"};
    for (const Family &family : families()) {
        const Message obstacle = MaxTextModel::of(parseModelConfig({{"model_type", family.modelType}})).obstacle;
        if (!known.contains(family.modelType))
            VERIFY_CONTAINS(obstacle, filled("the %1 family", family.title));
    }
    const auto obstacleWithin = [](const char *wrapper) {
        return MaxTextModel::of(parseModelConfig({{"model_type", wrapper}, {"text_config", Json::object()}})).obstacle;
    };
    QVERIFY(obstacleWithin("gemma3").empty());
    for (const char *wrapper : {"smolvlm", "idefics3"})
        VERIFY_CONTAINS(obstacleWithin(wrapper), "its parts for images");
    const Json quantized{{"model_type", "qwen3"}, {"quantization_config", {{"quant_method", "fp8"}}}};
    VERIFY_CONTAINS(MaxTextModel::of(parseModelConfig(quantized)).obstacle, "its quantised weights");
}

QTEST_GUILESS_MAIN(PredictionsTest)
#include "test_predictions.moc"
