#include "core/base/random.h"
#include "core/base/utf8.h"
#include "core/text/chatformat.h"
#include "tests/support/sandbox.h"
#include "tests/support/tinymodel.h"

using namespace luthier;
using namespace luthier::test;

class TokenizerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void mergesAndSpecialTokens();
    void anyTextStreamsBackInWholeCharacters();
    void anUnknownComponentIsRefusedByName();
    void hostileTokenizersAreStopped();
    void addedTokensPassThroughTheDecoder();
    void theEndOfTurnTokenStopsRepliesEvenIfItIsNotEos();
};

void TokenizerTest::mergesAndSpecialTokens()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t");
    const Tokenizer tokenizer(box / "t");
    QCOMPARE(tokenizer.encode("the then<|im_end|>é"), (TokenIds{258, 259, 'n', 261, 0xC3, 0xA9}));
    QCOMPARE(tokenizer.decode(TokenIds{258, 261, 0xC3, 263}), "the\uFFFD");
    VERIFY_CONTAINS(errorOf([&] { tokenizer.encode("a\xFF"); }), "byte 2");
}

void TokenizerTest::anyTextStreamsBackInWholeCharacters()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t");
    const Tokenizer tokenizer(box / "t");
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (uint64_t count = random.below(30); count > 0; --count)
            utf8::append(text, std::array<char32_t, 4>{0, 0x80, 0x4E00, 0x1F600}[random.below(4)] + random.below(128));
        TextStream stream(tokenizer);
        std::string streamed;
        for (const TokenId id : tokenizer.encode(text))
            streamed += stream.add(id);
        QCOMPARE(streamed, text);
    }
}

void TokenizerTest::anUnknownComponentIsRefusedByName()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t");
    Json description = readJsonFile(box / "t/tokenizer.json");
    description["normalizer"] = {{"type", "BertNormalizer"}};
    writeJsonFile(box / "t/tokenizer.json", description);
    VERIFY_CONTAINS(errorOf([&] { Tokenizer(box / "t"); }),
                    "tokenizer.json: This tokenizer uses the normalizer \"BertNormalizer\"");
}

void TokenizerTest::hostileTokenizersAreStopped()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t");
    const Json original = readJsonFile(box / "t/tokenizer.json");
    const auto replacing = [](const char *regex) {
        return Json{{"type", "Replace"}, {"pattern", {{"Regex", regex}}}, {"content", "aaaa"}};
    };
    const auto repeated = [&](size_t count) {
        return Json{{"type", "Sequence"}, {"normalizers", std::vector<Json>(count, replacing("a"))}};
    };
    for (const auto &[place, value, words] : std::vector<std::tuple<std::string, Json, std::string>>{
             {"/model/vocab/a", 2147483648, "the token id 2147483648"},
             {"/model/vocab/a", 1e300, "out of range"},
             {"/added_tokens/0/content", std::string(2000, 'x'), "more than 1024 bytes"},
             {"/normalizer", repeated(30), "16 times as long"},
             {"/normalizer", repeated(33), "more than 32 steps"},
             {"/normalizer", replacing("(a|aa)+[bc]"), "too much work"}}) {
        Json description = original;
        description[Json::json_pointer(place)] = value;
        writeJsonFile(box / "t/tokenizer.json", description);
        VERIFY_CONTAINS(errorOf([&] { Tokenizer(box / "t").encode(std::string(60, 'a') + "!b"); }), words);
    }
}

void TokenizerTest::theEndOfTurnTokenStopsRepliesEvenIfItIsNotEos()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t", "{% for m in messages %}{{ m.content }}\n<|im_start|>{% endfor %}");
    QCOMPARE(ChatFormat(box / "t", 0).stopIds(), (TokenIds{261, 260}));
}

void TokenizerTest::addedTokensPassThroughTheDecoder()
{
    const Sandbox box;
    writeTinyTokenizer(box / "t");
    Json description = readJsonFile(box / "t/tokenizer.json");
    description["added_tokens"].push_back({{"id", 262}, {"content", "▁▁▁▁"}});
    description["added_tokens"].push_back({{"id", 263}, {"content", "café"}});
    writeJsonFile(box / "t/tokenizer.json", description);
    QCOMPARE(Tokenizer(box / "t").decode(TokenIds{263}), "café");
    description["decoder"] = {{"type", "Replace"}, {"pattern", {{"String", "▁"}}}, {"content", " "}}; // Gemma's
    writeJsonFile(box / "t/tokenizer.json", description);
    QCOMPARE(Tokenizer(box / "t").decode(TokenIds{'a', 262, 'b'}), "a    b");
}

QTEST_GUILESS_MAIN(TokenizerTest)
#include "test_tokenizer.moc"
