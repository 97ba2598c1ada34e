#include "core/base/strings.h"
#include "core/data/dataset.h"
#include "core/data/sampler.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

#include <atomic>
#include <numeric>

using namespace luthier;
using namespace luthier::test;

namespace {
std::atomic<size_t> allocations; // a measure of work that does not depend on the machine
}

[[gnu::noinline]] void *operator new(size_t bytes)
{
    ++allocations;
    return std::malloc(bytes);
}

[[gnu::noinline]] void operator delete(void *memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void *memory, size_t) noexcept
{
    std::free(memory);
}

class ExamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyRepliesAndTheirEndAreTrained();
    void aTemplateThatRewritesThePromptIsTrainedAsChatSendsIt();
    void everyColumnIsUsedOrNamed();
    void flagsKeepAReplyFromBeingTrained();
    void thoughtsAreTrainedAfterWhatChatSends();
    void anEmptyThoughtIsLearntOnlyIfChosen();
    void theNextRoleMayEndAReply();
    void jsonInCellsIsUnpacked();
    void aTemplateThatARowHoldsIsUsedOnce();
    void textPairsPartAtTheirCommonStart();
    void aTrainedSpanStaysInItsTurn();
    void aLongConversationTakesLinearWork();
    void limitsCutOrLeaveOut();
    void whatWouldBeTrainedWronglyIsRefused();
    void eachEpochHasEveryRowOnceInItsOwnOrder();
};

#ifndef Q_MOC_RUN // it loses its way in the raw string literals
namespace {

/// The row's text with its trained stretches in brackets, and with < and > for the two special tokens.
std::string marked(const std::string &row, const std::string &chatTemplate = chatMl, const LengthLimits &limits = {},
                   DatasetOptions options = {}, const char *file = "a.jsonl")
{
    const Sandbox box;
    writeTinyTokenizer(box / "t", chatTemplate);
    const auto format = std::make_shared<const ChatFormat>(box / "t", 0);
    options.limits = limits;
    const Dataset dataset(DataFiles{{box.write(file, row)}}, format, options);
    std::vector<std::string> texts;
    for (const Example &example : dataset.examples(dataset.size() - 1)) {
        std::string &text = texts.emplace_back(example.issues.isUsable() ? "" : "left out ");
        for (size_t i = 0; i < example.ids.size(); ++i) {
            text += example.trained[i] != 0 && example.trained[i - 1] == 0 ? "[" : "";
            text += example.ids[i] == 260   ? "<"
                    : example.ids[i] == 261 ? ">"
                                            : format->tokenizer().bytesOf(example.ids[i]);
            text += example.trained[i] != 0 && (i + 1 == example.ids.size() || example.trained[i + 1] == 0) ? "]" : "";
        }
        text += example.ignored.empty() ? "" : " less " + join(example.ignored, ",");
    }
    return join(texts, " | ");
}

std::string markedWith(const std::string &row, const DatasetOptions &options, const char *file = "a.jsonl")
{
    return marked(row, chatMl, {}, options, file);
}

/// A question, a reply with these further fields, and the same again without them.
std::string withFields(const std::string &fields)
{
    return R"({"messages": [{"role": "user", "content": "a"}, {"role": "assistant", "content": "b", )" + fields
           + R"(}, {"role": "user", "content": "c"}, {"role": "assistant", "content": "d"}]})";
}

/// Like Qwen3's, it writes only the last reply's thought.
constexpr const char *dropsThoughts =
    "{% for m in messages %}<|im_start|>{% if loop.last and m.reasoning_content %}({{ m.reasoning_content }})"
    "{% endif %}{{ m.content }}<|im_end|>{% endfor %}{{ '<|im_start|>' if add_generation_prompt }}";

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
           "<user\n<|im_start|>assistant\n>\n<assistant\n[a<|im_end|>b>]\n"},
          {R"({"prompt": "q", "chosen": "good", "rejected": "bad"})", "<user\nq>\n<assistant\n[good>]\n less rejected"},
          {R"({"text": "ab", "url": "x"})", "a[b>] less url"},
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
    QCOMPARE(marked(Json::parse(twoTurns).dump(), marksLastQuestion),
             "LAST a ANSWER:[ b>] | a ANSWER: b>LAST c ANSWER:[ d>]");
}

