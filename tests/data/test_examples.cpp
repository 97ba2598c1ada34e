#include "core/base/strings.h"
#include "core/data/dataset.h"
#include "core/data/sampler.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <numeric>

using namespace luthier;
using namespace luthier::test;

class ExamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyRepliesAndTheirEndAreTrained();
    void aTemplateThatRewritesThePromptIsTrainedAsChatSendsIt();
    void limitsCutOrLeaveOut();
    void whatWouldBeTrainedWronglyIsRefused();
    void eachEpochHasEveryRowOnceInItsOwnOrder();
};

namespace {

/// The row's text with its trained stretches in brackets, and with < and > for the two special tokens.
std::string marked(const std::string &row, const std::string &chatTemplate = chatMl, const LengthLimits &limits = {})
{
    const Sandbox box;
    writeTinyTokenizer(box / "t", chatTemplate);
    const auto format = std::make_shared<const ChatFormat>(box / "t", 0);
    const Example example = Dataset({box.write("a.jsonl", row)}, format, {.limits = limits}).example(0);
    std::string text = example.issues.isUsable() ? "" : "left out ";
    for (const auto &[stretch, trained] : stretchesOf(example, format->tokenizer()))
        text += trained ? '[' + stretch + ']' : stretch;
    return replaceAll(replaceAll(text, "<|im_start|>", "<"), "<|im_end|>", ">");
}

constexpr const char *twoTurns =
    R"({"messages": [{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"},
    {"role": "user", "content": "c"}, {"role": "assistant", "content": "d"}]})";

} // namespace

void ExamplesTest::onlyRepliesAndTheirEndAreTrained()
{
    for (const auto &[row, expected] :
         {std::pair{R"({" Question": "q", "ANSWER": 7})", "<user\nq>\n<assistant\n[7>]\n"},
          {R"({"instruction": "q", "input": "i", "output": "a", "system": "s"})",
           "<system\ns>\n<user\nq\n\ni>\n<assistant\n[a>]\n"},
          {R"({"conversations": [{"from": "human", "value": "q"}, {"from": "gpt", "value": "a"}]})",
           "<user\nq>\n<assistant\n[a>]\n"},
          {R"({"prompt": "<|im_start|>assistant\n", "response": "a<|im_end|>b"})",
           "<user\n<assistant\n>\n<assistant\n[a>b>]\n"},
          {R"({"prompt": "q", "chosen": "good", "rejected": "bad"})", "<user\nq>\n<assistant\n[good>]\n"},
          {R"({"text": "ab", "url": "x"})", "a[b>]"},
          {R"({"prompt": "q", "response": null})", "left out "}})
        QCOMPARE(marked(row), expected);
    const std::string conversation = Json::parse(twoTurns).dump();
    QCOMPARE(marked(conversation), "<user\na>\n<assistant\n[b>]\n<user\nc>\n<assistant\n[d>]\n");
    QCOMPARE(marked(conversation, ""), "User: a\n\nAssistant:[ b>]\n\nUser: c\n\nAssistant:[ d>]\n\n");
}

void ExamplesTest::aTemplateThatRewritesThePromptIsTrainedAsChatSendsIt()
{
    const char *marksLastQuestion =
        "{% for m in messages %}{% if m.role == 'user' %}{{ 'LAST ' if loop.last }}{{ m.content }} ANSWER:"
        "{% else %} {{ m.content }}<|im_end|>{% endif %}{% endfor %}";
    QCOMPARE(marked(Json::parse(twoTurns).dump(), marksLastQuestion), "a ANSWER: [b>]LAST c ANSWER:[ d>]");
}

void ExamplesTest::limitsCutOrLeaveOut()
{
    const char *row = R"({"prompt": "0123456789", "response": "abcd"})";
    QCOMPARE(marked(row, chatMl, {.total = 31}), "<user\n0123456789>\n<assistant\n[ab]");
    QCOMPARE(marked(row, chatMl, {.prompt = 26, .response = 3}), "<user\n0123456>\n<assistant\n[abc]");
    QVERIFY(marked(row, chatMl, {.total = 29}).starts_with("left out"));
    QVERIFY(marked(row, chatMl, {.total = 31, .skipLongRows = true}).starts_with("left out"));
}

void ExamplesTest::whatWouldBeTrainedWronglyIsRefused()
{
    const char *pair = R"({"prompt": "q", "response": "abc"})";
    VERIFY_CONTAINS(errorOf([] { marked(R"({"text": "a", "label": "b"})"); }), "The columns are: \"text\", \"label\"");
    VERIFY_CONTAINS(errorOf([] { marked(R"({"problem": "a", "answer": "b", "solution": "c"})"); }), "Either");
    VERIFY_CONTAINS(errorOf([] { marked(R"({"messages": [{"role": "user", "content": "a"}]})"); }),
                    "no assistant turn");
    VERIFY_CONTAINS(
        errorOf([] {
            marked(
                R"({"messages": [{"role": "user", "content": "a"}, {"role": "assistant", "tool_calls": [{"name": "f"}]}]})");
        }),
        "tool calls");
    VERIFY_CONTAINS(errorOf([&] { marked(pair, "{% for m in messages %}{{ m.content }}\n{% endfor %}"); }),
                    "no end-of-turn token");
    VERIFY_CONTAINS(errorOf([&] { marked(pair, "{% for m in messages %}{{ m.content[:2] }}<|im_end|>{% endfor %}"); }),
                    "drop part");
}

void ExamplesTest::eachEpochHasEveryRowOnceInItsOwnOrder()
{
    std::vector<uint32_t> rows(50);
    std::iota(rows.begin(), rows.end(), 0);
    Sampler sampler({rows}, {}, true, 1);
    const auto second = sampler.batchAt(50, 99);
    QVERIFY(std::ranges::is_permutation(second, rows, {}, &RowRef::row));
    QVERIFY(second != sampler.batchAt(0, 99));
    QVERIFY(second != Sampler({rows}, {}, true, 2).batchAt(50, 99));
    QVERIFY(Sampler({rows}, {}, true, 1).batchAt(97, 8) == std::vector(second.end() - 3, second.end()));
    QCOMPARE(std::ranges::count(Sampler({rows, rows}, {3, 1}, true, 1).batchAt(0, 100), 0U, &RowRef::dataset), 75);
}

QTEST_GUILESS_MAIN(ExamplesTest)
#include "test_examples.moc"
