#pragma once

#include "core/base/json.h"

#include <functional>

namespace luthier {

/// Text that stands for a message's content when probing what a template puts around it.
inline constexpr std::string_view probeText = "Zq7probe7qZ";
inline constexpr std::string_view probeThought = "Zq7thought7qZ";
inline constexpr std::string_view probeFunction = "Zq7call7qZ";

inline constexpr std::array thoughtKeys{"reasoning_content", "thinking", "reasoning", "thought"};

/// A reply that makes so many calls of `probeFunction`.
Json probeCalls(size_t count);

/// How a template wants its messages. Elsewhere, a content is always text, and arguments are an object.
struct MessageShape {
    std::string thoughtKey;        ///< the field that holds a reply's thought; empty if the template writes none
    bool hasThoughtAsPart = false; ///< that field is then given as a part of the content
    bool hasTextAsPart = false;    ///< a content is a list of {"type": "text", "text": ...}
    bool hasArgumentsAsText = false;
    bool hasNullBesideCalls = false; ///< in place of an empty content

    /// The rendering of a question and this reply in a shape, or nothing if the template refuses them.
    using Probe = std::function<std::string(const MessageShape &, const Json &reply)>;
    static MessageShape find(const Probe &probe);

    Json apply(Json messages) const;
};

} // namespace luthier
