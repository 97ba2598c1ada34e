#pragma once

#include <QPushButton>

namespace luthier {

/// A large button with a title and a sentence, for choosing a way to go on.
class Tile : public QPushButton
{
    Q_OBJECT

public:
    Tile(const QString &objectName, const char *icon, const QString &title, const QString &description);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace luthier
