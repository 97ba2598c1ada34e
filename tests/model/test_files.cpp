#include "core/base/random.h"
#include "core/model/cost.h"
#include "core/model/gguf/gguflayout.h"
#include "core/model/modelfiles.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <set>

using namespace luthier;
using namespace luthier::test;

class ModelFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gpt2HasItsPublishedSize();
    void costsFollowFromTheLayers();
    void aGgufFileHoldsEachTensorOfEveryFamilyOnce();
    void configsThatWouldGiveWrongResultsAreRefused();
    void aStoredHeadThatDiffersIsNotTied();
    void damagedWeightsAreRefusedAndNeverReadOutOfBounds();
};

void ModelFilesTest::gpt2HasItsPublishedSize()
{
    QCOMPARE(parameterCount(parseModelConfig({{"model_type", "gpt2"}})), 124'439'808);
}

void ModelFilesTest::costsFollowFromTheLayers()
{
    const ModelConfig config = parseModelConfig(Json::parse(R"({"model_type": "qwen3_moe", "num_hidden_layers": 2,
        "hidden_size": 8, "intermediate_size": 20, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 6,
        "num_experts": 5, "num_experts_per_tok": 2, "moe_intermediate_size": 3, "mlp_only_layers": [0]})"));
    QVERIFY(config.layers[0].mlp && !config.layers[0].experts && config.layers[1].experts && !config.layers[1].mlp);
    QCOMPARE(StateSize::of(config).perToken, 2 * (12 + 12));
    const int attention = 8 * (24 + 12 + 12) + 24 * 8;
    const int forTenKeys = 10 * 4 * 24;
    QCOMPARE(FlopCounter(config).layers(1, 9), 2.0 * (2 * attention + 3 * 8 * 20 + 2 * 3 * 8 * 3) + 2 * forTenKeys);
}

void ModelFilesTest::aGgufFileHoldsEachTensorOfEveryFamilyOnce()
{
    // Where a family's defaults are no model that llama.cpp runs.
    const Json asReleased = Json::parse(R"({
        "gemma4": {"final_logit_softcapping": 30, "num_hidden_layers": 12, "num_kv_shared_layers": 6},
        "lfm2": {"full_attn_idxs": [2]},
        "nemotron_h": {"hybrid_override_pattern": "MEM*EM"},
        "granitehybrid": {"num_hidden_layers": 2, "layer_types": ["mamba", "attention"]}})");
    for (const Family &family : families()) {
        Json file{{"model_type", family.modelType}, {"num_hidden_layers", 6}, {"norm_topk_prob", true}};
        file.update(asReleased.value(family.gguf, Json::object()));
        const ModelConfig config = parseModelConfig(file);
        std::map<std::string, int64_t> expected;
        for (const TensorSpec &tensor : expectedTensors(config))
            expected[tensor.name] = elementCount(tensor.shape);
        std::map<std::string, int64_t> held;
        std::set<std::pair<std::string, int64_t>> chosenRows;
        std::set<std::string> names;
        for (const GgufTensor &tensor : ggufLayout(config, describeArchitecture(config, [](const auto &) {}))) {
            for (const std::string &source : tensor.sources)
                held[source] += elementCount(tensor.shape) / std::ssize(tensor.sources);
            for (const int64_t row : tensor.rows)
                QVERIFY2(chosenRows.emplace(tensor.sources.at(0), row).second, tensor.name.c_str());
            QVERIFY2(names.insert(tensor.name).second, tensor.name.c_str());
        }
        QVERIFY2(held == expected, family.title.data());
    }
}

void ModelFilesTest::configsThatWouldGiveWrongResultsAreRefused()
{
    const Sandbox box;
    writeTinyModel(box / "m");
    const Json original = readJsonFile(box / "m/config.json");
    for (const auto &[change, words] :
         {std::pair{R"({"rope_scaling": {"type": "dynamic", "factor": 2}})", "\"dynamic\""},
          {R"({"hidden_act": "xielu"})", "\"xielu\""},
          {R"({"hidden_size": "big"})", "config.json"},
          {R"({"hidden_size": 1e300})", "out of range"},
          {R"({"model_type": "granite", "logits_scaling": 0})", "logits_scaling = 0"},
          {R"({"model_type": "mixtral", "num_hidden_layers": 1024, "num_experts": 1024})", "num_experts = 1024"},
          {R"({"num_hidden_layers": 3})", "model.layers.2.input_layernorm.weight is missing"},
          {R"({"num_hidden_layers": 1})", "has no place"},
          {R"({"intermediate_size": 65})", "[64,32], where the config needs [65,32]"}}) {
        Json config = original;
        config.update(Json::parse(change));
        writeJsonFile(box / "m/config.json", config);
        VERIFY_CONTAINS(errorOf([&] { ModelFiles(box / "m"); }), words);
    }
}

void ModelFilesTest::aStoredHeadThatDiffersIsNotTied()
{
    const Sandbox box;
    writeTinyModel(box / "m");
    Json config = readJsonFile(box / "m/config.json");
    config["tie_word_embeddings"] = true;
    writeJsonFile(box / "m/config.json", config);
    QVERIFY(!ModelFiles(box / "m").config().tiedHead);
}

void ModelFilesTest::damagedWeightsAreRefusedAndNeverReadOutOfBounds()
{
    const Sandbox box;
    writeTinyModel(box / "m");
    const std::string whole = bytesOf(box / "m/model.safetensors");
    Random random(2);
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        box.write("m/model.safetensors", whole.substr(0, random.below(round % 2 == 0 ? 3000 : whole.size())));
        VERIFY_CONTAINS(errorOf([&] { ModelFiles(box / "m"); }), "damaged");
        std::string mangled = whole;
        mangled[random.below(2000)] = static_cast<char>('0' + random.below(10));
        box.write("m/model.safetensors", mangled);
        refused += errorOf([&] { ModelFiles(box / "m"); }) == "no error" ? 0 : 1;
    }
    QVERIFY(refused > 350);
}

QTEST_GUILESS_MAIN(ModelFilesTest)
#include "test_files.moc"
