#pragma once

#include <string>
#include <vector>

namespace luthier {

/// Ends a text, as it arrives, before the first of some strings to be complete.
class StopStrings
{
public:
    /// None is empty.
    explicit StopStrings(std::vector<std::string> stops)
        : m_stops(std::move(stops))
    {
    }

    /// Returns what is newly known to come before any of them.
    std::string add(std::string_view text, bool isLast);
    bool isReached() const { return m_isReached; }

private:
    std::vector<std::string> m_stops;
    std::string m_held; ///< it may be the start of one
    bool m_isReached = false;
};

} // namespace luthier
