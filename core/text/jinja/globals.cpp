#include "core/text/jinja/globals.h"

#include "core/base/strings.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/printing.h"

#include <array>
#include <clocale>

namespace luthier::jinja {
namespace {

Value range(const Arguments &arguments)
{
    constexpr size_t maxItems = 100'000; // as in Jinja's sandbox
    const bool hasStart = arguments.positional.size() > 1;
    const int64_t stop = arguments.get(hasStart ? 1 : 0, {}).integer();
    const int64_t step = arguments.get(2, {}, int64_t{1}).integer();
    List items;
    for (int64_t i = hasStart ? arguments.get(0, {}).integer() : 0; step < 0 ? i > stop : i < stop;) {
        items.emplace_back(i);
        if (items.size() > maxItems || __builtin_add_overflow(i, step, &i))
            throw templateError(tr("it asks for a range of more than %1 numbers", maxItems));
    }
    return items;
}

Dict entriesOf(const Arguments &arguments)
{
    Dict entries = arguments.positional.empty() ? Dict() : arguments.positional[0].dict();
    for (const auto &[key, value] : arguments.named)
        setEntry(entries, key, value);
    return entries;
}

Value formatTime(const std::string &format, std::time_t time)
{
    static const locale_t english = newlocale(LC_TIME_MASK, "C", nullptr); // month names must not follow the user's
    std::tm parts{};
    localtime_r(&time, &parts);
    std::array<char, 1024> buffer{};
    return std::string(buffer.data(), strftime_l(buffer.data(), buffer.size(), format.c_str(), &parts, english));
}

} // namespace

Value globalFunction(std::string_view name, std::time_t now)
{
    if (name == "range")
        return Value::function(range);
    if (name == "dict")
        return Value::function([](const Arguments &given) { return Value(entriesOf(given)); });
    if (name == "namespace")
        return Value::function([](const Arguments &given) { return Value(entriesOf(given), Value::Type::Namespace); });
    if (name == "strftime_now")
        return Value::function(
            [now](const Arguments &given) { return formatTime(given.get(0, "format").string(), now); });
    if (name == "raise_exception") {
        return Value::function([](const Arguments &given) -> Value {
            throw templateError(tr("it says %1", inQuotes(toText(given.get(0, "message")))));
        });
    }
    return {};
}

} // namespace luthier::jinja
