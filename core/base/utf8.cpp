#include "core/base/utf8.h"

namespace luthier::utf8 {
namespace {

size_t sequenceLength(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

} // namespace

char32_t next(std::string_view text, size_t &position)
{
    const auto lead = static_cast<unsigned char>(text[position++]);
    const size_t length = sequenceLength(lead);
    if (length <= 1)
        return length == 1 ? lead : invalid;

    // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    char32_t character = lead & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; ++i, ++position, low = 0x80, high = 0xBF) {
        const unsigned byte = position < text.size() ? static_cast<unsigned char>(text[position]) : 0;
        if (byte < low || byte > high)
            return invalid;
        character = (character << 6) | (byte & 0x3F);
    }
    return character;
}

void append(std::string &text, char32_t character)
{
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
}

std::vector<std::string_view> characters(std::string_view text)
{
    std::vector<std::string_view> result;
    for (size_t position = 0; position < text.size();) {
        const size_t start = position;
        next(text, position);
        result.push_back(text.substr(start, position - start));
    }
    return result;
}

size_t findInvalid(std::string_view text)
{
    for (size_t position = 0; position < text.size();) {
        const size_t start = position;
        if (static_cast<unsigned char>(text[position]) < 0x80)
            ++position;
        else if (next(text, position) == invalid)
            return start;
    }
    return std::string_view::npos;
}

std::string repaired(std::string_view text)
{
    std::string result;
    for (size_t position = 0; position < text.size();) {
        const char32_t character = next(text, position);
        append(result, character == invalid ? 0xFFFD : character);
    }
    return result;
}

size_t completeLength(std::string_view text)
{
    for (size_t back = 1; back <= 3 && back <= text.size(); ++back) {
        const size_t start = text.size() - back;
        const auto byte = static_cast<unsigned char>(text[start]);
        if ((byte & 0xC0) != 0x80)
            return sequenceLength(byte) > back ? start : text.size();
    }
    return text.size();
}

bool isSpace(char32_t character)
{
    const char32_t c = character;
    return (c >= 0x09 && c <= 0x0D) || c == 0x20 || c == 0x85 || c == 0xA0 || c == 0x1680
           || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000;
}

} // namespace luthier::utf8
