#pragma once

#include <string>
#include <string_view>

namespace luthier {

/// GPT-2's spelling of bytes as printable characters, in which a space is "Ġ".
std::string toByteLevel(std::string_view bytes);
/// Text with a character outside that alphabet is returned as it is.
std::string fromByteLevel(std::string_view spelled);

/// SentencePiece's name for a byte, such as "<0x0A>".
std::string byteTokenName(unsigned char byte);

} // namespace luthier
