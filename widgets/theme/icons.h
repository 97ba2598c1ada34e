#pragma once

#include "widgets/theme/theme.h"

#include <QIcon>

namespace luthier {

/// An SVG from resources/icons, drawn at any scale in whatever colour `role` has when it is painted.
QIcon themedIcon(const char *name, QColor Colors::*role = &Colors::text);

} // namespace luthier
