#include "core/base/random.h"
#include "core/recipe/recipefile.h"
#include "tests/support/sandbox.h"

using namespace luthier;
using namespace luthier::test;

class RecipeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pathsStartAtTheRecipeAndOverridesAtTheCurrentFolder();
    void mistakesAreRefusedWithTheirPlace();
    void aliasesCannotMultiplyAList();
    void anyTextSurvivesSaving();
    void theManualHasTheCurrentTable();
};

void RecipeTest::pathsStartAtTheRecipeAndOverridesAtTheCurrentFolder()
{
    const Sandbox box;
    Recipe recipe = readRecipe(
        box.write("sub/r.yaml", "\xEF\xBB\xBFmodel:\r\n  id: a/b\r\ndata: {train: x.jsonl}\r\ntrain: {steps: 5}\r\n"));
    for (const char *assignment :
         {"data.eval=y.jsonl", "train.epochs=2", "adapter.targets=[q_proj, v_proj]", "data.columns={prompt: q}"})
        applyOverride(recipe, assignment);
    recipe.validate();
    QCOMPARE(recipe[settings::modelId], "a/b");
    QCOMPARE(recipe.text(settings::trainData), (box / "sub/x.jsonl").string());
    QCOMPARE(recipe.text(settings::evalData), (box / "y.jsonl").string());
    QVERIFY(!recipe[settings::steps]);
    QCOMPARE(recipe[settings::loraTargets], (settings::Texts{"q_proj", "v_proj"}));
    QCOMPARE(recipe[settings::promptColumn], "q");
}

void RecipeTest::mistakesAreRefusedWithTheirPlace()
{
    const Sandbox box;
    for (const auto &[yaml, words] :
         {std::pair{"train:\n  learning_rte: 1",
                    "line 4: There is no setting called \"train.learning_rte\". Did you mean train.learning_rate?"},
          {"rank: 4", "Did you mean adapter.rank?"},
          {"adapter: {rank: 0}", "line 3, adapter.rank: \"0\" is not accepted. Use a whole number from 1 to 512."},
          {"train: {steps: 1.5}", "train.steps"},
          {"train: {learning_rate: nan}", "train.learning_rate"},
          {"train: {steps: 1, epochs: 1}", "not both"},
          {"name: a\nname: b", "given twice"},
          {"name: [", "not valid YAML"},
          {"adapter: {targets: &a [*a, *a]}", "adapter.targets"},
          {"---\n,", "not valid YAML"},
          {"---\nmethod: ppo", "Use sft"}}) {
        const fs::path path = box.write("r.yaml", std::string("model: {id: a}\ndata: {train: b}\n") + yaml);
        VERIFY_CONTAINS(errorOf([&] { readRecipe(path).validate(); }), words);
    }
}

void RecipeTest::aliasesCannotMultiplyAList()
{
    const std::string list =
        "[&a " + std::string(400'000, 'x') + ", " + join(std::vector<std::string>(100'000, "*a"), ", ") + ']';
    const Sandbox box;
    const fs::path path = box.write("r.yaml", "model: {id: a}\ndata: {train: '" + list + "'}");
    VERIFY_CONTAINS(errorOf([&] { readRecipe(path).validate(); }), "is not accepted");
}

void RecipeTest::anyTextSurvivesSaving()
{
    const Sandbox box;
    const std::array pieces{"a", " ",   ": ", " #", "'", "\"", "\\", "\n", "é", "[",  "]", ",", "null",
                            "~", "007", "*",  "&",  "$", "%1", "?",  "{",  "}", "- ", "|", "!"};
    Random random(4);
    for (int round = 0; round < 500; ++round) {
        std::string text;
        for (uint64_t count = 1 + random.below(4); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        Recipe recipe;
        recipe.set(settings::name, text);
        recipe.set(settings::trainData, listText({"/a" + text + "z", "/b"}));
        const Recipe again = readRecipe(box.write("r.yaml", recipeYaml(recipe)));
        QCOMPARE(again[settings::name], recipe[settings::name]);
        QCOMPARE(again[settings::trainData], (settings::Texts{"/a" + text + "z", "/b"}));
    }
}

void RecipeTest::theManualHasTheCurrentTable()
{
    QVERIFY2(contains(bytesOf(SOURCE_FOLDER "/docs/recipe.md"), settingsReference()),
             "paste in the output of: ./dev cli settings");
}

QTEST_GUILESS_MAIN(RecipeTest)
#include "test_recipe.moc"
