#include "core/base/random.h"
#include "core/text/jinja/template.h"
#include "tests/support/sandbox.h"

using namespace luthier;
using namespace luthier::test;

class JinjaTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rendersAsPythonDoes();
    void faultsNameTheirLine();
    void hostileTemplatesAreStopped();
    void mangledTemplatesRenderOrAreRefused();
};

namespace {

std::string render(const std::string &source)
{
    return jinja::Template(source).render(Json::parse(R"({"m": [{"r": "a", "n": 1.0}, {"r": "é\"", "n": null}]})"),
                                          1'000'000'000);
}

} // namespace

void JinjaTest::rendersAsPythonDoes()
{
    for (const auto &[source, expected] : {
             std::pair{"  {% if true %}\nx\n  {% endif %}\ny {{- ' z' }}\n", "x\ny z"},
             {"{{ m | tojson }}", R"([{"r": "a", "n": 1.0}, {"r": "é\"", "n": null}])"},
             {"{{ m[1] }} {{ (1,) }} {{ 1e20 }} {{ missing }}|", R"({'r': 'é"', 'n': None} (1,) 1e+20 |)"},
             {"{{ -7 // 2 }} {{ -7 % 3 }} {{ 7 / 2 }} {{ 2 ** 3 }} {{ 1 < 2 < 2 }}", "-4 2 3.5 8 False"},
             {"{{ 'héllo'[1::2] }} {{ ' a  b '.split() }} {{ 'xxay'.lstrip('x') }}", "él ['a', 'b'] ay"},
             {"{{ 'a,b'.split(',', -9223372036854775807 - 1) }}", "['a', 'b']"},
             {"{% set x = 0 %}{% set n = namespace(x=0) %}{% for i in range(5) if i is odd %}{% set x = i %}"
              "{% set n.x = n.x + i %}{{ loop.index }}{% endfor %} {{ x }} {{ n.x }}",
              "12 0 4"},
             {"{% macro f(a, b='!') %}{{ a }}{{ b }}{% endmacro %}{{ f(1) }}{{ f(b=2, a=3) }}", "1!32"},
             {"{{ m | selectattr('n', 'none') | map(attribute='r') | join }} {{ strftime_now('%b %Y') }}",
              "é\" Sep 2001"},
         })
        QCOMPARE(render(source), expected);
}

void JinjaTest::faultsNameTheirLine()
{
    VERIFY_CONTAINS(errorOf([] { render("a\n{% include 'x' %}"); }), "line 2: the tag \"include\"");
    VERIFY_CONTAINS(errorOf([] { render("\n\n{{ raise_exception('No system role') }}"); }),
                    "line 3: it says \"No system role\"");
    VERIFY_CONTAINS(errorOf([] { render("{{ missing.key }}"); }), "undefined");
    VERIFY_CONTAINS(errorOf([] { render("{{ m.append(1) }}"); }), "not supported");
}

void JinjaTest::hostileTemplatesAreStopped()
{
    const std::string grow = "{% set n = namespace(x='a') %}{% for i in range(999) %}{% set n.x = ";
    for (const std::string &source :
         {std::string("{{ 'a' * 99999999999 }}"), grow + "n.x + n.x %}{% endfor %}", grow + "[n.x, n.x] %}{% endfor %}",
          grow + "[n.x] %}{% endfor %}", grow + "n %}{% endfor %}",
          std::string("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}"),
          std::string("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"),
          std::string("{% set a = [0] * 999999 %}{% for i in range(99999) if a == a %}{% endfor %}"),
          "{{ " + std::string(100'000, '(') + " }}"})
        VERIFY_CONTAINS(errorOf([&] { render(source); }), "chat template");
}

void JinjaTest::mangledTemplatesRenderOrAreRefused()
{
    const std::string source =
        "{% for x in m[::-1] if x.r %}{{ x | tojson(indent=2) ~ 'a\\n'[0:2] * 2 }}{# c #}{% else %}-{% endfor %}";
    Random random(3);
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string mangled = source;
        mangled[random.below(source.size())] = source[random.below(source.size())];
        mangled.erase(random.below(source.size()), random.below(4));
        refused += errorOf([&] { render(mangled); }) == "no error" ? 0 : 1; // any other exception fails the test
    }
    QVERIFY(refused > 1000 && refused < 5000);
}

QTEST_APPLESS_MAIN(JinjaTest)
#include "test_jinja.moc"
