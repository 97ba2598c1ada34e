#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/model/configfile.h"
#include "core/model/configkeys.h"
#include "core/model/cost.h"
#include "core/model/layout.h"
#include "tests/support/sandbox.h"

#include <cmath>

using namespace luthier;
using namespace luthier::test;

class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfNamingTheTypesIsRead();
    void aLayerMayHaveOnePart();
    void infinityIsReadInBothSpellings();
    void onlyABareInfinityIsRewritten();
    void theWrapperSaysWhetherTheHeadIsTied();
    void theLastLayersBorrowFromTheLastOfTheirType();
    void bothSpellingsOfALayersSizesAgree();
    void shapesThatCannotBeComputedAreRefused();
};

namespace {

/// The first letter of each layer's type.
std::string typesOf(const char *modelType, const char *file)
{
    const ConfigKeys keys(*findFamily(modelType), Json::parse(file));
    std::string letters;
    for (int64_t index = 0; index < keys.layerCount(); ++index)
        letters += keys.layerType(index)[0];
    return letters;
}

ModelConfig gemma4With(const char *changes)
{
    Json file = Json::parse(R"({"model_type": "gemma4_text", "vocab_size": 50, "vocab_size_per_layer_input": 50,
        "hidden_size": 8, "intermediate_size": 10, "hidden_size_per_layer_input": 3, "num_hidden_layers": 5,
        "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 4, "global_head_dim": 8, "layer_types":
        ["sliding_attention", "full_attention", "sliding_attention", "sliding_attention", "full_attention"]})");
    file.update(Json::parse(changes));
    return parseModelConfig(file);
}

} // namespace

void LayersTest::everyWayOfNamingTheTypesIsRead()
{
    QCOMPARE(typesOf("qwen3_5_text", R"({"num_hidden_layers": 5})"), "lllfl");
    QCOMPARE(typesOf("qwen3_5_text", R"({"num_hidden_layers": 5, "full_attention_interval": 2})"), "lflfl");
    QCOMPARE(typesOf("lfm2", R"({"num_hidden_layers": 4, "full_attn_idxs": [1, 2]})"), "cffc");
    QCOMPARE(typesOf("lfm2", R"({"num_hidden_layers": 2})"), "ff");
    QCOMPARE(typesOf("granitemoehybrid", R"({"num_hidden_layers": 2})"), "ll");
    QCOMPARE(typesOf("granitemoehybrid", R"({"num_hidden_layers": 2, "layer_types": ["attention", "mamba"]})"), "fl");
    QCOMPARE(typesOf("nemotron_h", R"({"num_hidden_layers": 9, "hybrid_override_pattern": "M*-M"})"), "lfml");
    QCOMPARE(typesOf("nemotron_h", R"({"hybrid_override_pattern": "M", "layers_block_type": ["attention", "moe"]})"),
             "fm");
    QCOMPARE(typesOf("gemma4_text", R"({"num_hidden_layers": 8})"), "sssssfsf");
    QCOMPARE(typesOf("smollm3", R"({"num_hidden_layers": 3, "use_sliding_window": true, "no_rope_layers": [1, 0, 1]})"),
             "fsf");
    VERIFY_CONTAINS(errorOf([] { typesOf("nemotron_h", R"({"hybrid_override_pattern": "MX"})"); }), "\"X\"");
}

void LayersTest::aLayerMayHaveOnePart()
{
    const ModelConfig config = parseModelConfig({{"model_type", "nemotron_h"}, {"hybrid_override_pattern", "M-*E"}});
    std::string parts;
    for (const LayerSpec &layer : config.layers) {
        parts += std::string(layer.mixer ? "x" : "") + (layer.mlp ? "m" : "") + (layer.experts ? "e" : "");
        QVERIFY(layer.beforeMixer.exists() != layer.beforeFeedForward.exists());
    }
    QCOMPARE(parts, "xmxe");
    QVERIFY(config.ropes.empty());
}

void LayersTest::infinityIsReadInBothSpellings()
{
    for (const char *limit : {"Infinity", R"({"__float__": "Infinity"})"}) {
        const Json file = parseConfigText(filled(R"({"time_step_limit": [0.5, %1]})", limit));
        QCOMPARE(file["time_step_limit"][1].dump(), R"({"__float__":"Infinity"})");
        const ConfigKeys keys(*findFamily("nemotron_h"), file);
        QCOMPARE(keys.get("time_step_limit", std::vector<double>()), (std::vector{0.5, HUGE_VAL}));
    }
    const Sandbox box;
    box.write("config.json", R"({"model_type": "granite", "residual_multiplier": Infinity})");
    VERIFY_CONTAINS(errorOf([&] { readModelConfig(box / "."); }), "not laid out as expected");
    box.write("config.json", "{\"a\": -Infinity,\n\"b\": Infinite}");
    VERIFY_CONTAINS(errorOf([&] { readModelConfig(box / "."); }), "line 2");
}

