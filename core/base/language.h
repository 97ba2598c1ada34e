#pragma once

#include "core/base/message.h"

#include <map>

// Only the window sets a language. luthier-cli stays in English, so that its output and the files that it writes are
// the same everywhere, and the window translates what it reads from them.
namespace luthier {

/// Translations by their English text.
using Phrases = std::map<std::string, std::string, std::less<>>;

/// For tr(), translated() and the functions of units.h, on all threads.
void setLanguage(Phrases phrases, std::string decimalMark);

/// A message that another process has already put together from tr()'s texts. What is not recognised stays as it is.
std::string translated(std::string_view english);

/// What a person typed, with a number's decimal comma as a point. Other text is left alone.
std::string withDecimalPoint(std::string_view typed);

/// While one exists, this thread writes as luthier-cli does. For the contents of files.
class PlainEnglish
{
public:
    PlainEnglish();
    PlainEnglish(const PlainEnglish &) = delete;
    PlainEnglish &operator=(const PlainEnglish &) = delete;
    ~PlainEnglish();
};

} // namespace luthier
