#include "core/base/language.h"

#include "core/base/phrasebook.h"
#include "core/base/strings.h"

#include <atomic>
#include <forward_list>

namespace luthier {
namespace {

struct Language {
    Phrasebook phrasebook;
    std::string decimalMark;
};

std::atomic<const Language *> chosenLanguage;
thread_local int plainScopes = 0;

const Language *currentLanguage()
{
    return plainScopes > 0 ? nullptr : chosenLanguage.load();
}

} // namespace

void setLanguage(Phrases phrases, std::string decimalMark)
{
    // None is ever destroyed, as another thread may be reading it, even while the program ends.
    static auto &all = *new std::forward_list<Language>;
    chosenLanguage = &all.emplace_front(Phrasebook(std::move(phrases)), std::move(decimalMark));
}

std::string_view detail::inLanguage(std::string_view english)
{
    const Language *language = currentLanguage();
    return language ? language->phrasebook.lookUp(english) : english;
}

std::string detail::withDecimalMark(std::string number)
{
    const Language *language = currentLanguage();
    if (const size_t point = number.find('.'); language && point != std::string::npos)
        number.replace(point, 1, language->decimalMark);
    return number;
}

std::string translated(std::string_view english)
{
    const Language *language = currentLanguage();
    return language ? language->phrasebook.translate(english) : std::string(english);
}

std::string withDecimalPoint(std::string_view typed)
{
    // Where the comma parts thousands, "1,000" must be refused rather than read as 1.
    const Language *language = currentLanguage();
    const std::string plain = replaceAll(typed, language ? language->decimalMark : ".", ".");
    return parseNumber(trimmed(plain)) ? plain : std::string(typed);
}

PlainEnglish::PlainEnglish()
{
    ++plainScopes;
}

PlainEnglish::~PlainEnglish()
{
    --plainScopes;
}

} // namespace luthier
