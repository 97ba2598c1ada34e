#include "core/text/jinja/filters.h"

#include "core/base/strings.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/methods.h"
#include "core/text/jinja/operators.h"
#include "core/text/jinja/printing.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace luthier::jinja {
namespace {

using Type = Value::Type;
using Filter = Value (*)(const Value &, const Arguments &);

/// Follows a dotted path; an undefined path gives the item itself.
Value attributeOf(Value item, const Value &path)
{
    if (!path.isString())
        return path.isWhole() ? itemOf(item, path) : item;
    if (std::ranges::count(path.string(), '.') > maxNesting)
        throw templateError(tr("it is nested more than %1 levels deep", maxNesting));
    Budget::work(path.expandedBytes());
    for (const std::string &step : split(path.string(), ".")) {
        const auto index = parseInteger(step);
        item = itemOf(item, index ? Value(*index) : Value(step));
    }
    return item;
}

Arguments without(const Arguments &arguments, size_t count)
{
    const List &given = arguments.positional;
    Budget::work((given.size() + arguments.named.size()) * sizeof(Value));
    return {List(given.begin() + static_cast<ptrdiff_t>(std::min(count, given.size())), given.end()), arguments.named};
}

/// Jinja's map and select filters pass over none and other false values.
List itemsIfTrue(const Value &value)
{
    return value.isTrue() ? value.items() : List();
}

template <bool Keep, bool ByAttribute>
Value select(const Value &value, const Arguments &arguments)
{
    const size_t testPosition = ByAttribute ? 1 : 0;
    const Value test = arguments.get(testPosition, {});
    const Arguments rest = without(arguments, testPosition + 1);
    List items = itemsIfTrue(value);
    std::erase_if(items, [&](const Value &item) {
        const Value tested = ByAttribute ? attributeOf(item, arguments.get(0, {})) : item;
        return (test.isDefined() ? applyTest(test.string(), tested, rest) : tested.isTrue()) != Keep;
    });
    return items;
}

Value map(const Value &value, const Arguments &arguments)
{
    if (arguments.get(0, {}) == Value("map")) // the one way for filters to recurse
        throw templateError(tr("it maps the map filter, which is not supported"));
    List items = itemsIfTrue(value);
    for (Value &item : items) {
        item = arguments.positional.empty()
                   ? attributeOf(item, arguments.get(0, "attribute"))
                   : applyFilter(arguments.positional[0].string(), item, without(arguments, 1));
        if (!item.isDefined())
            item = arguments.get(SIZE_MAX, "default");
    }
    return items;
}

Value joinTexts(const Value &value, const Arguments &arguments)
{
    List items = value.items();
    for (Value &item : items)
        item = toText(attributeOf(item, arguments.get(1, "attribute")));
    return callMethod(toText(arguments.get(0, "d", "")), "join", {{Value(items)}});
}

Value sortKey(const Value &item, const Value &path, bool caseSensitive)
{
    const Value key = attributeOf(item, path);
    return key.isString() && !caseSensitive ? callMethod(key, "lower", {}) : key;
}

Value sorted(List items, const Value &path, bool caseSensitive, bool reverse)
{
    std::ranges::stable_sort(items, [&](const Value &a, const Value &b) {
        return sortKey(reverse ? b : a, path, caseSensitive) < sortKey(reverse ? a : b, path, caseSensitive);
    });
    return items;
}

Value sort(const Value &value, const Arguments &arguments)
{
    return sorted(value.items(), arguments.get(2, "attribute"), arguments.get(1, "case_sensitive").isTrue(),
                  arguments.get(0, "reverse").isTrue());
}

Value dictSort(const Value &value, const Arguments &arguments)
{
    const int64_t position = arguments.get(1, "by") == Value("value") ? 1 : 0;
    return sorted(callMethod(value, "items", {}).list(), position, arguments.get(0, "case_sensitive").isTrue(),
                  arguments.get(2, "reverse").isTrue());
}

template <bool Largest>
Value extreme(const Value &value, const Arguments &arguments)
{
    return itemOf(
        sorted(value.items(), arguments.get(1, "attribute"), arguments.get(0, "case_sensitive").isTrue(), Largest),
        int64_t{0});
}

Value unique(const Value &value, const Arguments &arguments)
{
    List keys;
    List items;
    for (const Value &item : value.items()) {
        const Value key = sortKey(item, arguments.get(1, "attribute"), arguments.get(0, "case_sensitive").isTrue());
        Budget::work(keys.size() * sizeof(Value));
        if (std::ranges::find(keys, key) == keys.end()) {
            keys.push_back(key);
            items.push_back(item);
        }
    }
    return items;
}

Value sum(const Value &value, const Arguments &arguments)
{
    Value total = arguments.get(1, "start", int64_t{0});
    for (const Value &item : value.items())
        total = applyOperator("+", total, attributeOf(item, arguments.get(0, "attribute")));
    return total;
}

std::string indentation(const Value &width)
{
    return (width.isString() ? width : applyOperator("*", " ", width.integer())).string();
}

Value indent(const Value &value, const Arguments &arguments)
{
    const std::string prefix = indentation(arguments.get(0, "width", int64_t{4}));
    const bool indentFirst = arguments.get(1, "first").isTrue();
    const bool indentBlank = arguments.get(2, "blank").isTrue();
    List lines = callMethod(value.string() + '\n', "splitlines", {}).list();
    for (Value &line : lines) {
        if (&line == lines.data() ? indentFirst : indentBlank || line.isTrue())
            line = prefix + line.string();
    }
    return callMethod("\n", "join", {{Value(lines)}});
}

/// Transformers' own version of the filter: json.dumps() without Jinja's HTML escaping.
Value toJson(const Value &value, const Arguments &arguments)
{
    JsonStyle style{.asciiOnly = arguments.get(0, "ensure_ascii").isTrue(),
                    .sortKeys = arguments.get(3, "sort_keys").isTrue()};
    if (const Value width = arguments.get(1, "indent", Value::none()); !width.isNone()) {
        style.indent = indentation(width);
        style.itemSeparator = ",";
    }
    if (const Value separators = arguments.get(2, "separators"); separators.isTrue()) {
        style.itemSeparator = itemOf(separators, int64_t{0}).string();
        style.keySeparator = itemOf(separators, int64_t{1}).string();
    }
    return toJsonText(value, style);
}

Value orDefault(const Value &value, const Arguments &arguments)
{
    const bool missing = arguments.get(1, "boolean").isTrue() ? !value.isTrue() : !value.isDefined();
    return missing ? arguments.get(0, "default_value", "") : value;
}

Value toFloat(const Value &value, const Arguments &arguments)
{
    const auto parsed = value.isString() ? parseNumber(trimmed(value.string())) : std::nullopt;
    return value.isNumber() ? value.number() : parsed ? *parsed : arguments.get(0, "default", 0.0);
}

Value toInteger(const Value &value, const Arguments &arguments)
{
    if (value.isWhole())
        return value.integer();
    const Value number = toFloat(value, {{Value::none()}});
    const bool fits = number.isNumber() && std::abs(number.number()) < 0x1p63;
    return fits ? static_cast<int64_t>(number.number()) : arguments.get(0, "default", int64_t{0});
}

Value reverse(const Value &value, const Arguments &)
{
    return sliceOf(value.isString() ? value : Value(value.items()), Value::none(), Value::none(), int64_t{-1});
}

const std::map<std::string_view, Filter> &filters()
{
    using A = const Arguments &;
    static const std::map<std::string_view, Filter> table{
        {"abs", [](const Value &v, A) { return v.number() < 0 ? applyOperator("*", int64_t{-1}, v) : v; }},
        {"count", [](const Value &v, A) { return Value(v.length()); }},
        {"d", orDefault},
        {"default", orDefault},
        {"dictsort", dictSort},
        {"first", [](const Value &v, A) { return itemOf(v.items(), int64_t{0}); }},
        {"float", toFloat},
        {"indent", indent},
        {"int", toInteger},
        {"items", [](const Value &v, A) { return v.isDefined() ? callMethod(v, "items", {}) : List(); }},
        {"join", joinTexts},
        {"last", [](const Value &v, A) { return itemOf(v.items(), int64_t{-1}); }},
        {"length", [](const Value &v, A) { return Value(v.length()); }},
        {"list", [](const Value &v, A) { return Value(v.items()); }},
        {"map", map},
        {"max", extreme<true>},
        {"min", extreme<false>},
        {"reject", select<false, false>},
        {"rejectattr", select<false, true>},
        {"reverse", reverse},
        {"safe", [](const Value &v, A) { return Value(toText(v)); }},
        {"select", select<true, false>},
        {"selectattr", select<true, true>},
        {"sort", sort},
        {"string", [](const Value &v, A) { return Value(toText(v)); }},
        {"sum", sum},
        {"tojson", toJson},
        {"trim", [](const Value &v, A given) { return callMethod(toText(v), "strip", given); }},
        {"unique", unique},
    };
    return table;
}

} // namespace

