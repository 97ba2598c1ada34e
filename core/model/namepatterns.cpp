#include "core/model/namepatterns.h"

#include "core/base/strings.h"
#include "core/model/adapterconfig.h"

#include <regex>

namespace luthier {

struct NamePatterns::Entry {
    std::regex pattern;
    double value;
};

NamePatterns::NamePatterns(const Json &patterns, const std::string &key)
{
    constexpr size_t maxPatterns = 4096;
    constexpr size_t maxLength = 256;
    // libstdc++'s polynomial matcher, so that no pattern in a downloaded file can take for ever.
    constexpr auto syntax = std::regex::ECMAScript | std::regex::nosubs | std::regex_constants::__polynomial;
    if (patterns.empty())
        return;
    if (!patterns.is_object() || patterns.size() > maxPatterns)
        throw unsupportedAdapter(key);
    std::vector<Entry> entries;
    for (const auto &[pattern, value] : patterns.items()) {
        const Error refusal = unsupportedAdapter(filled("%1 = {%2: %3}", key, inQuotes(pattern), value.dump()));
        if (pattern.size() > maxLength || !value.is_number() || std::abs(value.get<double>()) > 1e9)
            throw Error(refusal);
        try {
            entries.push_back({std::regex("(.*\\.)?(" + pattern + ")", syntax), value});
        } catch (const std::regex_error &) {
            throw Error(refusal);
        }
    }
    m_json = patterns;
    m_entries = std::make_shared<const std::vector<Entry>>(std::move(entries));
}

double NamePatterns::valueFor(const std::string &name, double fallback) const
{
    if (empty())
        return fallback;
    const auto found =
        std::ranges::find_if(*m_entries, [&](const Entry &entry) { return std::regex_match(name, entry.pattern); });
    return found == m_entries->end() ? fallback : found->value;
}

} // namespace luthier
