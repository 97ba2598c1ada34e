#pragma once

#include "core/data/example.h"
#include "core/data/sample.h"

namespace luthier {

/// Whether one of the trained replies has a thought.
bool hasThought(const Sample &sample);
/// Refuses a thought that is cut off, and any while thinking is off.
void checkThoughts(const Sample &sample, const ChatFormat &format);

/// One sequence of a conversation, which learns its trained replies from number `firstReply` on, each after exactly
/// the ids that chat would send. Where the template rewrites an earlier turn, as many do by dropping its thought, the
/// sequence ends, and Example::nextReply says where the next begins. Errors have no place.
///
/// Unless thinking was chosen, the template thinks if the row does, and an empty thought is context.
Example encodeConversation(const Sample &sample, const ChatFormat &format, size_t firstReply);

/// A prompt that is taken as it stands, and a continuation of which every token is learnt.
Example encodeContinuation(const std::string &opening, const std::string &continuation, const ChatFormat &format);

} // namespace luthier
