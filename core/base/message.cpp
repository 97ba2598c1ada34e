#include "core/base/message.h"

#include <array>
#include <charconv>

namespace luthier {

std::string formatNumber(double value)
{
    std::array<char, 32> buffer{};
    const auto result = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value);
    return {buffer.data(), result.ptr};
}

std::string detail::substitute(std::string_view format, std::initializer_list<std::string> arguments)
{
    std::string text;
    for (size_t i = 0; i < format.size(); ++i) {
        const bool placeholder = format[i] == '%' && i + 1 < format.size() && format[i + 1] >= '1'
                                 && static_cast<size_t>(format[i + 1] - '1') < arguments.size();
        if (placeholder)
            text += std::data(arguments)[format[++i] - '1'];
        else
            text += format[i];
    }
    return text;
}

} // namespace luthier
