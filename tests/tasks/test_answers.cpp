#include "core/base/random.h"
#include "core/tasks/score/answers.h"
#include "core/tasks/score/figures.h"
#include "core/tasks/score/pythonrandom.h"
#include "core/tasks/score/statistics.h"
#include "core/text/reply.h"

#include <QLocale>
#include <QTest>

using namespace luthier;

class AnswersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFinalNumberIsFound();
    void anyNumberSurvivesItsWaysOfWriting();
    void numbersAreComparedByValue();
    void aRightAnswerMustBeOneNumber();
    void anyFractionEqualsOnlyItself();
    void anyTextCanBeJudged();
    void theAnswerFollowsTheThought();
    void oneRowHasNoInterval();
    void jsonMustBeTheWholeReply();
    void samplesAreThoseOfPython();
};

void AnswersTest::theFinalNumberIsFound()
{
    const std::pair<const char *, std::optional<double>> cases[] = {{"3 + 4 = 7", 7},
                                                                    {"#### 1,200 (not 5)", 1200},
                                                                    {"So \\boxed{-2.50}, by step 3", -2.5},
                                                                    {"It costs $18.", 18},
                                                                    {"10-4", 4},
                                                                    {"down to -4", -4},
                                                                    {"1,2,3", 3},
                                                                    {"none", std::nullopt}};
    for (const auto &[text, number] : cases)
        QVERIFY2(finalNumber(text) == number, text);
    QVERIFY(!hasSameFinalNumber("none", "none"));
}

void AnswersTest::anyNumberSurvivesItsWaysOfWriting()
{
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const qint64 number = static_cast<qint64>(random.below(uint64_t{10} << random.below(36))) - 5;
        const std::string plain = std::to_string(number);
        const std::string grouped = QLocale(QLocale::English).toString(number).toStdString();
        QVERIFY2(hasSameFinalNumber("First 9, so it is " + grouped + '.', "#### " + plain), grouped.c_str());
        QVERIFY2(!hasSameFinalNumber(plain + '1', plain), plain.c_str());
    }
}

void AnswersTest::numbersAreComparedByValue()
{
    using Pairs = std::initializer_list<std::pair<const char *, const char *>>;
    for (const auto &[reply, answer] : Pairs{{"0.5", "1/2"},
                                             {"#### Step 2\nAdd them: \\boxed{18}", "18"},
                                             {"\\boxed{18}\n#### Step 3", "18"},
                                             {"#### 2. Add them\nThat makes 18.", "18"},
                                             {"#### Step 2\nThat makes **18** eggs.", "18"},
                                             {"7,5", "7.5"},
                                             {"1.234,5", "1,234.5"},
                                             {"1 200 000", "12,00,000"},
                                             {"It falls to \u22125.", "-5"},
                                             {"-$5", "-5"},
                                             {"\\boxed{\\dfrac12}", "\\frac{2}{4}"},
                                             {"1 1/2 cups", "1\\frac{1}{2}"},
                                             {"1½", "1.5"},
                                             {"\\boxed{x = 2\\sqrt{2}}", "\\sqrt{8}"},
                                             {"\\boxed{1{,}200 \\text{ cm}^2}", "1200"},
                                             {"The area is 18 cm^2.", "18"},
                                             {"\\boxed{90^\\circ}", "90"},
                                             {"3 \\times 10^{4}", "3e4"},
                                             {"50%", "0.5"},
                                             {"50%", "50"},
                                             {"0.333333", "1/3"},
                                             {"Sums:\n- 18", "18"},
                                             {"答案是18。", "18"},
                                             {"9 x 2", "<think>It is \\boxed{17}?</think> 18"}})
        QVERIFY2(hasSameFinalNumber(reply, answer), reply);
    for (const auto &[reply, answer] : Pairs{{"\\frac{1}{3}", "\\frac{1}{2}"},
                                             {"\\boxed{\\frac{1}{3}}", "\\boxed{\\frac{1}{2}}"},
                                             {"7/2", "1/2"},
                                             {"7/2", "2"},
                                             {"7,5", "3,5"},
                                             {"\u22125", "5"},
                                             {"0.33", "1/3"},
                                             {"\\sqrt{2}", "2"},
                                             {"2^3", "3"},
                                             {"3\\pi", "3"},
                                             {"2x + 1", "1"},
                                             {"x^2", "2"},
                                             {"\\log_2 8", "8"},
                                             {"at 3:45", "45"},
                                             {"\\boxed{2a}", "2"},
                                             {"\\boxed{x > 5}", "5"},
                                             {"\\boxed{(3, 4)}", "3"},
                                             {"\\boxed{3} or \\boxed{4}", "4"},
                                             {"\\boxed{1", "1"},
                                             {"1/0", "2/0"},
                                             {"12345678901234567891", "12345678901234567892"}})
        QVERIFY2(!hasSameFinalNumber(reply, answer), reply);
}

