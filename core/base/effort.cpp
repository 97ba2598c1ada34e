#include "core/base/effort.h"

#include "core/base/strings.h"
#include "core/base/system.h"

#include <fstream>
#include <map>
#include <unistd.h>

namespace luthier {
namespace {

struct ProcessTimes {
    int64_t id;
    int64_t ticks;
};

/// By parent. One that ends meanwhile is left out.
std::multimap<int64_t, ProcessTimes> listProcessTimes()
{
    std::multimap<int64_t, ProcessTimes> processes;
    std::error_code gone;
    for (fs::directory_iterator entry("/proc", gone), end; entry != end; entry.increment(gone)) {
        const std::optional<int64_t> id = parseInteger(entry->path().filename().string());
        std::string line;
        if (!id || !std::getline(std::ifstream(entry->path() / "stat"), line, '\0'))
            continue;
        // As proc(5) numbers them, the name is the second field. It may hold spaces and brackets.
        const std::vector<std::string> fields = split(line.substr(line.rfind(')') + 1), " ");
        const auto field = [&](size_t number) { return parseInteger(fields[number - 2]).value_or(0); };
        if (fields.size() > 15)
            processes.insert({field(4), {*id, field(14) + field(15) + field(16) + field(17)}});
    }
    return processes;
}

uint64_t bytesMovedBy(int64_t id)
{
    std::ifstream counters(filled("/proc/%1/io", id));
    uint64_t bytes = 0;
    std::string name;
    for (uint64_t count = 0; counters >> name >> count;)
        bytes += name == "wchar:" || name == "read_bytes:" ? count : 0;
    return bytes;
}

} // namespace

Effort measureEffort(Doers doers)
{
    std::multimap<int64_t, ProcessTimes> processes = listProcessTimes();
    Effort effort;
    const auto count = [&](const ProcessTimes &process) {
        effort.processorSeconds += static_cast<double>(process.ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
        effort.bytes += bytesMovedBy(process.id);
    };
    for (const auto &[parent, process] : processes) {
        if (doers == Doers::ThisProcessToo && process.id == processId())
            count(process);
    }
    for (std::vector parents{processId()}; !parents.empty();) {
        if (const auto child = processes.extract(parents.back())) {
            count(child.mapped());
            parents.push_back(child.mapped().id);
        } else {
            parents.pop_back();
        }
    }
    return effort;
}

} // namespace luthier