Value applyFilter(std::string_view name, const Value &value, const Arguments &arguments)
{
    Budget::work(value.isString() ? value.expandedBytes() : 0);
    if (const auto found = filters().find(name); found != filters().end())
        return found->second(value, arguments);
    if (name == "lower" || name == "upper" || name == "capitalize" || name == "title" || name == "replace")
        return callMethod(toText(value), name, arguments);
    throw templateError(tr("the filter %1 is not supported", inQuotes(name)));
}

bool applyTest(std::string_view name, const Value &value, const Arguments &arguments)
{
    static const std::map<std::string_view, Type> types{
        {"undefined", Type::Undefined}, {"none", Type::None},     {"boolean", Type::Bool}, {"integer", Type::Integer},
        {"float", Type::Float},         {"string", Type::String}, {"mapping", Type::Dict}, {"callable", Type::Function},
    };
    static const std::map<std::string_view, std::string_view> comparisons{
        {"equalto", "=="}, {"eq", "=="}, {"==", "=="},      {"ne", "!="},         {"!=", "!="}, {"lt", "<"},
        {"<", "<"},        {"le", "<="}, {"<=", "<="},      {"gt", ">"},          {">", ">"},   {"ge", ">="},
        {">=", ">="},      {"in", "in"}, {"lessthan", "<"}, {"greaterthan", ">"},
    };
    if (const auto type = types.find(name); type != types.end())
        return value.type() == type->second;
    if (const auto symbol = comparisons.find(name); symbol != comparisons.end())
        return applyOperator(symbol->second, value, arguments.get(0, {})).isTrue();
    if (name == "defined")
        return value.isDefined();
    if (name == "number")
        return value.isNumber();
    if (name == "true" || name == "false")
        return value.type() == Type::Bool && value.isTrue() == (name == "true");
    if (name == "sameas")
        return value.type() == arguments.get(0, {}).type() && value == arguments.get(0, {});
    if (name == "iterable" || name == "sequence")
        return !value.isDefined() || value.isString() || value.isSequence() || value.isDict();
    if (name == "even" || name == "odd" || name == "divisibleby")
        return applyOperator("%", value, arguments.get(0, "num", int64_t{2})).isTrue() == (name == "odd");
    throw templateError(tr("the test %1 is not supported", inQuotes(name)));
}

} // namespace luthier::jinja
