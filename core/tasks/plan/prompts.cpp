#include "core/tasks/plan/prompts.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/data/dataset.h"
#include "core/data/sample.h"
#include "core/tasks/score/answers.h"
#include <set>

namespace luthier {

std::vector<std::string> readPrompts(const fs::path &path)
{
    constexpr size_t maxPrompts = 10'000;
    std::vector<std::string> prompts;
    if (asciiLower(path.extension().string()) == ".txt") {
        for (const std::string &line : split(withUnixLines(readTextFile(path, 16 * mebibyte)), "\n")) {
            if (!trimmed(line).empty())
                prompts.emplace_back(trimmed(line));
        }
    } else {
        const auto rows = openRows(path, withColumnHints({}, {}));
        for (size_t index = 0; index < std::min(rows->size(), maxPrompts + 1); ++index) {
            interpretJson(rows->place(index), [&] {
                const Json cells = rows->row(index);
                prompts.push_back(
                    lastTextOf(readQuestion(cells, resolveColumns(cells, {}, RowShape::Prompts)).second.messages));
            });
        }
    }
    if (prompts.empty() || prompts.size() > maxPrompts)
        throw badInput(tr("This file should hold from 1 to %1 prompts.", maxPrompts), path,
                       tr("Put one on each line."));
    return prompts;
}

void requireVoteFile(const fs::path &path)
{
    const std::string start = fs::exists(path) ? File(path, File::Mode::Read).readAt(0, maxRowBytes) : "";
    const std::string_view rows = trimmed(start);
    const Json first = Json::parse(rows.substr(0, rows.find('\n')), nullptr, false);
    if (!rows.empty() && !(first.contains("chosen") && first.contains("rejected")))
        throw badInput(tr("This file holds something other than votes."), path,
                       tr("Give a new file, or one that votes were added to before."));
}

void appendRows(const fs::path &path, const std::string &lines)
{
    fs::create_directories(fs::absolute(path).parent_path());
    File file(path, File::Mode::Append);
    file.lock();
    const uint64_t size = file.size();
    const bool endsInsideLine = size > 0 && file.readAt(size - 1, 1) != "\n";
    try {
        file.write(endsInsideLine ? '\n' + lines : lines);
        file.sync();
    } catch (const Error &) {
        file.truncate(size); // half a row would have training refuse the file
        throw;
    }
}

size_t recordVote(const fs::path &path, const std::string &system, const std::string &prompt,
                  const std::vector<std::string> &answers, size_t winner)
{
    requireVoteFile(path);
    Json row{{"prompt", prompt}, {"chosen", answers.at(winner)}};
    if (!system.empty())
        row["system"] = system;
    std::string lines;
    for (const std::string &loser : std::set(answers.begin(), answers.end())) {
        row["rejected"] = loser;
        lines += loser == answers[winner] ? "" : jsonLine(row);
    }
    appendRows(path, lines);
    return std::ranges::count(lines, '\n');
}

} // namespace luthier
