#include "core/data/office/cellformat.h"

#include "core/base/message.h"
#include "core/base/strings.h"

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace luthier {
namespace {

std::string zeroPadded(std::string digits, size_t width)
{
    return digits.insert(0, width - std::min(width, digits.size()), '0');
}

std::string twoDigits(int64_t number)
{
    return zeroPadded(std::to_string(number), 2);
}

std::string shownNumber(double value)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::general, 15).ptr};
}

} // namespace

CellFormat CellFormat::ofCode(std::string_view code)
{
    CellFormat format;
    std::string marks;
    for (size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        if (code[at] == '"' || code[at] == '[') {
            const size_t end = std::min(code.size(), code.find(code[at] == '"' ? '"' : ']', at + 1));
            format.isDuration |= code[at] == '[' && code.find_first_not_of("hHmMsS", at + 1) == end;
            at = end;
        } else if (contains("\\_*", code.substr(at, 1))) {
            ++at;
        } else {
            marks += code[at];
        }
    }
    marks = asciiLower(marks);
    format.hasTime = marks.find_first_of("hs") != marks.npos;
    format.hasDate = marks.find_first_of(format.hasTime ? "yd" : "ydm") != marks.npos;
    format.isPercent = contains(marks, "%");
    format.leastDigits = marks.find_first_not_of('0') == marks.npos ? marks.size() : 0;
    return format;
}

CellFormat CellFormat::ofBuiltIn(int64_t id)
{
    const auto isIn = [id](int64_t first, int64_t last) { return first <= id && id <= last; };
    return {.hasDate = isIn(14, 17) || id == 22 || isIn(27, 31) || id == 36 || isIn(50, 58),
            .hasTime = isIn(18, 22) || isIn(32, 35) || isIn(45, 47),
            .isDuration = id == 46,
            .isPercent = isIn(9, 10)};
}

std::string CellFormat::textOf(double value, bool countsFrom1904) const
{
    using namespace std::chrono;
    constexpr double lastDay = 2'958'466; // in the year 9999
    if (isPercent)
        return shownNumber(value * 100) + '%';
    if (!(hasDate || hasTime || isDuration) || value < 0 || value > lastDay)
        return zeroPadded(shownNumber(value), value >= 0 && value == std::floor(value) ? leastDigits : 0);
    const int64_t total = std::llround(value * 86'400);
    const int64_t count = isDuration || !hasDate ? 0 : total / 86'400;
    const int64_t rest = total - count * 86'400;
    std::string time = filled("%1:%2:%3", twoDigits(rest / 3600), twoDigits(rest / 60 % 60), twoDigits(rest % 60));
    if (isDuration || !hasDate)
        return time;
    // Spreadsheets count a 29 February 1900.
    const sys_days start = countsFrom1904 ? 1904y / January / 1 : 1899y / December / (count < 60 ? 31 : 30);
    const year_month_day day(start + days(count));
    const std::string date =
        filled("%1-%2-%3", static_cast<int>(day.year()), twoDigits(static_cast<unsigned>(day.month())),
               twoDigits(static_cast<unsigned>(day.day())));
    return hasTime ? date + ' ' + time : date;
}

} // namespace luthier
