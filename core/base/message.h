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
std::string_view inLanguage(std::string_view english);
std::string withDecimalMark(std::string number);

template <typename T>
std::string toShownText(const T &value)
{
    return std::is_floating_point_v<T> ? withDecimalMark(toText(value)) : toText(value);
}

} // namespace detail

/// Text for a program: a name, an address, a command or a file's contents. Replaces %1 to %9 in one pass, so an
/// argument that holds "%2" stays text.
template <typename... Arguments>
std::string filled(std::string_view format, const Arguments &...arguments)
{
    return detail::substitute(format, {detail::toText(arguments)...});
}

/// The same for a person, in code that has no Qt. It follows the process's language: see language.h.
template <typename... Arguments>
std::string tr(std::string_view format, const Arguments &...arguments)
{
    return detail::substitute(detail::inLanguage(format), {detail::toShownText(arguments)...});
}

/// Marks text in a table for translation. It is passed to tr() where it is shown.
constexpr const char *trLater(const char *english)
{
    return english;
}

/// Receives a remark that the user should see but that does not stop the work.
using NoticeSink = std::function<void(const std::string &)>;

} // namespace luthier
