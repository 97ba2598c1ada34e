#include "core/text/stopstrings.h"

#include <algorithm>
#include <utility>

namespace luthier {

std::string StopStrings::add(std::string_view text, bool isLast)
{
    m_held += text;
    std::pair first{std::string::npos, m_held.size()}; // its end and its start
    for (const std::string &stop : m_stops) {
        if (const size_t start = m_held.find(stop); start != std::string::npos)
            first = std::min(first, {start + stop.size(), start});
    }
    m_isReached = first.first != std::string::npos;
    if (m_isReached || isLast)
        return std::exchange(m_held, {}).substr(0, first.second);
    size_t free = 0;
    const auto startsStop = [&](const std::string &stop) {
        return stop.starts_with(std::string_view(m_held).substr(free));
    };
    while (free < m_held.size() && std::ranges::none_of(m_stops, startsStop))
        ++free;
    return std::exchange(m_held, m_held.substr(free)).substr(0, free);
}

} // namespace luthier
