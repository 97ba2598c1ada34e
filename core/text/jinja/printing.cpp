#include "core/text/jinja/printing.h"

#include "core/base/utf8.h"
#include "core/text/jinja/budget.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utf8proc.h>

namespace luthier::jinja {
namespace {

using Type = Value::Type;

std::string floatText(double value)
{
    if (!std::isfinite(value))
        return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
    const double size = std::abs(value);
    const bool fixed = size == 0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 64> buffer{};
    const auto end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                   fixed ? std::chars_format::fixed : std::chars_format::scientific);
    const std::string text(buffer.data(), end.ptr);
    return fixed && text.find('.') == text.npos ? text + ".0" : text;
}

void appendHexEscape(std::string &out, char letter, char32_t code, int digits)
{
    out.append({'\\', letter});
    for (int i = digits - 1; i >= 0; --i)
        out += "0123456789abcdef"[(code >> (4 * i)) & 15];
}

/// Writes the two-character escape of `c` if it is among `escaped`.
bool appendShortEscape(std::string &out, char32_t c, std::string_view escaped, std::string_view letters)
{
    const size_t at = c < 0x80 ? escaped.find(static_cast<char>(c)) : escaped.npos;
    if (at != escaped.npos)
        out.append({'\\', letters[at]});
    return at != escaped.npos;
}

bool isPrintable(char32_t c)
{
    const std::string_view category = utf8proc_category_string(static_cast<utf8proc_int32_t>(c));
    return c == ' ' || (category[0] != 'C' && category[0] != 'Z');
}

void appendStringRepr(std::string &out, const std::string &text)
{
    const char quote = text.find('\'') != text.npos && text.find('"') == text.npos ? '"' : '\'';
    out += quote;
    for (size_t position = 0; position < text.size();) {
        const char32_t c = utf8::next(text, position);
        if (appendShortEscape(out, c, "\\\n\r\t", "\\nrt"))
            continue;
        if (c == static_cast<char32_t>(quote))
            out.append({'\\', quote});
        else if (isPrintable(c))
            utf8::append(out, c);
        else if (c < 0x100)
            appendHexEscape(out, 'x', c, 2);
        else
            appendHexEscape(out, c < 0x10000 ? 'u' : 'U', c, c < 0x10000 ? 4 : 8);
    }
    out += quote;
}

void appendRepr(std::string &out, const Value &value)
{
    const char *separator = "";
    switch (value.type()) {
    case Type::String:
        return appendStringRepr(out, value.string());
    case Type::List:
    case Type::Tuple:
        out += value.type() == Type::List ? '[' : '(';
        for (const Value &item : value.list())
            appendRepr(out += std::exchange(separator, ", "), item);
        out += value.type() == Type::List ? "]" : value.length() == 1 ? ",)" : ")";
        return;
    case Type::Dict:
        out += '{';
        for (const auto &[key, item] : value.dict()) {
            appendRepr(out += std::exchange(separator, ", "), key);
            appendRepr(out += ": ", item);
        }
        out += '}';
        return;
    default:
        out += value.isDefined() ? toText(value) : "Undefined";
    }
}

class JsonWriter
{
public:
    explicit JsonWriter(const JsonStyle &style)
        : m_style(style)
    {
    }

    std::string take() { return std::move(m_out); }

    void write(const Value &value, int depth)
    {
        if (value.isString())
            writeString(value.string());
        else if (value.isSequence())
            writeContainer("[]", value.list(), depth, [&](const Value &item) { write(item, depth + 1); });
        else if (value.isDict())
            writeDict(value.dict(), depth);
        else
            m_out += scalar(value);
    }

private:
    static std::string scalar(const Value &value)
    {
        if (value.isNone())
            return "null";
        if (value.type() == Type::Bool)
            return value.isTrue() ? "true" : "false";
        if (!value.isNumber())
            throw templateError(tr("it writes %1 as JSON", value.typeName()));
        return std::isfinite(value.number()) ? toText(value) : jsonNumber(value.number()).get<std::string>();
    }

    void writeString(const std::string &text)
    {
        m_out += '"';
        for (size_t position = 0; position < text.size();) {
            const char32_t c = utf8::next(text, position);
            if (appendShortEscape(m_out, c, "\"\\\n\r\t\b\f", "\"\\nrtbf"))
                continue;
            if (c >= ' ' && (c < 0x7F || !m_style.asciiOnly)) {
                utf8::append(m_out, c);
            } else if (c < 0x10000) {
                appendHexEscape(m_out, 'u', c, 4);
            } else {
                appendHexEscape(m_out, 'u', 0xD800 + ((c - 0x10000) >> 10), 4);
                appendHexEscape(m_out, 'u', 0xDC00 + (c & 0x3FF), 4);
            }
        }
        m_out += '"';
    }

    void writeDict(const Dict &dict, int depth)
    {
        std::vector<std::reference_wrapper<const Dict::value_type>> entries(dict.begin(), dict.end());
        if (m_style.sortKeys)
            std::ranges::stable_sort(entries, [](auto a, auto b) { return a.get().first < b.get().first; });
        writeContainer("{}", entries, depth, [&](const Dict::value_type &entry) {
            writeString(entry.first.isString() ? entry.first.string() : scalar(entry.first));
            m_out += m_style.keySeparator;
            write(entry.second, depth + 1);
        });
    }

    template <typename Items, typename WriteItem>
    void writeContainer(std::string_view brackets, const Items &items, int depth, const WriteItem &writeItem)
    {
        m_out += brackets[0];
        for (const auto &item : items) {
            if (&item != items.data())
                m_out += m_style.itemSeparator;
            breakLine(depth + 1);
            writeItem(item);
        }
        if (!items.empty())
            breakLine(depth);
        m_out += brackets[1];
    }

    void breakLine(int depth)
    {
        Budget::checkSize(m_out.size() + (m_style.indent ? m_style.indent->size() * depth : 0));
        if (!m_style.indent)
            return;
        m_out += '\n';
        for (int i = 0; i < depth; ++i)
            m_out += *m_style.indent;
    }

    const JsonStyle &m_style;
    std::string m_out;
};

} // namespace

std::string toText(const Value &value)
{
    switch (value.type()) {
    case Type::Undefined:
        return {};
    case Type::None:
        return "None";
    case Type::Bool:
        return value.isTrue() ? "True" : "False";
    case Type::Integer:
        return std::to_string(value.integer());
    case Type::Float:
        return floatText(value.number());
    case Type::String:
        return value.string();
    case Type::Namespace:
    case Type::Function:
        throw templateError(tr("it prints %1", value.typeName()));
    default:
        std::string out;
        appendRepr(out, value);
        return out;
    }
}

std::string toJsonText(const Value &value, const JsonStyle &style)
{
    JsonWriter writer(style);
    writer.write(value, 0);
    return writer.take();
}

} // namespace luthier::jinja
