#include "core/tasks/synthesize/writtenrows.h"

#include "core/data/dataset.h"

namespace luthier {
namespace {

void forEachWrittenRow(const fs::path &path, const std::function<void(int64_t fact, const Json &row)> &visit)
{
    const std::unique_ptr<RowSource> rows = openRows(path, withColumnHints({}, {}));
    interpretJson(path, [&] {
        for (size_t index = 0; index < rows->size(); ++index) {
            const Json row = rows->row(index);
            visit(integerOf<int64_t>(row.at("source").at("fact")), row);
        }
    });
}

} // namespace

WrittenFiles::WrittenFiles(const fs::path &out)
    : train(out)
    , eval(fs::path(out).replace_extension(".eval.jsonl"))
    , evalWithPassage(fs::path(out).replace_extension(".eval-with-passage.jsonl"))
    , journal(out.string() + ".partial")
{
}

Json WrittenFact::rowFor(const std::string &question) const
{
    Json row{{"messages",
              Json::array({{{"role", "user"}, {"content", question}}, {{"role", "assistant"}, {"content", answer}}})},
             {"source", source}};
    row["source"]["fact"] = number;
    return row;
}

std::vector<WrittenFact> readWrittenFacts(const WrittenFiles &files)
{
    std::vector<WrittenFact> facts;
    forEachWrittenRow(files.train, [&](int64_t number, const Json &row) {
        const auto textAt = [&](size_t turn) { return row.at("messages").at(turn).at("content").get<std::string>(); };
        if (facts.empty() || facts.back().number != number)
            facts.push_back({.number = number, .answer = textAt(1), .source = row.at("source")});
        facts.back().questions.push_back(textAt(0));
    });
    return facts;
}

void dropWrittenFacts(const WrittenFiles &files, const std::set<int64_t> &numbers)
{
    for (const fs::path &path : {files.evalWithPassage, files.eval, files.train}) {
        if (numbers.empty() || !fs::exists(path))
            continue;
        std::string kept;
        forEachWrittenRow(
            path, [&](int64_t number, const Json &row) { kept += numbers.contains(number) ? "" : jsonLine(row); });
        if (kept.empty())
            fs::remove(path);
        else
            writeFileAtomically(path, kept);
    }
}

} // namespace luthier