void LayersTest::onlyABareInfinityIsRewritten()
{
    constexpr std::array pieces{"Infinity", "-Infinity", "\"", "\\", "-", " "};
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        std::string text;
        for (uint64_t count = random.below(6); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        const Json list = parseConfigText(filled("[%1, -Infinity, -1, %1]", Json(text).dump()));
        QCOMPARE(list, Json::array({text, {{"__float__", "-Infinity"}}, -1, text}));
    }
}

void LayersTest::theWrapperSaysWhetherTheHeadIsTied()
{
    const auto isTied = [](const char *type, const Json &outer, const Json &inner) {
        const Json file{
            {"model_type", type}, {"tie_word_embeddings", outer}, {"text_config", {{"tie_word_embeddings", inner}}}};
        return parseModelConfig(file).tiedHead;
    };
    QVERIFY(!isTied("qwen3_vl_moe", {}, {}) && isTied("mistral3", {}, {}));
    QVERIFY(isTied("qwen3_vl", {}, true) && !isTied("mistral3", {}, false));
    QVERIFY(isTied("idefics3", true, false) && !isTied("gemma3", false, true));
}

void LayersTest::theLastLayersBorrowFromTheLastOfTheirType()
{
    const ModelConfig config = gemma4With(R"({"num_kv_shared_layers": 2, "use_double_wide_mlp": true})");
    const std::vector<LayerSpec> &layers = config.layers;
    QVERIFY(layers[3].lender == 2 && layers[4].lender == 1 && !layers[2].lender);
    QVERIFY(layers[1].lends && layers[2].lends && !layers[0].lends && !layers[3].lends);
    QVERIFY(layers[2].mlp->size() == 10 && layers[3].mlp->size() == 20);
    QCOMPARE(StateSize::of(config).perToken, 2 * 2 * (4 + 8 + 4));
    QCOMPARE(LayerCost::of(config).carriedValues, 4 * 5 * 3 + 2 * 2 * 2 * (8 + 4));
}

void LayersTest::bothSpellingsOfALayersSizesAgree()
{
    const auto sizesOf = [](const char *changes) {
        const ModelConfig config = gemma4With(changes);
        std::vector<int64_t> sizes;
        for (const AttentionSpec *attention : config.attentions())
            sizes.push_back(100 * attention->keyValueHeads + attention->headSize);
        return sizes;
    };
    const std::vector<int64_t> expected{204, 108, 204, 204, 108};
    QCOMPARE(sizesOf(R"({"attention_k_eq_v": true, "num_global_key_value_heads": 1})"), expected);
    QCOMPARE(sizesOf(R"({"global_head_dim": 512, "per_layer_config": {"01": {"head_dim": 8, "num_key_value_heads": 1},
                         "04": {"head_dim": 8, "num_key_value_heads": 1}}})"),
             expected);
    QCOMPARE(sizesOf(R"({"num_global_key_value_heads": 1})")[1], 208);
    QCOMPARE(gemma4With(R"({"rope_parameters": null})").ropes[0].parameters, gemma4With("{}").ropes[0].parameters);
}

void LayersTest::shapesThatCannotBeComputedAreRefused()
{
    for (const auto &[change, words] :
         {std::pair{R"({"num_kv_shared_layers": 4})", "num_kv_shared_layers = 4"},
          {R"({"num_kv_shared_layers": 5})", "num_kv_shared_layers = 5"},
          {R"({"num_kv_shared_layers": -1})", "num_kv_shared_layers = -1"},
          {R"({"use_bidirectional_attention": "all"})", "use_bidirectional_attention"},
          {R"({"vocab_size_per_layer_input": 49})", "only 49 of its tokens"},
          {R"({"per_layer_config": {"1": {"head_dim": 8}}})", "heads of several sizes"},
          {R"({"per_layer_config": {"0": {"sliding_window": 8}}})", "\"sliding_window\""},
          {R"({"model_type": "llama", "per_layer_config": {"1": {"head_dim": 8}}})", "per_layer_config"},
          {R"({"num_hidden_layers": 2, "layer_types": ["mlp", "full_attention"]})", "\"mlp\""}})
        VERIFY_CONTAINS(errorOf([&] { gemma4With(change); }), words);
}

QTEST_GUILESS_MAIN(LayersTest)
#include "test_layers.moc"
