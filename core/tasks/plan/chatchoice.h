#pragma once

#include "core/tasks/plan/dataplan.h"

// From a recipe's words about thinking to the options of a chat template.
namespace luthier {

/// The format with model.thinking, model.template_variables, data.system and data.max_image_tokens. What a checkpoint
/// was trained with stays the default.
std::shared_ptr<const ChatFormat> withChatSettings(const ChatFormat &format, const Recipe &recipe);

/// The format in which the trained model is asked. Unless thinking was chosen, it thinks if most training rows do.
std::shared_ptr<const ChatFormat> chatFormatAfter(const DataPlan &data, const NoticeSink &notice);

} // namespace luthier