void ExamplesTest::everyColumnIsUsedOrNamed()
{
    std::string rows;
    for (int i = 0; i < 1000; ++i)
        rows += R"({"instruction": "q", "output": "a"})"
                "\n";
    rows += R"({"instruction": "q", "input": "i", "system": "s", "output": "a", "id": 4, "note": ""})";
    for (const Columns &named : {Columns(), {.input = "input"}, {.prompt = "instruction", .response = "output"}})
        QCOMPARE(markedWith(rows, {.columns = named}), "<system\ns>\n<user\nq\n\ni>\n<assistant\n[a>]\n less id");
    QCOMPARE(markedWith(rows, {.ignored = {"input", "system", "id"}}), "<user\nq>\n<assistant\n[a>]\n");
    QCOMPARE(markedWith(R"({"q": "q", "more": {"answer": "a", "why": "w"}})", {.columns = {"q", "more.answer"}}),
             "<user\nq>\n<assistant\n[a>]\n less more.why");
    QVERIFY(marked(withFields(R"("name": "Bo", "weight": 0.5)")).ends_with("less messages.name,messages.weight"));
    QCOMPARE(marked(R"({"system": "s", "prompt": "q", "response": [{"role": "user", "content": "q"},)"
                    R"({"role": "assistant", "content": "a"}]})"),
             "<system\ns>\n<user\nq>\n<assistant\n[a>]\n");
    VERIFY_CONTAINS(errorOf([] { marked(R"({"prompt": "q", "response": "a", "images": ["a.png"]})"); }), "data.ignore");
    const char *dropsSystem = "{% for m in messages if m.role != 'system' %}{{ m.content }}<|im_end|>{% endfor %}";
    VERIFY_CONTAINS(errorOf([&] { marked(R"({"system": "Be brief.", "prompt": "q", "response": "a"})", dropsSystem); }),
                    "would drop this row's message 1");
}

void ExamplesTest::flagsKeepAReplyFromBeingTrained()
{
    for (const char *flag : {R"("weight": 0)", R"("weight": 0.0)", R"("weight": false)", R"("weight": "0")",
                             R"("train": false)", R"("training": "False")", R"("masked": true)", R"("loss": false)"})
        QCOMPARE(marked(withFields(flag)), "<user\na>\n<assistant\nb>\n<user\nc>\n<assistant\n[d>]\n");
    for (const char *flag : {R"("weight": 1)", R"("masked": false)", R"("train": null)"})
        QCOMPARE(marked(withFields(flag)), "<user\na>\n<assistant\n[b>]\n<user\nc>\n<assistant\n[d>]\n");
    VERIFY_CONTAINS(errorOf([] { marked(withFields(R"("train": "maybe")")); }), "true or false");
}

void ExamplesTest::thoughtsAreTrainedAfterWhatChatSends()
{
    for (const std::string key : {"thinking", "reasoning", "reasoning_content"}) {
        const std::string row = withFields(filled(R"("%1": "hm")", key));
        QCOMPARE(marked(row, dropsThoughts), "<a><[(hm)b>] | <a><b><c><[d>]");
        VERIFY_CONTAINS(errorOf([&] { marked(row); }), "add " + key + " to data.ignore");
        QCOMPARE(marked(row, dropsThoughts, {}, {.ignored = {key}}), "<a><[b>]<c><[d>]");
    }
    QCOMPARE(marked(withFields(R"("thinking": "hm", "weight": 0)"), dropsThoughts),
             "<a><b><c><[d>] less messages.thinking");
    const char *opensThought = "{% for m in messages %}{{ m.role[0] }}:{{ m.content.split('</think>')[-1] }}<|im_end|>"
                               "{% endfor %}{{ 'a:<think>\n' if add_generation_prompt }}";
    QCOMPARE(marked(withFields(R"("thinking": "hm")"), opensThought),
             "u:a>a:<think>\n[hm\n</think>\n\nb>] | u:a>a:\n\nb>u:c>a:<think>\n\n</think>\n\n[d>]");
}

