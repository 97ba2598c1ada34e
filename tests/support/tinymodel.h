#pragma once

#include "core/base/json.h"

namespace luthier::test {

inline constexpr const char *chatMl =
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}";

/// Bytes are ids 0 to 255. Then come the merges "\n\n", "th", "the" and " the", and <|im_start|> and <|im_end|>,
/// which is both EOS and the pad token. An empty template writes none.
void writeTinyTokenizer(const fs::path &folder, const std::string &chatTemplate = chatMl);

/// A two-layer Llama with seeded random weights, and that tokenizer. `changes` go into its config.json.
void writeTinyModel(const fs::path &folder, const Json &changes = Json::object());

} // namespace luthier::test
