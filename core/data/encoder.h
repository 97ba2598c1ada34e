#pragma once

#include "core/data/example.h"
#include "core/data/sample.h"

namespace luthier {

struct LengthLimits {
    size_t total = SIZE_MAX;
    size_t prompt = SIZE_MAX;
    size_t response = SIZE_MAX;
    size_t reserved = 0; ///< of the total, for a reply that the model writes
    bool skipLongRows = false;
};

/// Applies the chat template and marks the assistant's words and end-of-turn tokens. Replies are found by their
/// position in the text, never by searching for a marker's ids. Refuses a sample of which the template would drop
/// a message or a tool call. `firstReply` is 0, or the nextReply of the sequence before. Errors have no place.
Example encodeSample(const Sample &sample, const ChatFormat &format, const LengthLimits &limits, size_t firstReply = 0);

/// Both sides, each held to the limits. It is usable only if both are.
Example encodePair(const std::pair<Sample, Sample> &pair, const ChatFormat &format, const LengthLimits &limits);
/// The ids that chat would send to ask for the next reply. None is trained.
Example encodePrompt(const Sample &sample, const ChatFormat &format, const LengthLimits &limits);
/// A stretch of a document, which gets the model's opening token if it is the first and its closing one if the last,
/// unless it has them.
Example encodeText(const std::string &text, const Tokenizer &tokenizer, bool isFirst = true, bool isLast = true);

struct Stretch {
    std::string text;
    bool trained;
};

/// An example's text, special tokens included, cut wherever training starts or ends. The tokens of an image
/// are written once, with their count.
std::vector<Stretch> stretchesOf(const Example &example, const Tokenizer &tokenizer);

} // namespace luthier
