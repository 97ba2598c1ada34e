#include "core/runs/linetailer.h"

#include "core/base/strings.h"
#include "core/base/units.h"

namespace luthier {

LineTailer::LineTailer(fs::path path)
    : m_path(std::move(path))
{
}

LineTailer::Update LineTailer::read()
{
    Update update;
    if (m_file && (m_file->wasReplaced() || m_file->size() < m_offset)) {
        *this = LineTailer(m_path);
        update.restarted = true;
    }
    if (!m_file && fs::exists(m_path))
        m_file.emplace(m_path, File::Mode::Read);
    while (m_file && update.lines.empty() && m_offset < m_file->size()) {
        const std::string fresh = m_file->readAt(m_offset, std::min(m_file->size() - m_offset, 4 * mebibyte));
        m_offset += fresh.size();
        update.lines = split(m_unfinished + fresh, "\n");
        m_unfinished = update.lines.back().substr(0, mebibyte); // no line of ours is near this long
        update.lines.pop_back();
    }
    return update;
}

std::optional<Json> parseMetricsLine(std::string_view line)
{
    try {
        Json metrics = parseJson(line);
        if (metrics.is_object() && metrics["kind"].is_string() && metrics["step"].is_number_integer())
            return metrics;
    } catch (const JsonError &) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::vector<Json> readJsonLines(const fs::path &path, std::string_view part)
{
    std::vector<Json> objects;
    LineTailer tailer(path);
    for (LineTailer::Update update; !(update = tailer.read()).lines.empty();) {
        for (const std::string &line : update.lines) {
            if (Json object = line.find(part) == line.npos ? Json() : Json::parse(line, nullptr, false);
                object.is_object())
                objects.push_back(std::move(object));
        }
    }
    return objects;
}

} // namespace luthier
