#include "core/text/tokenizer/bytelevel.h"

#include "core/base/utf8.h"

#include <array>

namespace luthier {
namespace {

struct Alphabet {
    std::array<char32_t, 256> characterOfByte{};
    std::array<int, 0x144> byteOfCharacter{};
};

constexpr Alphabet alphabet = [] {
    Alphabet result;
    result.byteOfCharacter.fill(-1);
    char32_t substitute = 0x100;
    for (int byte = 0; byte < 256; ++byte) {
        const bool printable = (byte >= 0x21 && byte <= 0x7E) || (byte >= 0xA1 && byte != 0xAD);
        result.characterOfByte[byte] = printable ? byte : substitute++;
        result.byteOfCharacter[result.characterOfByte[byte]] = byte;
    }
    return result;
}();

} // namespace

std::string toByteLevel(std::string_view bytes)
{
    std::string spelled;
    for (const char byte : bytes)
        utf8::append(spelled, alphabet.characterOfByte[static_cast<unsigned char>(byte)]);
    return spelled;
}

std::string fromByteLevel(std::string_view spelled)
{
    std::string bytes;
    for (size_t position = 0; position < spelled.size();) {
        const char32_t character = utf8::next(spelled, position);
        if (character >= alphabet.byteOfCharacter.size() || alphabet.byteOfCharacter[character] < 0)
            return std::string(spelled);
        bytes += static_cast<char>(alphabet.byteOfCharacter[character]);
    }
    return bytes;
}

std::string byteTokenName(unsigned char byte)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    return {'<', '0', 'x', digits[byte >> 4], digits[byte & 15], '>'};
}

} // namespace luthier
