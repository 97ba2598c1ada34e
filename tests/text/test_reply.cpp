#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/text/chatoptions.h"
#include "core/text/jinja/template.h"
#include "core/text/reply.h"
#include "tests/support/sandbox.h"

using namespace luthier;
using namespace luthier::test;

class ReplyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachSyntaxIsRead();
    void whatIsNoCallStaysText();
    void aToolTellsTextFromANumber();
    void anyCutOfAReplyReadsAsTheWhole();
    void optionsComeBackFromATemplate();
    void aTemplateKnowsItsInputs();
};

#ifndef Q_MOC_RUN // it loses its way in the raw string literals
namespace {

std::string describe(const ReplyParts &parts)
{
    std::string text = parts.thought + '|' + parts.answer;
    for (const Json &call : parts.toolCalls)
        text += '|' + call["function"]["name"].get<std::string>() + call["function"]["arguments"].dump();
    return text;
}

} // namespace

void ReplyTest::eachSyntaxIsRead()
{
    for (const auto &[text, expected] : std::initializer_list<std::pair<const char *, const char *>>{
             {" plain ", "| plain "},
             {"<think>\nhm\n</think>\n\nyes", "hm|yes"},
             {"[THINK]hm[/THINK]yes[TOOL_CALLS]f[ARGS]{\"a\": 1}[TOOL_CALLS]g[ARGS]{}", R"(hm|yes|f{"a":1}|g{})"},
             {"<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>yes", "hm|yes"},
             {"<|channel|>commentary<|message|>Wait.<|end|><|start|>assistant<|channel|>commentary to=functions.f "
              "json<|message|>{\"a\":1}",
              R"(|Wait.|f{"a":1})"},
             {"<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>fin", "hm|"},
             {"<|channel>thought\nhm\n<channel|><|tool_call>call:f{a:<|\"|>x, y}<|\"|>,b:[1,{c:null}]}<tool_call|>",
              R"(hm||f{"a":"x, y}","b":[1,{"c":null}]})"},
             {R"(So <tool_call>{"name": "f", "arguments": {"a": "</tool_call>"}}</tool_call> then)",
              R"(|So  then|f{"a":"</tool_call>"})"},
             {"<tool_call>\n<function=f>\n<parameter=a>\n x\ny\n</parameter>\n<parameter=b>\nTrue\n</parameter>\n"
              "</function>\n</tool_call>",
              R"(||f{"a":" x\ny","b":true})"},
             {"<tool_call>f\n<arg_key>a</arg_key>\n<arg_value>1 2</arg_value>\n</tool_call>", R"(||f{"a":"1 2"})"},
             {R"(<|tool_call_start|>[f(a='it\'s "x"', b=None), g()]<|tool_call_end|>)",
              R"(||f{"a":"it's \"x\"","b":null}|g{})"},
             {R"({"name": "f", "parameters": {"a": 1e3}})", R"(||f{"a":1000.0})"},
             {R"(<|python_tag|>search.call(query="x"))", R"(||search{"query":"x"})"}})
        QCOMPARE(describe(readReply(text)), expected);
    QCOMPARE(describe(readReply("hm</think>yes", true)), "hm|yes");
    QCOMPARE(describe(readReply("<think>hm</think>yes", true)), "hm|yes");
    QCOMPARE(readReply("<think>hm</think> <tool_call>f</tool_call>").afterThought, "<tool_call>f</tool_call>");
}

