#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/data/dataset.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

using namespace luthier;
using namespace luthier::test;

class RowsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfSavingReadsTheSame();
    void compressedFilesReadTheSame();
    void faultsNameTheirLine();
    void anyRowsSurviveEitherJsonLayout();
    void cellsAreReadAsWritten();
    void anyCellsSurviveATable();
    void onlyTheNamedEncodingIsUsed();
};

namespace {

std::string readAll(const fs::path &path, const char *encoding = "UTF-8")
{
    const auto source = openRows(path, withColumnHints({.encoding = encoding}, {}));
    Json rows = Json::array();
    for (size_t i = 0; i < source->size(); ++i) {
        try {
            rows.push_back(source->row(i));
        } catch (const Error &error) {
            throw error.at(source->place(i));
        }
    }
    return rows.dump();
}

std::string encoded(const std::string &text, QStringConverter::Encoding encoding, QStringConverter::Flags flags = {})
{
    return QByteArray(QStringEncoder(encoding, flags)(QString::fromStdString(text))).toStdString();
}

} // namespace

void RowsTest::everyWayOfSavingReadsTheSame()
{
    const Sandbox box;
    const std::string first = R"({"prompt":"café, \"x\"\ny","response":"007"})";
    const std::string second = R"({"prompt":"]}","response":"1.50"})";
    const std::string expected = '[' + first + ',' + second + ']';
    const std::string table = "prompt,response\n\"café, \"\"x\"\"\ny\",007\n]},1.50\n";
    for (const auto &[name, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.jsonl", first + "\n\n  \n" + R"({"prompt":"]}","response":1.50})"},
             {"a.jsonl", Json::parse(expected).dump(2)},
             {"a.json", Json::parse(first).dump(2) + '\n' + second + '\n'},
             {"a.json", R"({"version": {"v": [1]}, "data": )" + expected + '}'},
             {"a.json", Json{{"rows", Json::parse(expected)}}.dump(2)},
             {"a.csv", table},
             {"a.csv", "prompt, response\n\"café, \"\"x\"\"\ny\" , 007\n]}, \"1.50\"\n"},
             {"a.txt", "prompt\tresponse\n\"café, \"\"x\"\"\ny\"\t007\n]}\t1.50\n"},
             {"a.csv", "Export, 2 rows\n,\n" + table + ",\n"},
             {"a.csv", "sep=;\n prompt ;response;\n\"café, \"\"x\"\"\ny\";007;\n]};1.50;"},
             {"a.tsv", "prompt\tresponse\n\"café, \"\"x\"\"\ny\"\t007\n]}\t1.50"}}) {
        for (const std::string &bytes :
             {text, "\xEF\xBB\xBF" + text, replaceAll(text, "\n", "\r\n"), replaceAll(text, "\n", "\r"),
              encoded(text, QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)})
            QCOMPARE(readAll(box.write(name, bytes)), expected);
        for (const auto &[encoding, encodingName] :
             {std::pair{QStringConverter::Utf16BE, "UTF-16BE"}, {QStringConverter::Latin1, "windows-1252"}}) {
            const fs::path path = box.write(name, encoded(text, encoding));
            QCOMPARE(readAll(path, encodingName), expected);
            VERIFY_CONTAINS(errorOf([&] { readAll(path); }), "data.encoding");
        }
    }
}

void RowsTest::compressedFilesReadTheSame()
{
    const Sandbox box;
    box.write("a.txt", "One\nline.\r\n\r\n\r\nTwo");
    for (const auto &[program, ending] : {std::pair<const char *, std::string>{"gzip", ".gz"}, {"zstd", ".zst"}}) {
        QCOMPARE(QProcess::execute(program, {"-kq", "a.txt"}), 0);
        QCOMPARE(readAll("a.txt" + ending), R"([{"text":"One\nline."},{"text":"Two"}])");
        const std::string whole = bytesOf("a.txt" + ending);
        VERIFY_CONTAINS(errorOf([&] { readAll(box.write("b.txt" + ending, whole.substr(0, whole.size() - 12))); }),
                        "cut short");
    }
}

