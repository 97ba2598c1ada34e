#pragma once

#include "core/text/chatformat.h"

// Whether what a conversation holds is in the text that a template made of it. Errors have no place.
namespace luthier {

Error unfitTemplate(const Message &problem);

/// Whether a text has all of a reply: its thought, its words and its tool calls.
bool holdsReply(std::string_view text, const Json &message);

/// Refuses a conversation whose tools or tool calls make no difference to `text`, its rendering.
void requireToolsRendered(const Conversation &conversation, bool openReply, const std::string &text,
                          const ChatFormat &format);

/// The fields of the first `count` messages and of the tools that `text` lacks. What a user, a tool or the system
/// says cannot be left out, and is refused. The replies among `trainedTurns` have been checked where they are learnt.
std::vector<std::string> fieldsLeftOut(const Conversation &conversation, size_t count,
                                       const std::vector<size_t> &trainedTurns, std::string_view text,
                                       const ChatFormat &format);

} // namespace luthier
