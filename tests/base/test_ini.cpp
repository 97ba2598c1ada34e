#include "core/base/ini.h"
#include "core/base/random.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace luthier;
using namespace luthier::test;

class IniTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatConfigparserAcceptsIsRead();
    void anyTextIsRefusedOrSurvivesRewriting();
};

void IniTest::whatConfigparserAcceptsIsRead()
{
    const Sandbox box;
    const fs::path file =
        box.write("a", "# note\r\n[default]\r\n  Base_URL = http://a:1/?b=c\r\n  globs: x,\r\n    y\r\n\r\n[none]");
    QVERIFY(readIniFile(file)
            == (IniFile{{"default", {{"base_url", "http://a:1/?b=c"}, {"globs", "x,\ny"}}}, {"none", {}}}));
    QVERIFY(readIniFile(box / "absent").empty());
    const std::string error = errorOf([&] { readIniFile(box.write("b", "[a]\nhf_hush\n")); });
    VERIFY_CONTAINS(error, "line 2");
    QVERIFY(error.find("hush") == error.npos);
}

void IniTest::anyTextIsRefusedOrSurvivesRewriting()
{
    const Sandbox box;
    const std::vector<std::string> pieces{"[a]", "[b c]", "Key",  "k=", " = ",  ":", "\n",
                                          "\n",  "\r\n",  "\n  ", "#",  "\xFF", "%"};
    Random random(16);
    int read = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string text = "[first]\n";
        for (uint64_t count = random.below(12); count > 0; --count)
            text += pieces[random.below(pieces.size())];
        IniFile sections;
        if (errorOf([&] { sections = readIniFile(box.write("a", text)); }) != "no error")
            continue;
        ++read;
        QVERIFY2(readIniFile(box.write("b", iniText(sections))) == sections, text.c_str());
    }
    QVERIFY(read > 200);
}

QTEST_GUILESS_MAIN(IniTest)
#include "test_ini.moc"
