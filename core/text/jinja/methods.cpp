#include "core/text/jinja/methods.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/printing.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <utf8proc.h>

namespace luthier::jinja {
namespace {

using Method = Value (*)(const Value &, const Arguments &);
using Methods = std::map<std::string_view, Method>;

constexpr size_t notFound = std::string_view::npos;

/// memmem() takes linear time, where std::string::find() can be made quadratic.
size_t findFrom(std::string_view text, std::string_view part, size_t from)
{
    const void *found = ::memmem(text.data() + from, text.size() - from, part.data(), part.size());
    return found ? static_cast<const char *>(found) - text.data() : notFound;
}

bool isPythonSpace(char32_t c)
{
    return utf8::isSpace(c) || (c >= 0x1C && c <= 0x1F);
}

template <bool Left, bool Right>
Value strip(const Value &self, const Arguments &arguments)
{
    const std::string_view text = self.string();
    const Value set = arguments.get(0, "chars", Value::none());
    size_t first = notFound;
    size_t end = 0;
    for (size_t position = 0; position < text.size();) {
        const size_t start = position;
        const char32_t c = utf8::next(text, position);
        if (!set.isNone())
            Budget::work(set.string().size());
        if (set.isNone() ? isPythonSpace(c) : contains(set.string(), text.substr(start, position - start)))
            continue;
        first = std::min(first, start);
        end = position;
    }
    if (first == notFound)
        return "";
    return text.substr(0, Right ? end : text.size()).substr(Left ? first : 0);
}

Value splitText(const Value &self, const Arguments &arguments)
{
    const std::string_view text = self.string();
    const Value separator = arguments.get(0, "sep", Value::none());
    int64_t cutsLeft = std::max<int64_t>(-1, arguments.get(1, "maxsplit", int64_t{-1}).integer());
    List parts;
    size_t start = 0;
    if (separator.isNone()) {
        for (size_t position = 0; position < text.size();) {
            const size_t here = position;
            const bool space = isPythonSpace(utf8::next(text, position));
            if (space && here > start && cutsLeft-- == 0)
                break;
            if (space && here > start)
                parts.emplace_back(text.substr(start, here - start));
            start = space ? position : start;
        }
    } else if (separator.string().empty()) {
        throw templateError(tr("it splits at an empty string"));
    } else {
        for (size_t at = 0; cutsLeft-- != 0 && (at = findFrom(text, separator.string(), start)) != notFound;) {
            parts.emplace_back(text.substr(start, at - start));
            start = at + separator.string().size();
        }
    }
    if (start < text.size() || !separator.isNone())
        parts.emplace_back(text.substr(start));
    return parts;
}

Value splitLines(const Value &self, const Arguments &)
{
    const Value text = withUnixLines(self.string());
    List lines = splitText(text, {{"\n"}}).list();
    if (lines.back().string().empty())
        lines.pop_back();
    return lines;
}

Value joinItems(const Value &self, const Arguments &arguments)
{
    std::string text;
    const List items = arguments.get(0, {}).items();
    for (const Value &item : items) {
        text.append(&item == items.data() ? std::string_view() : self.string()).append(item.string());
        Budget::checkSize(text.size());
    }
    return text;
}

Value replace(const Value &self, const Arguments &arguments)
{
    const Value parts = splitText(self, {{arguments.get(0, "old"), arguments.get(2, "count", int64_t{-1})}});
    return joinItems(arguments.get(1, "new"), {{parts}});
}

template <bool AtStart>
Value hasAffix(const Value &self, const Arguments &arguments)
{
    const Value wanted = arguments.get(0, {});
    return std::ranges::any_of(wanted.isString() ? List{wanted} : wanted.list(), [&](const Value &affix) {
        return AtStart ? self.string().starts_with(affix.string()) : self.string().ends_with(affix.string());
    });
}

enum class Case { Lower, Upper, Capitalize, Title };

template <Case Style>
Value changeCase(const Value &self, const Arguments &)
{
    std::string result;
    bool inWord = false;
    for (size_t position = 0; position < self.string().size();) {
        const auto c = static_cast<utf8proc_int32_t>(utf8::next(self.string(), position));
        const bool upper =
            Style == Case::Upper || (Style == Case::Capitalize && result.empty()) || (Style == Case::Title && !inWord);
        utf8::append(result, upper ? utf8proc_toupper(c) : utf8proc_tolower(c));
        inWord = utf8proc_toupper(c) != utf8proc_tolower(c);
    }
    return result;
}

Value findText(const Value &self, const Arguments &arguments)
{
    const size_t at = findFrom(self.string(), arguments.get(0, {}).string(), 0);
    return at == notFound ? -1 : Value(self.string().substr(0, at)).length();
}

/// Only the plain fields {} and {0}.
Value format(const Value &self, const Arguments &arguments)
{
    const std::string &text = self.string();
    std::string result;
    size_t nextArgument = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '{' || text[i + 1] == '{') {
            result += text[i];
            i += (text[i] == '{' || text[i] == '}') && text[i + 1] == text[i] ? 1 : 0;
            continue;
        }
        const size_t close = std::min(text.find('}', i), text.size());
        const std::string field = text.substr(i + 1, close - i - 1);
        const Value value = arguments.get(field.empty() ? nextArgument++ : parseInteger(field).value_or(-1), field);
        if (!value.isDefined())
            throw templateError(tr("it formats the field %1, which is missing or not supported", inQuotes(field)));
        Budget::checkSize((result += toText(value)).size());
        i = close;
    }
    return result;
}

