#include "core/recipe/recipefile.h"
#include "core/tasks/models/recommended.h"
#include "core/tasks/plan/computeplan.h"
#include "tests/support/sandbox.h"

using namespace luthier;

class ComputePlanTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void autoFollowsTheHardware();
    void aSettledRecipeKeepsItsChoicesOnAnotherMachine();
    void savingsApplyOnlyWhereTheyCan();
    void aFirstGuessAtQloraCountsTheEmbeddings();
};

namespace {

Recipe recipeWith(std::initializer_list<const char *> assignments)
{
    Recipe recipe;
    for (const char *assignment : assignments)
        applyOverride(recipe, assignment);
    return recipe;
}

Machine withCard(int capability)
{
    Machine machine{.cores = 8};
    machine.gpu.emplace().capability = capability;
    return machine;
}

} // namespace

void ComputePlanTest::autoFollowsTheHardware()
{
    const Target turing = Target::of({}, withCard(75), 1, {});
    QVERIFY(turing.onGpu && turing.precision == Precision::Fp16 && !turing.hasFlashAttention && !turing.isBuiltin());
    const Target ampere = Target::of({}, withCard(80), 1, {});
    QVERIFY(ampere.precision == Precision::Bf16 && ampere.hasFlashAttention);
    const Target cpu = Target::of(recipeWith({"train.device=cpu", "train.processes=2"}), withCard(80), 3, {});
    QVERIFY(!cpu.onGpu && cpu.precision == Precision::Fp32 && cpu.isBuiltin());
    QCOMPARE(cpu.threads, 4);
    QCOMPARE(cpu.workers, 6);
    const Target amx = Target::of({}, {.multipliesBf16 = true}, 1, {.hasBf16Tiles = true});
    QVERIFY(amx.precision == Precision::Bf16 && amx.route == "blas");
}

void ComputePlanTest::aSettledRecipeKeepsItsChoicesOnAnotherMachine()
{
    Recipe recipe;
    Target::of(recipe, {.cores = 2}, 1, {.hasAvx2 = false}).writeTo(recipe);
    const Target resumed = Target::of(recipe, withCard(90), 1, {});
    QVERIFY(!resumed.onGpu && resumed.precision == Precision::Fp32 && resumed.route == "blas");
    QCOMPARE(resumed.threads, 2);
}

void ComputePlanTest::savingsApplyOnlyWhereTheyCan()
{
    const Recipe recipe = recipeWith({"adapter.kind=none", "train.sharded=true", "train.offload=activations"});
    const ComputePlan alone = ComputePlan::of(recipe, {});
    QVERIFY(alone.recomputesLayers && !alone.offloadsActivations && !alone.offloadsOptimizer && !alone.isSharded);
    const ComputePlan cards = ComputePlan::of(recipe, {.onGpu = true, .workers = 2});
    QVERIFY(cards.recomputesLayers && cards.offloadsActivations && cards.isSharded);
}

void ComputePlanTest::aFirstGuessAtQloraCountsTheEmbeddings()
{
    // 1.5 GB are kept back, and a parameter takes 0.85 bytes.
    QVERIFY(std::abs(largestTrainable(10'000'000'000) - 10'000'000'000) <= 1);

    const auto largestFor = [](uint64_t gibibytes) { return recommendedModels(gibibytes << 30).at(0).id; };
    QCOMPARE(largestFor(4), "HuggingFaceTB/SmolLM3-3B");
    QCOMPARE(largestFor(12), "Qwen/Qwen3.5-9B");
    QCOMPARE(largestFor(16), "openai/gpt-oss-20b");
    QCOMPARE(fitOf(sizeOfModel("openai/gpt-oss-20b", 0), 16ULL << 30), Fit::Lora);
    QCOMPARE(fitOf(sizeOfModel("google/gemma-4-E2B-it", 0), 6ULL << 30), Fit::None); // for its embeddings
    QVERIFY(recommendedModels(1 << 30).empty());
}

QTEST_GUILESS_MAIN(ComputePlanTest)
#include "test_computeplan.moc"
