#pragma once

#include <QString>

#include <vector>

namespace luthier {

/// A recipe that comes with Luthier.
struct Starter {
    QString title;
    QString path;
};

/// By title, which is what the first line has before its colon.
std::vector<Starter> listStarters();

} // namespace luthier