void ReplyTest::whatIsNoCallStaysText()
{
    for (const std::string &text : std::initializer_list<std::string>{
             R"({"name": "Ada", "age": 3})", "to=5", "Write <tool_call> and then go on.",
             R"(<tool_call>{"name": "f", "arguments": {"a)", R"(<tool_call>{"name": 1}</tool_call>)", "[TOOL_CALLS][]",
             "<TOOLCALL>" + std::string(100'000, '[')})
        QCOMPARE(describe(readReply(text)), '|' + text);
    QCOMPARE(describe(readReply("<tool_call>f</tool_call><tool_call>g<arg_k")), "|<tool_call>g<arg_k|f{}");
}

void ReplyTest::aToolTellsTextFromANumber()
{
    const char *call = "<tool_call>f<arg_key>a</arg_key><arg_value>7</arg_value></tool_call>";
    const Json tools =
        parseJson(R"([{"function": {"name": "f", "parameters": {"properties": {"a": {"type": "string"}}}}}])");
    QCOMPARE(describe(readReply(call)), R"(||f{"a":7})");
    QCOMPARE(describe(readReply(call, false, tools)), R"(||f{"a":"7"})");
}

void ReplyTest::anyCutOfAReplyReadsAsTheWhole()
{
    std::vector<std::string_view> words = replyMarks();
    words.insert(words.end(), {"a",          " ",  "\n",  "<",        "[",       "]",         "{",
                               "}",          "f",  "to=", "analysis", "thought", "call:",     "(",
                               ")",          "\"", "'",   "\\",       ":",       "{\"name\"", "{\"name\":\"f\"}",
                               "<function=", ">"});
    Random random(3);
    size_t withCalls = 0;
    for (int round = 0; round < 4000; ++round) {
        std::string text;
        for (size_t count = random.below(9); count > 0; --count)
            text += random.below(12) == 0 ? "<tool_call>f</tool_call>" : words[random.below(words.size())];
        const bool startsInThought = random.below(4) == 0;
        ReplyReader reader(startsInThought);
        std::string answer;
        for (size_t at = 0, length = 0; at <= text.size(); at += length) {
            length = 1 + random.below(5);
            answer += reader.add(text.substr(at, length), at + length > text.size()).answer;
        }
        const ReplyParts whole = readReply(text, startsInThought);
        QVERIFY2(describe(reader.parts()) == describe(whole), text.c_str());
        QVERIFY2(reader.parts().afterThought == whole.afterThought, text.c_str());
        QVERIFY2(trimmed(answer).ends_with(trimmed(whole.answer)), text.c_str());
        withCalls += whole.toolCalls.size();
    }
    QVERIFY(withCalls > 100);
}

void ReplyTest::optionsComeBackFromATemplate()
{
    const Json variables = templateVariablesOf({"a=low", "b = True", R"(c=["x", 1])", "d=it's \"%} = #}\n\\ é"});
    const std::string own = "\n{{ think }} {{ a }} {{ b }} {{ c }} {{ d }}";
    std::string source = defaultsPreamble({false, true, variables}, "think") + own;
    QCOMPARE(jinja::Template(source).render({{"a", "high"}}, 0), "\nFalse high True ['x', 1] it's \"%} = #}\n\\ é");
    const ChatOptions options = takeDefaultsPreamble(source);
    QCOMPARE(source, own);
    QVERIFY(options.thinks == false && options.isThinkingChosen && options.variables == variables);

    source = "{% if a is not defined %}{% set a = 1 %}{% endif %}\n";
    QVERIFY(takeDefaultsPreamble(source).isEmpty() && source.starts_with("{% if"));
    VERIFY_CONTAINS(errorOf([] { templateVariablesOf({"low"}); }), "name=value");
    VERIFY_CONTAINS(errorOf([] { templateVariablesOf({"a=1", "a=2"}); }), "exactly one value");
}

void ReplyTest::aTemplateKnowsItsInputs()
{
    const jinja::Template program("{% set a = a | default(b) %}{% set c = 1 %}{% macro m(d) %}{{ d ~ e }}{% endmacro %}"
                                  "{% for f in range(c) if f > g %}{{ m(f) ~ loop.index }}{% endfor %}");
    QCOMPARE(join(program.inputs(), " "), "a b e g");
}
#endif

QTEST_GUILESS_MAIN(ReplyTest)
#include "test_reply.moc"
