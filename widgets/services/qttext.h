#pragma once

#include "core/base/language.h"

#include <QStringList>

#include <algorithm>
#include <string_view>

namespace luthier {

/// The core's text is UTF-8.
inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

inline QStringList toQtList(const std::vector<std::string> &texts)
{
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), toQt);
    return list;
}

/// A message from luthier-cli or a run's folder, in the window's language.
inline QString shownMessage(const Message &message)
{
    return toQt(translated(message));
}

} // namespace luthier