void RowsTest::faultsNameTheirLine()
{
    const Sandbox box;
    for (const auto &[name, text, words] : std::vector<std::array<std::string, 3>>{
             {"a.jsonl", "{}\r\n\r\n{\"a\": }\r\n", "a.jsonl, line 3: This is not valid JSON"},
             {"a.jsonl", "{}\n{\"m\": [{\"a\": 1, \"a\": 2}]}", "line 2: This row has the same key twice"},
             {"a.jsonl", "{}\n7\n", "line 2: This row is not a JSON object"},
             {"a.jsonl", "{\"a\": \"é\"}\n{\"a\": \"\xE9\"}", "line 2: This line holds bytes"},
             {"a.jsonl", "{\"a\": " + std::string(100'000, '['), "nested more than 64"},
             {"a.json", "[\n{},\n{\"a\": 1", "line 3: The file ends"},
             {"a.csv", "prompt,response\na,b\nc,d,e\nf,g\n", "line 3: This row has 3 cells"},
             {"a.csv", "prompt,response\na,b\nc,\"d\ne,f\n", "line 3: A quotation mark"}})
        VERIFY_CONTAINS(errorOf([&] { readAll(box.write(name, text)); }), words);
}

void RowsTest::anyRowsSurviveEitherJsonLayout()
{
    const Sandbox box;
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        Json rows = Json::array();
        std::string lines;
        for (uint64_t count = 1 + random.below(4); count > 0; --count) {
            std::string text(random.below(8), ' ');
            std::ranges::generate(text, [&] { return "\\\"{}[],\n\r a"[random.below(11)]; });
            rows.push_back({{text, {text, {{"k", text}}}}});
            lines += jsonLine(rows.back());
        }
        QCOMPARE(readAll(box.write("a.json", rows.dump(round % 3 - 1))), rows.dump());
        QCOMPARE(readAll(box.write("a.jsonl", lines)), rows.dump());
    }
}

void RowsTest::cellsAreReadAsWritten()
{
    const Sandbox box;
    for (const auto &[name, text, rows] : std::vector<std::array<std::string, 3>>{
             {"a.tsv", "text\tid\n\"Hello\" he said\t  return 1\n\"Hi\"\t\"5 inch\n",
              R"([{"text":"\"Hello\" he said","id":"  return 1"},{"text":"\"Hi\"","id":"\"5 inch"}])"},
             {"a.csv", "text,id\n\"Hello\" he said,  x\n", R"([{"text":"\"Hello\" he said","id":"  x"}])"},
             {"a.csv", ",text\n0,a\n", R"([{"Unnamed: 0":"0","text":"a"}])"},
             {"a.txt", "Frage\tAntwort\nWo?\tHier.\n", R"([{"Frage":"Wo?","Antwort":"Hier."}])"},
             {"a.txt", "Question, answer, and so on.\nOne, two, three.\n\n\tEnd",
              R"([{"text":"Question, answer, and so on.\nOne, two, three."},{"text":"\tEnd"}])"},
             {"a.json", R"({"messages": [{"role": "user"}]})", R"([{"messages":[{"role":"user"}]}])"}})
        QCOMPARE(readAll(box.write(name, text)), rows);
    VERIFY_CONTAINS(errorOf([&] { readAll(box.write("a.json", R"({"train": [{}], "test": [{}]})")); }),
                    R"(several lists of rows: "train", "test")");
}

void RowsTest::anyCellsSurviveATable()
{
    const Sandbox box;
    Random random(6);
    for (int round = 0; round < 200; ++round) {
        const char separator = ",;\t"[round % 3];
        std::string table = std::string("prompt") + separator + "response\n";
        Json rows = Json::array();
        for (uint64_t count = round == 0 ? 150'000 : 1 + random.below(4); count > 0; --count) { // one is several blocks
            Json &row = rows.emplace_back();
            for (const char *column : {"prompt", "response"}) {
                std::string cell(random.below(6), ' ');
                std::ranges::generate(cell, [&] { return "\",;\t\n a"[random.below(7)]; });
                row[column] = cell += 'x';
                const bool isQuoted = cell.find_first_of({'"', '\n', separator}) != cell.npos || random.below(4) == 0;
                table += isQuoted ? '"' + replaceAll(cell, "\"", "\"\"") + '"' : cell;
                table += row.size() == 1 ? separator : '\n';
            }
        }
        QCOMPARE(readAll(box.write("a.csv", round % 2 == 0 ? replaceAll(table, "\n", "\r\n") : table)), rows.dump());
    }
}

void RowsTest::onlyTheNamedEncodingIsUsed()
{
    const Sandbox box;
    const fs::path path = box.write("a.csv", "question;answer\n\xC3\xE4\xE5;\xF2\xF3\xF2");
    VERIFY_CONTAINS(errorOf([&] { readAll(path); }), "a.csv, line 2");
    QCOMPARE(readAll(path, "windows-1251"), R"([{"question":"Где","answer":"тут"}])");
    for (const char *name : {"klingon", "UTF-8//IGNORE"})
        VERIFY_CONTAINS(errorOf([&] { readAll(path, name); }), "not an encoding");
    QCOMPARE(readAll(box.write("b.txt", "\xEF\xBB\xBFé"), "windows-1251"), R"([{"text":"é"}])");
    QCOMPARE(readAll(box.write("c.txt", "ta"), "windows-1258"), R"([{"text":"ta"}])"); // it waits for an accent
}

QTEST_GUILESS_MAIN(RowsTest)
#include "test_rows.moc"