template <typename Pick>
Value mapEntries(const Value &self, const Pick &pick)
{
    List items;
    for (const auto &[key, value] : self.dict())
        items.push_back(pick(key, value));
    return items;
}

const Methods &methodsOf(const Value &self)
{
    static const Methods none;
    static const Methods stringMethods{
        {"strip", strip<true, true>},
        {"lstrip", strip<true, false>},
        {"rstrip", strip<false, true>},
        {"split", splitText},
        {"splitlines", splitLines},
        {"join", joinItems},
        {"replace", replace},
        {"startswith", hasAffix<true>},
        {"endswith", hasAffix<false>},
        {"lower", changeCase<Case::Lower>},
        {"upper", changeCase<Case::Upper>},
        {"capitalize", changeCase<Case::Capitalize>},
        {"title", changeCase<Case::Title>},
        {"find", findText},
        {"format", format},
        {"count", [](const Value &text, const Arguments &given) { return Value(splitText(text, given).length() - 1); }},
    };
    static const Methods dictMethods{
        {"keys", [](const Value &dict, const Arguments &) { return Value(dict.items()); }},
        {"values",
         [](const Value &dict, const Arguments &) {
             return mapEntries(dict, [](const Value &, const Value &value) { return value; });
         }},
        {"items",
         [](const Value &dict, const Arguments &) {
             return mapEntries(dict, [](const Value &key, const Value &value) {
                 return Value(List{key, value}, Value::Type::Tuple);
             });
         }},
        {"get",
         [](const Value &dict, const Arguments &given) {
             const Value found = dict.find(given.get(0, {}));
             return found.isDefined() ? found : given.get(1, "default", Value::none());
         }},
    };
    return self.isString() ? stringMethods : self.isDict() ? dictMethods : none;
}

} // namespace

bool hasMethod(const Value &self, std::string_view name)
{
    return methodsOf(self).contains(name);
}

Value callMethod(const Value &self, std::string_view name, const Arguments &arguments)
{
    if (!hasMethod(self, name))
        throw templateError(tr("it calls %1 on %2, which is not supported", inQuotes(name), self.typeName()));
    Budget::work(self.isString() ? self.expandedBytes() : 0);
    return methodsOf(self).at(name)(self, arguments);
}

} // namespace luthier::jinja
