#pragma once

#include "core/base/json.h"

#include <functional>
#include <span>

namespace luthier {

struct TeacherRequest {
    std::string prompt;
    int64_t maxTokens = 0; ///< that a good reply stays under
    Json schema;           ///< of the reply, which the prompt describes too, as not every service enforces one
};

/// A model that writes or judges for Luthier, on this computer or behind a service.
class Teacher
{
public:
    /// The reply is empty if the teacher declined this request alone, as it may a prompt that is too long.
    using ReplySink = std::function<void(size_t index, const std::string &reply)>;

    virtual ~Teacher() = default;

    /// Works on several at once. `take` gets each reply, in any order but never two at a time.
    virtual void ask(std::span<const TeacherRequest> requests, const ReplySink &take) = 0;
    /// Fails now if ask() would fail later for a wrong name, address or key.
    virtual void requireReady() = 0;
};

/// The schema of an object that has exactly these properties, in the form that strict services ask for.
inline Json objectSchema(const Json &properties)
{
    Json required = Json::array();
    for (const auto &property : properties.items())
        required.push_back(property.key());
    return {{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
}

} // namespace luthier