void AnswersTest::aRightAnswerMustBeOneNumber()
{
    for (const char *answer : {"18", "$1,200", "18 eggs", "3 + 4 = 7", "She has 3, buys 4, and so has 7 apples.",
                               "x = 5", "2 + 2 = <<2+2=4>>4\n#### 4", "So $\\boxed{-\\frac{\\pi}{2}}$."})
        QVERIFY_THROWS_NO_EXCEPTION(requireNumericAnswer(answer));
    for (const char *answer :
         {"none", "(3, 4)", "[0,1)", "1,2,3", "2x + 1", "a^2 + b", "x = 2 or x = 3", "10-4", "3:45", "#### 3, 4",
          "\\boxed{\\text{even}}", "\\boxed{3 + 4i}", "\\boxed{1 \\pm 2}", "1/0"}) {
        try {
            requireNumericAnswer(answer);
            QFAIL(answer);
        } catch (const Error &error) {
            QVERIFY(error.kind() == Error::Kind::BadInput);
        }
    }
    QVERIFY(isNumericAnswer(" 1/2 ") && isNumericAnswer("So\n#### 1,200") && !isNumericAnswer("class 3"));
}

void AnswersTest::anyFractionEqualsOnlyItself()
{
    Random random(2);
    const char *const spellings[] = {"%1/%2", "So it is $\\frac{%1}{%2}$.", "\\boxed{\\dfrac{%1}{%2}}", "#### %1 / %2"};
    for (int trial = 0; trial < 2000; ++trial) {
        const auto draw = [&] { return static_cast<int64_t>(random.below(12)) + 1; };
        const int64_t a = draw() - 4, b = draw(), c = draw() - 4, d = draw();
        const std::string reply = filled(spellings[random.below(4)], a, b);
        const std::string answer = filled(spellings[random.below(4)], c, d);
        QVERIFY2(hasSameFinalNumber(reply, answer) == (a * d == b * c), filled("%1 against %2", reply, answer).c_str());
    }
}

void AnswersTest::anyTextCanBeJudged()
{
    Random random(3);
    const char *const pieces[] = {"1", "23", "0", ",", ".",     " ",      "\n",     "/",        "-",
                                  "+", "^",  "(", ")", "{",     "}",      "[",      "]",        "=",
                                  "%", "x",  "e", ":", "é",     "½",      "\\",     "*",        "or",
                                  "_", "$",  "#", "√", "#### ", "\\frac", "\\log ", "\\boxed{", "999"};
    for (int trial = 0; trial < 20'000; ++trial) {
        std::string text;
        for (uint64_t count = random.below(12); count > 0; --count)
            text += pieces[random.below(std::size(pieces))];
        QVERIFY2(hasSameFinalNumber(text, text) == finalNumber(text).has_value(), text.c_str());
    }
    for (const char *piece : pieces) { // as a model that is stuck writes
        std::string text;
        for (int count = 0; count < 5000; ++count)
            text += filled(count < 2500 ? "%1" : "%1(1", piece);
        QVERIFY2(hasSameFinalNumber(text + "\n\n\\boxed{7}", "7") && !hasSameFinalNumber(text, "7"), piece);
    }
}

void AnswersTest::theAnswerFollowsTheThought()
{
    QVERIFY(readReply("<think>\n\n</think>\n\npositive").answer == "positive");
    QVERIFY(readReply("Perhaps 3.</think>4").thought == "Perhaps 3.");
    QVERIFY(readReply("<think>It is 4").answer.empty() && readReply("It is 4", true).answer.empty());
    QVERIFY(readReply("Write <think> first.").answer == "Write <think> first.");
}

void AnswersTest::oneRowHasNoInterval()
{
    const std::vector<double> one{1};
    QVERIFY(!estimateRatio(one, one).hasInterval && !estimateShare(one).hasInterval);
    // SciPy's t.interval(0.95, n - 1, mean, sem)
    QCOMPARE_LT(std::abs(estimateRatio(std::vector{1.0, 3.0}, std::vector{1.0, 1.0}).high - 14.7062), 1e-3);
    QCOMPARE_LT(
        std::abs(estimateRatio(std::vector{1.0, 2., 3., 4., 5., 6., 7., 8., 9.}, std::vector(9, 1.0)).high - 7.1051),
        1e-3);
    QCOMPARE(rowCountOf({.rows = 200, .totalRows = 3080}), "200 of 3,080");
    for (const char *stored :
         {R"({"rows":2,"total_rows":9,"tokens":7,"loss":800.5,"loss_interval":[1.5,900.0],"perplexity":"Infinity",)"
          R"("perplexity_interval":[4.5,"Infinity"]})",
          R"({"rows":1,"total_rows":1,"score":"gsm8k","shots":5,"accuracy":1.0,"accuracy_interval":null})"})
        QCOMPARE(EvalSummary::fromJson(parseJson(stored)).toJson().dump(), stored);
}

void AnswersTest::jsonMustBeTheWholeReply()
{
    QVERIFY(isJsonReply(" [1] ") && isJsonReply("```json\n{\"a\": 1}\n```"));
    QVERIFY(!isJsonReply("12") && !isJsonReply("Here: {}") && !isJsonReply("{\"a\": }"));
}

void AnswersTest::samplesAreThoseOfPython()
{
    PythonRandom random(1234);
    QCOMPARE(random.sample(7473, 5), (std::vector<size_t>{6374, 3610, 957, 61, 742}));
    QCOMPARE(random.sample(30, 7), (std::vector<size_t>{29, 25, 18, 1, 21, 22, 2}));
}

QTEST_GUILESS_MAIN(AnswersTest)
#include "test_answers.moc"
