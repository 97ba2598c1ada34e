#include "core/text/jinja/operators.h"

#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/text/jinja/budget.h"
#include "core/text/jinja/printing.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace luthier::jinja {
namespace {

bool holds(const Value &container, const Value &item)
{
    Budget::work(container.isString() ? container.expandedBytes() : container.length());
    if (container.isString()) {
        const std::string &text = container.string();
        return ::memmem(text.data(), text.size(), item.string().data(), item.string().size()) != nullptr;
    }
    if (container.isDict())
        return container.find(item).isDefined();
    return container.isDefined() && std::ranges::find(container.list(), item) != container.list().end();
}

Value repeated(const Value &sequence, int64_t count)
{
    count = std::clamp<int64_t>(count, 0, maxValueBytes + 1);
    Budget::checkSize(count * (sequence.isString() ? sequence.string().size() : sequence.length() * sizeof(Value)));
    Budget::work(count);
    const auto repeat = [count](const auto &part) {
        std::decay_t<decltype(part)> whole;
        for (int64_t i = 0; i < count; ++i)
            whole.insert(whole.end(), part.begin(), part.end());
        return whole;
    };
    return sequence.isString() ? Value(repeat(sequence.string())) : Value(repeat(sequence.list()), sequence.type());
}

/// Empty where Python would go on to a float or a big integer.
std::optional<int64_t> wholeArithmetic(std::string_view symbol, int64_t a, int64_t b)
{
    int64_t result = 0;
    if (symbol == "+" || symbol == "-" || symbol == "*") {
        const bool overflow = symbol == "+"   ? __builtin_add_overflow(a, b, &result)
                              : symbol == "-" ? __builtin_sub_overflow(a, b, &result)
                                              : __builtin_mul_overflow(a, b, &result);
        return overflow ? std::nullopt : std::optional(result);
    }
    if ((symbol == "//" || symbol == "%") && a != INT64_MIN) {
        const bool roundDown = a % b != 0 && (a < 0) != (b < 0);
        return symbol == "//" ? a / b - (roundDown ? 1 : 0) : a % b + (roundDown ? b : 0);
    }
    const double power = std::pow(static_cast<double>(a), static_cast<double>(b));
    return symbol == "**" && b >= 0 && std::abs(power) < 0x1p53 ? std::optional(std::llround(power)) : std::nullopt;
}

Value arithmetic(std::string_view symbol, const Value &left, const Value &right)
{
    const double a = left.number();
    const double b = right.number();
    if (b == 0 && (symbol[0] == '/' || symbol == "%"))
        throw templateError(tr("it divides by zero"));
    if (left.isWhole() && right.isWhole()) {
        if (const auto whole = wholeArithmetic(symbol, left.integer(), right.integer()))
            return *whole;
    }
    if (symbol == "+" || symbol == "-")
        return symbol == "+" ? a + b : a - b;
    if (symbol == "*" || symbol == "**")
        return symbol == "*" ? a * b : std::pow(a, b);
    return symbol == "/" ? a / b : symbol == "//" ? std::floor(a / b) : a - std::floor(a / b) * b;
}

} // namespace

Value applyOperator(std::string_view symbol, const Value &left, const Value &right)
{
    if (symbol == "==" || symbol == "!=")
        return (left == right) == (symbol == "==");
    if (symbol == "<" || symbol == ">=")
        return (left < right) == (symbol == "<");
    if (symbol == ">" || symbol == "<=")
        return (right < left) == (symbol == ">");
    if (symbol == "in")
        return holds(right, left);
    if (symbol == "~")
        return toText(left) + toText(right);
    if (symbol == "+" && left.isString())
        return left.string() + right.string();
    if (symbol == "+" && left.isSequence()) {
        List items = left.list();
        items.insert(items.end(), right.list().begin(), right.list().end());
        return {std::move(items), left.type()};
    }
    if (symbol == "*" && left.isNumber() != right.isNumber())
        return left.isNumber() ? repeated(right, left.integer()) : repeated(left, right.integer());
    return arithmetic(symbol, left, right);
}

Value itemOf(const Value &container, const Value &key)
{
    if (!container.isDefined())
        throw templateError(tr("it looks for %1 in an undefined value", inQuotes(toText(key))));
    if (!key.isWhole() || !(container.isString() || container.isSequence()))
        return container.find(key);
    const int64_t index = key.integer() + (key.integer() < 0 ? container.length() : 0);
    if (index < 0 || index >= container.length())
        return {};
    return container.isString() ? sliceOf(container, index, index + 1, Value::none()) : container.list()[index];
}

Value sliceOf(const Value &sequence, const Value &start, const Value &stop, const Value &step)
{
    const int64_t length = sequence.length();
    const int64_t stride = step.isNone() ? 1 : std::clamp(step.integer(), -length - 1, length + 1);
    if (stride == 0)
        throw templateError(tr("it slices with a step of zero"));
    const int64_t low = stride < 0 ? -1 : 0;
    const int64_t high = length + low;
    const auto bound = [&](const Value &given, int64_t absent) {
        return given.isNone() ? absent : std::clamp(given.integer() + (given.integer() < 0 ? length : 0), low, high);
    };
    const auto pick = [&](const auto &items) {
        std::decay_t<decltype(items)> picked;
        const int64_t end = bound(stop, stride < 0 ? low : high);
        for (int64_t i = bound(start, stride < 0 ? high : low); stride < 0 ? i > end : i < end; i += stride)
            picked.push_back(items[i]);
        return picked;
    };
    if (!sequence.isString())
        return {pick(sequence.list()), sequence.type()};
    Budget::checkSize(length * sizeof(std::string_view) / 2);
    Budget::work(length * sizeof(std::string_view));
    return join(pick(utf8::characters(sequence.string())), "");
}

} // namespace luthier::jinja
