#pragma once

#include "core/engine/generate/generator.h"
#include "core/text/chatformat.h"

namespace luthier {

/// Checks a request's fields and turns it into ids for this model. The adapter is left for the caller.
GenerationRequest readChatRequest(const Json &request, const ChatFormat &format);
/// The part of that which needs no model, for refusing a request before one is loaded.
void checkChatRequest(const Json &request);

} // namespace luthier
