#pragma once

#include "core/base/tokenfilter.h"
#include "core/text/chatformat.h"

#include <memory>

namespace luthier {

/// Makes filters under which one model can only write JSON that obeys a schema. It remembers recent schemas.
class SchemaFilters
{
public:
    explicit SchemaFilters(const ChatFormat &format);
    ~SchemaFilters();

    /// Refuses what checkedSchema() does, and a schema that nothing obeys.
    std::shared_ptr<TokenFilter> filterFor(const Json &schema);

private:
    struct Compiler;

    std::unique_ptr<Compiler> m_compiler;
};

} // namespace luthier
