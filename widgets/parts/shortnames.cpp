#include "widgets/parts/shortnames.h"

#include <algorithm>

namespace luthier {

QStringList withoutCommonStart(QStringList names)
{
    constexpr qsizetype shortEnough = 18;
    if (names.size() < 2 || std::ranges::all_of(names, [](const QString &name) { return name.size() <= shortEnough; }))
        return names;
    qsizetype cut = 0;
    const QString first = names[0];
    for (qsizetype place = 0; std::ranges::all_of(
             names, [&](const QString &name) { return place + 1 < name.size() && name[place] == names[0][place]; });
         ++place) {
        // A hyphen before a digit may be part of a number, as in 1e-4.
        if (QStringView(u"-_ /@").contains(first[place])
            && !(first[place] == '-' && first[place + 1].isDigit() && place > 1 && first[place - 2].isDigit()))
            cut = place + 1;
    }
    for (QString &name : names)
        name = cut > 0 ? "…" + name.sliced(cut) : name;
    return names;
}

} // namespace luthier
