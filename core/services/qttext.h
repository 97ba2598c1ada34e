#pragma once

#include <QString>

#include <string_view>

namespace luthier {

/// The core's text is UTF-8.
inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace luthier
