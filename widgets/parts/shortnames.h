#pragma once

#include <QStringList>

namespace luthier {

/// Each without the whole words that all start with, so that cutting it short spares what tells it from the others.
QStringList withoutCommonStart(QStringList names);

} // namespace luthier
