#include "core/runs/outcome.h"
#include "tests/support/sandbox.h"

using namespace luthier;

class OutcomeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachCourseGetsItsVerdict();
    void aSweepComparesOnlyRunsWithTheSameRows();
};

namespace {

/// Each figure has a value for step 0, 1, 2 and so on.
std::optional<RunOutcome> outcomeOf(const std::map<std::string, std::vector<double>> &figures,
                                    RunState state = RunState::Finished)
{
    RunHistory history;
    for (size_t step = 0; step < 3; ++step) {
        if (step > 0)
            history.addLine(Json{{"kind", "train"}, {"step", step}, {"loss", 1}}.dump());
        Json line{{"kind", "eval"}, {"step", step}};
        for (const auto &[key, values] : figures)
            line[key] = values.at(step);
        if (!figures.empty())
            history.addLine(line.dump());
    }
    return RunOutcome::of(history, {.state = state, .step = 2});
}

} // namespace

void OutcomeTest::eachCourseGetsItsVerdict()
{
    for (const auto &[figures, name, words] :
         std::vector<std::tuple<std::map<std::string, std::vector<double>>, std::string, std::string>>{
             {{{"loss", {2, 1.5, 1}}}, "helped", "fell from 2.00 to 1.00"},
             {{{"loss", {2, 1, 1.5}}}, "overfitted", "until step 1"},
             {{{"loss", {2, 1.995, 2.4}}}, "no_better", "near 2.00"},
             {{{"loss", {2, 1, 1.5}}, {"accuracy", {0.1, 0.5, 0.9}}}, "helped", "from 10% to 90%"},
             {{{"loss", {2, 1, 0.9}}, {"accuracy", {0.5, 0.5, 0.5}}}, "unknown", "never rose above 50%"},
             {{{"loss", {0.69, 0.7, 0.8}}, {"accuracy", {0, 0.4, 0.5}}, {"margin", {0, -0.1, -0.2}}},
              "no_better",
              "near 0.69"},
             {{{"loss", {0, 0, 0}}, {"reward", {0.1, 0.4, 0.6}}}, "helped", "from 0.10 to 0.60"},
             {{{"loss", {2, 1.5, 1}}, {"examples_since", {1, 1, 1}}}, "unknown", "changed on the way"},
             {{}, "unknown", "No held-out rows"}}) {
        const RunOutcome outcome = outcomeOf(figures).value();
        VERIFY_CONTAINS(outcome.text, words);
        QCOMPARE(outcome.name(), name);
    }
    QVERIFY(!outcomeOf({{"loss", {2, 1.5, 1}}}, RunState::Stopped));
}

void OutcomeTest::aSweepComparesOnlyRunsWithTheSameRows()
{
    std::vector<RunListing> runs;
    for (const auto &[rows, key, loss] :
         {std::tuple{"a", "rank", 2.0}, {"a", "rank", 1.5}, {"b", "rank", 0.1}, {"a", "seed", 0.1}})
        runs.push_back({.status = {.state = RunState::Finished, .dataFingerprint = rows, .evalLoss = loss},
                        .labels = {.swept = {{key, "1"}}}});
    QCOMPARE(bestOfSweep(runs[0], runs), &runs[1]);
    QCOMPARE(bestOfSweep(runs[2], runs), nullptr);
}

QTEST_GUILESS_MAIN(OutcomeTest)
#include "test_outcome.moc"
