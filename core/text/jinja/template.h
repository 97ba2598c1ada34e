#pragma once

#include "core/base/json.h"

#include <ctime>
#include <memory>
#include <set>
#include <vector>

namespace luthier::jinja {

struct Statement;

/// Jinja as Transformers runs it for chat templates. What is not supported is an error, never skipped, and
/// budget.h bounds every rendering. Safe to use from several threads.
class Template
{
public:
    explicit Template(std::string_view source);

    /// `now` is the time that strftime_now() formats.
    std::string render(const Json &variables, std::time_t now) const;
    /// The variables that it may take from outside.
    std::set<std::string> inputs() const;

private:
    std::shared_ptr<const std::vector<Statement>> m_program;
};

} // namespace luthier::jinja
