#include "core/base/language.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "tests/support/sandbox.h"

#include <future>

using namespace luthier;

class LanguageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init();
    void textsFollowTheLanguage();
    void finishedMessagesAreRecognised();
    void otherTextIsLeftAlone();
    void onlyNumbersForPeopleTakeTheDecimalMark();
    void plainEnglishHoldsForItsThreadAndScope();
    void typedNumbersMayHaveEitherMark();
    void textThatRepeatsOurWordsIsReadQuickly();
};

void LanguageTest::init()
{
    setLanguage({{"The disk is full.", "Der Datenträger ist voll."},
                 {"Check the path.", "Prüfen Sie den Pfad."},
                 {"%1, line %2", "%1, Zeile %2"},
                 {"%1 of %2", "%1 von %2"},
                 {"There is no column called %1.", "Es gibt keine Spalte %1."},
                 {"This model has %1, which is not supported.", "Dieses Modell hat %1, was nicht geht."},
                 {"the activation %1", "die Aktivierung %1"},
                 {"Moved %1 into the folder %2.", "In den Ordner %2 kam %1."},
                 {"The loss is %1.", "Der Verlust ist %1."},
                 {"%1 It reported: %2", "%1 Es meldete: %2"},
                 {"text", "Text"}},
                ",");
}

void LanguageTest::textsFollowTheLanguage()
{
    QCOMPARE(luthier::tr("Moved %1 into the folder %2.", "%2", "b"), "In den Ordner b kam %2.");
    QCOMPARE(luthier::tr("Not among the %1 phrases.", 11), "Not among the 11 phrases.");
    QCOMPARE(filled("%1, line %2", "a", 3), "a, line 3");
}

void LanguageTest::finishedMessagesAreRecognised()
{
    for (const auto &[english, german] :
         {std::pair{"/a/b.jsonl, line 3: The disk is full. Check the path.",
                    "/a/b.jsonl, Zeile 3: Der Datenträger ist voll. Prüfen Sie den Pfad."},
          {"/a/text: The disk is full. Nobody wrote this. Check the path.",
           "/a/text: Der Datenträger ist voll. Nobody wrote this. Prüfen Sie den Pfad."},
          {"This model has the activation \"relu\", which is not supported.",
           "Dieses Modell hat die Aktivierung \"relu\", was nicht geht."},
          {"Moved a into the folder b.", "In den Ordner b kam a."},
          {"The loss is 1.5.\n3 of 4", "Der Verlust ist 1,5.\n3 von 4"}})
        QCOMPARE(translated(english), german);
}

void LanguageTest::otherTextIsLeftAlone()
{
    QCOMPARE(translated("There is no column called \"the activation 1.5\"."),
             "Es gibt keine Spalte \"the activation 1.5\".");
    QCOMPARE(translated("Moved text into the folder 1.jsonl."), "In den Ordner 1.jsonl kam text.");
    for (const char *text : {"", "end of story", "404 Not Found.", "3 rows in a.csv", "1.5.2"})
        QCOMPARE(translated(text), text);
}

void LanguageTest::onlyNumbersForPeopleTakeTheDecimalMark()
{
    QCOMPARE(luthier::tr("The loss is %1.", 0.25), "Der Verlust ist 0,25.");
    QCOMPARE(formatFixed(1.5, 2) + ' ' + formatBytes(1'300'000'000) + ' ' + formatCount(1'200), "1,50 1,3 GB 1,2K");
    QCOMPARE(filled("%1", 0.25) + ' ' + formatNumber(0.25), "0.25 0.25");
}

void LanguageTest::plainEnglishHoldsForItsThreadAndScope()
{
    const auto loss = [] { return luthier::tr("The loss is %1.", 0.5); };
    {
        const PlainEnglish outer;
        {
            const PlainEnglish inner;
        }
        QCOMPARE(loss(), "The loss is 0.5.");
        QCOMPARE(translated("Check the path."), "Check the path.");
        QCOMPARE(std::async(std::launch::async, loss).get(), "Der Verlust ist 0,5.");
    }
    QCOMPARE(loss(), "Der Verlust ist 0,5.");
}

void LanguageTest::typedNumbersMayHaveEitherMark()
{
    for (const auto &[typed, plain] :
         {std::pair{"0,0002", "0.0002"}, {"2e-4", "2e-4"}, {"0.5", "0.5"}, {"a,b", "a,b"}, {"1,2,3", "1,2,3"}})
        QCOMPARE(withDecimalPoint(typed), plain);
    setLanguage({}, ".");
    QCOMPARE(withDecimalPoint("1,000"), "1,000");
}

void LanguageTest::textThatRepeatsOurWordsIsReadQuickly()
{
    const std::string message = join(std::vector<std::string>(100, "Check the path. It reported:"), " ");
    QElapsedTimer timer;
    timer.start();
    QVERIFY(translated(message).starts_with("Prüfen Sie den Pfad."));
    QVERIFY(timer.elapsed() < 2000);
}

QTEST_APPLESS_MAIN(LanguageTest)
#include "test_language.moc"
