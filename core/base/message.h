#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace luthier {

/// The shortest text that reads back as the same number, under every locale.
std::string formatNumber(double value);

namespace detail {

template <typename T>
std::string toText(const T &value)
{
    if constexpr (std::is_floating_point_v<T>)
        return formatNumber(value);
    else if constexpr (std::is_integral_v<T>)
        return std::to_string(value);
    else
        return std::string(value);
}

std::string substitute(std::string_view format, std::initializer_list<std::string> arguments);

} // namespace detail

/// Text for a person, in code that has no Qt. Replaces %1 to %9 in one pass, so an argument that holds "%2" stays
/// text. Every such message passes through here, which is where a translation applies.
template <typename... Arguments>
std::string tr(std::string_view format, const Arguments &...arguments)
{
    return detail::substitute(format, {detail::toText(arguments)...});
}

/// Receives a remark that the user should see but that does not stop the work.
using NoticeSink = std::function<void(const std::string &)>;

} // namespace luthier