void ExamplesTest::anEmptyThoughtIsLearntOnlyIfChosen()
{
    const std::string hybrid =
        "{% for m in messages %}<|im_start|>{% if m.role == 'assistant' %}<think>{{ m.reasoning_content }}</think>"
        "{% endif %}{{ m.content }}<|im_end|>{% endfor %}{% if add_generation_prompt %}<|im_start|>"
        "{{ '<think></think>' if enable_thinking is false }}{% endif %}";
    const std::string plain = R"({"prompt": "q", "response": "a"})";
    const std::string mixed = withFields(R"("thinking": "hm")");
    QCOMPARE(marked(plain, hybrid), "<q><<think></think>[a>]");
    QCOMPARE(marked(R"({"prompt": "q", "response": "<think>\n</think>a"})", hybrid), "<q><<think></think>[a>]");
    QCOMPARE(marked(mixed, hybrid), "<a><[<think>hm</think>b>]<c><<think></think>[d>]");
    QCOMPARE(marked(plain, defaultsPreamble({true, true}, "enable_thinking") + hybrid), "<q><[<think></think>a>]");
    VERIFY_CONTAINS(errorOf([&] { marked(mixed, defaultsPreamble({false, true}, "enable_thinking") + hybrid); }),
                    "thinking is off");
    const char *pair =
        R"({"prompt": "q", "chosen": "a", "rejected": [{"role": "assistant", "content": "a", "thinking": "hm"}]})";
    QCOMPARE(marked(pair, hybrid, {}, {.shape = RowShape::Pairs}), "<q><[<think></think>a>]");
}

void ExamplesTest::theNextRoleMayEndAReply()
{
    const char *rolesOnly = "{% for m in messages %}{{ '<|im_start|>' if m.role == 'user' else ':' }}{{ m.content }}"
                            "{% endfor %}{{ ':' if add_generation_prompt }}";
    QCOMPARE(marked(Json::parse(twoTurns).dump(), rolesOnly), "<a:[b<]c:[d<]");
}

void ExamplesTest::jsonInCellsIsUnpacked()
{
    const std::string question = R"({""role"": ""user"", ""content"": ""q""})";
    const std::string reply = R"({""role"": ""assistant"", ""content"": ""a""})";
    for (const std::string &table : {filled("prompt,completion\n\"[%1]\",\"[%2]\"", question, reply),
                                     filled("prompt,completion\nq,\"[%1, %2]\"", question, reply),
                                     filled("messages,history,tools\n\"[%1, %2]\",[],", question, reply)})
        QCOMPARE(markedWith(table, {}, "a.csv"), "<user\nq>\n<assistant\n[a>]\n");
    QCOMPARE(markedWith("instruction,output,history\nc,d,\"[[\"\"a\"\", \"\"b\"\"]]\"", {}, "a.csv"),
             "<user\na>\n<assistant\nb>\n<user\nc>\n<assistant\n[d>]\n");
    QCOMPARE(marked(R"({"prompt": "q", "response": "{\"role\": \"cook\"}"})"),
             "<user\nq>\n<assistant\n[{\"role\": \"cook\"}>]\n");
    VERIFY_CONTAINS(errorOf([] { marked(R"({"prompt": "[{'role': 'user', 'content': 'q'}]", "response": "a"})"); }),
                    "as Python prints them");
}

void ExamplesTest::aTemplateThatARowHoldsIsUsedOnce()
{
    const char *row =
        R"({"prompt": "<|im_start|>user\nq<|im_end|>\n<|im_start|>assistant\n", "chosen": "a<|im_end|>\n", "rejected": "b"})";
    QCOMPARE(markedWith(row, {.shape = RowShape::Pairs}), "<user\nq>\n<assistant\n[a>]");
    QVERIFY(markedWith(row, {.shape = RowShape::Prompts}).starts_with("<user\nq>\n<assistant\n less"));
    QCOMPARE(marked(R"({"prompt": "q", "response": "a<|im_end|>"})"), "<user\nq>\n<assistant\n[a>]\n");
    QCOMPARE(marked(R"({"text": "ab<|im_end|>\n"})"), "a[b>\n]");

    const Sandbox box;
    writeTinyTokenizer(box / "t");
    const ChatFormat format(box / "t", 0);
    const std::string words = "a<|im_end|>\uFDD0<\uFDD0|im_start|><|im_start|>";
    const TokenIds ids = format.promptOf(Conversation::asking(words)).ids;
    QCOMPARE(format.tokenizer().decode(ids), "user\n" + words + "\nassistant\n");
}

