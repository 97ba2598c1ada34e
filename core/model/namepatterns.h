#pragma once

#include "core/base/json.h"

#include <memory>

namespace luthier {

/// PEFT's rank_pattern or alpha_pattern: numbers for the modules whose names end as some regular expressions say.
class NamePatterns
{
public:
    NamePatterns() = default;
    /// Null is none. `key` names them in errors.
    NamePatterns(const Json &patterns, const std::string &key);

    bool empty() const { return !m_entries; }
    const Json &json() const { return m_json; }
    /// That of the first pattern that matches.
    double valueFor(const std::string &name, double fallback) const;

private:
    struct Entry;

    Json m_json = Json::object();
    std::shared_ptr<const std::vector<Entry>> m_entries;
};

} // namespace luthier
