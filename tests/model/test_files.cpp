#include "core/base/random.h"
#include "core/model/modelfiles.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

using namespace luthier;
using namespace luthier::test;

class ModelFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void gpt2HasItsPublishedSize();
    void configsThatWouldGiveWrongResultsAreRefused();
    void aStoredHeadThatDiffersIsNotTied();
    void damagedWeightsAreRefusedAndNeverReadOutOfBounds();
};

void ModelFilesTest::gpt2HasItsPublishedSize()
{
    QCOMPARE(parameterCount(parseModelConfig({{"model_type", "gpt2"}})), 124'439'808);
}

void ModelFilesTest::configsThatWouldGiveWrongResultsAreRefused()
{
    const Sandbox box;
    writeTinyModel(box / "m");
    const Json original = readJsonFile(box / "m/config.json");
    for (const auto &[change, words] :
         {std::pair{R"({"rope_scaling": {"type": "dynamic", "factor": 2}})", "\"dynamic\""},
          {R"({"hidden_act": "relu2"})", "\"relu2\""},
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
