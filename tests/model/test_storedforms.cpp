#include "core/base/random.h"
#include "core/model/nf4levels.h"
#include "core/model/quantizationconfig.h"
#include "core/model/quantizedtensors.h"
#include "core/model/stackedtensors.h"

#include <QTest>
#include <set>

using namespace luthier;

namespace {

int64_t quantizedCountOf(const char *type, const char *settings, const char *version = "4.57.0")
{
    const Json file{{"model_type", type},
                    {"hidden_size", 64},
                    {"intermediate_size", 32},
                    {"moe_intermediate_size", 32},
                    {"num_hidden_layers", 12},
                    {"num_attention_heads", 2},
                    {"num_key_value_heads", 2},
                    {"head_dim", 32},
                    {"num_local_experts", 8},
                    {"transformers_version", version},
                    {"quantization_config", Json::parse(settings)}};
    return StoredQuantizedWeights::of(parseModelConfig(file)).count;
}

} // namespace

class StoredFormsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePartsOfAStackCoverItOnce();
    void skippedModulesAreCountedPlain();
    void mangledNotesAreRefusedOrStayWithinTheScales();
};

void StoredFormsTest::thePartsOfAStackCoverItOnce()
{
    Random random(5);
    const auto upTo = [&](uint64_t most) { return static_cast<int64_t>(1 + random.below(most)); };
    for (int round = 0; round < 200; ++round) {
        const int64_t experts = upTo(4);
        const Shape shape = round % 3 == 0 ? Shape{upTo(5)} : Shape{upTo(5), upTo(5)};
        const StackedTensor stack{{}, std::vector(experts * upTo(2), TensorSpec{{}, shape}), experts, upTo(2) == 1};
        const bool inputsFirst = upTo(2) == 1;
        std::vector<int> uses(elementCount(stack.shape(inputsFirst)));
        for (size_t part = 0; part < stack.parts.size(); ++part) {
            const auto [offset, strides] = stack.placeOf(part, inputsFirst);
            for (int64_t value = 0; value < elementCount(shape); ++value)
                ++uses.at(offset + value % shape[0] * strides[0] + value / shape[0] * strides.back());
        }
        QCOMPARE(std::set(uses.begin(), uses.end()), std::set{1});
    }
}

void StoredFormsTest::skippedModulesAreCountedPlain()
{
    constexpr int64_t attention = 4 * 64 * 64;
    constexpr int64_t mlp = 3 * 64 * 32;
    const auto without = [](const char *patterns) {
        const std::string settings = filled(R"({"quant_method": "fp8", "modules_to_not_convert": %1})", patterns);
        return 12 * (attention + mlp) - quantizedCountOf("llama", settings.c_str());
    };
    QCOMPARE(without(R"(["lm_head", "model.visual.blocks.1.mlp", "mlp.gate"])"), 0);
    QCOMPARE(without(R"(["model.layers.1"])"), attention + mlp); // and neither 10 nor 11
    QCOMPARE(without(R"(["model.language_model.layers.3.mlp", "language_model.model.layers.4.mlp"])"), 2 * mlp);
    QCOMPARE(without(R"(["model.layers.*.self_attn"])"), 12 * attention);
    QCOMPARE(without(R"(["down_proj"])"), 12 * mlp / 3);

    const char *nf4 = R"({"quant_method": "bitsandbytes", "load_in_4bit": true, "bnb_4bit_quant_type": "nf4"})";
    QCOMPARE(quantizedCountOf("qwen3_moe", nf4), 12 * (attention + 8 * mlp));
    QCOMPARE(quantizedCountOf("qwen3_moe", nf4, "5.1.0"), 12 * attention);
    QCOMPARE(quantizedCountOf("gpt_oss", R"({"quant_method": "mxfp4"})"), 12 * (8 * mlp));
}

void StoredFormsTest::mangledNotesAreRefusedOrStayWithinTheScales()
{
    const std::string whole = R"({"blocksize": 64, "shape": [50, 333], "nested_blocksize": 256, "nested_offset": 0.5})";
    const std::string zeros(50 * 333 / 2, '\0');
    const auto stored = [&](const char *type, int64_t count) {
        return StoredTensor{type, {count}, std::string_view(zeros).substr(0, count * bytesPerElement(type))};
    };
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string notes = whole;
        if (round > 0)
            notes[random.below(notes.size())] = "0123456789-e.,[\""[random.below(16)];
        try {
            const auto tensors = withTheirScales(
                {{"w", stored("U8", std::ssize(zeros))},
                 {"w.absmax", stored("U8", 261)},
                 {"w.nested_absmax", stored("F32", 2)},
                 {"w.nested_quant_map", stored("F32", 256)},
                 {"w.quant_map", {"F32", {16}, {reinterpret_cast<const char *>(nf4Levels), sizeof nf4Levels}}},
                 {"w.quant_state.bitsandbytes__nf4", {"U8", {std::ssize(notes)}, notes}}},
                {StoredQuantization::Format::Nf4}, {});
            const ModelTensor &tensor = tensors.at("w");
            const int64_t lastBlock = (tensor.end() - 1) / tensor.coding->blockSize;
            QCOMPARE_LE(tensor.end(), 2 * std::ssize(zeros));
            QCOMPARE_LT(lastBlock, 261);
            QCOMPARE_LT(lastBlock / tensor.coding->nestedBlockSize, 2);
        } catch (const Error &error) {
            QVERIFY2(round > 0, error.what());
            ++refused;
        }
    }
    QCOMPARE_GT(refused, 1500);
}

QTEST_GUILESS_MAIN(StoredFormsTest)
#include "test_storedforms.moc"
