#pragma once

#include "core/base/json.h"

// The parts of a row, in the shape that chat templates expect. Errors have no place.
namespace luthier {

Error malformedRow(const Message &problem);

/// A blank stays blank, and a number is its digits. OpenAI's list of text parts is joined.
std::string textOfCell(const Json &value, std::string_view name);
/// Null, only white space, or a list or object with nothing in it, also as a CSV cell spells those.
bool isBlankCell(const Json &value);
/// CSV cells and some datasets hold lists and objects as JSON text.
Json unpacked(const Json &value);

/// From OpenAI's or ShareGPT's shape. A message that a flag keeps from being learnt has "weight": 0.
/// One with images still needs placeImages().
Json messageOf(const Json &given);
/// The messages of a cell that holds one or a list of them, as JSON text too. Nothing for any other cell.
std::optional<Json> messagesIn(const Json &cell);
Json toolsIn(const Json &cell);

} // namespace luthier