void ExamplesTest::textPairsPartAtTheirCommonStart()
{
    const char *row = R"({"chosen": "Sky: it is é", "rejected": "Sky: it is è"})";
    QCOMPARE(markedWith(row, {.shape = RowShape::Pairs}), "Sky: it is [é>]");
    row = R"({"chosen": "Sky: it is blue", "rejected": "Sky: it is red"})";
    QCOMPARE(markedWith(row, {.shape = RowShape::Pairs}), "Sky: it is[ blue>]");
    QCOMPARE(marked(row), "Sky: it is[ blue>] less rejected");
    VERIFY_CONTAINS(errorOf([] { markedWith(R"({"chosen": "a", "rejected": "b"})", {.shape = RowShape::Pairs}); }),
                    "do not start alike");
}

void ExamplesTest::aTrainedSpanStaysInItsTurn()
{
    // Like gpt-oss's, it gives only the last reply the token that stops.
    const char *stopsOnlyAtTheEnd = "{% for m in messages %}{{ m.content }}"
                                    "{{ '<|im_end|>' if loop.last and m.role == 'assistant' else ';' }}{% endfor %}";
    QCOMPARE(marked(Json::parse(twoTurns).dump(), stopsOnlyAtTheEnd), "a;[b>] | a;b;c;[d>]");
    // The line breaks of the prompt and the reply would merge.
    QCOMPARE(marked(replaceAll(Json::parse(twoTurns).dump(), "\"b\"", "\"\\n\\nb\"")),
             "<user\na>\n<assistant\n[\n\nb>]\n | <user\na>\n<assistant\n\n\nb>\n<user\nc>\n<assistant\n[d>]\n");
}

void ExamplesTest::aLongConversationTakesLinearWork()
{
    const auto conversation = [](int replies, std::string &expected) {
        Json messages = Json::array();
        for (int i = 0; i < replies; ++i) {
            messages.push_back({{"role", "user"}, {"content", filled("q%1", i)}});
            messages.push_back({{"role", "assistant"}, {"content", filled("a%1", i)}});
            expected += filled("<user\nq%1>\n<assistant\n[a%1>]\n", i);
        }
        return Json{{"messages", messages}};
    };
    std::vector<size_t> work;
    for (const int replies : {200, 2000}) {
        std::string expected;
        const std::string row = conversation(replies, expected).dump();
        const size_t before = allocations;
        QCOMPARE(marked(row), expected);
        work.push_back(allocations - before);
    }
    QCOMPARE_LT(work[1], 11 * work[0]);

    // A template that counts turns from the start is not served by a look at the last few.
    std::string expected;
    const std::string text = marked(conversation(30, expected).dump(),
                                    "{% for m in messages %}{{ loop.index }}{{ m.content }}<|im_end|>{% endfor %}"
                                    "{{ messages | length + 1 if add_generation_prompt }}");
    QVERIFY2(!contains(text, " | ") && text.ends_with("57q28>58[a28>]59q29>60[a29>]"), text.c_str());
}

void ExamplesTest::limitsCutOrLeaveOut()
{
    const char *row = R"({"prompt": "0123456789", "response": "abcd"})";
    QCOMPARE(marked(row, chatMl, {.total = 31}), "<user\n0123456789>\n<assistant\n[ab]");
    QCOMPARE(marked(row, chatMl, {.prompt = 26, .response = 3}), "<user\n0123456>\n<assistant\n[abc]");
    const std::string pair =
        R"({"role": "user", "content": "a"}, {"role": "assistant", "content": "b", "thinking": "hm"})";
    QCOMPARE(marked(filled(R"({"messages": [%1, %1, %1, %1]})", pair), dropsThoughts, {.total = 10}),
             "<a><[(hm)b>] | left out <a><b><a><");
    QVERIFY(marked(row, chatMl, {.total = 29}).starts_with("left out"));
    QVERIFY(marked(row, chatMl, {.total = 31, .skipLongRows = true}).starts_with("left out"));
}

void ExamplesTest::whatWouldBeTrainedWronglyIsRefused()
{
    const char *pair = R"({"prompt": "q", "response": "abc"})";
    VERIFY_CONTAINS(errorOf([] { marked(R"({"text": "a", "other": "b"})"); }), "The columns are: \"text\", \"other\"");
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
#endif

QTEST_GUILESS_MAIN(ExamplesTest)
#include "test_examples.moc"
