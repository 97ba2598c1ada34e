#include "core/base/random.h"
#include "core/score/answers.h"
#include "core/score/pythonrandom.h"

#include <QLocale>
#include <QTest>

using namespace luthier;

class AnswersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFinalNumberIsFound();
    void anyNumberSurvivesItsWaysOfWriting();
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
