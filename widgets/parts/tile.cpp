#include "widgets/parts/tile.h"

#include "widgets/parts/elements.h"

#include <QBoxLayout>
#include <QLabel>

namespace luthier {

Tile::Tile(const QString &objectName, const char *icon, const QString &title, const QString &description)
{
    setObjectName(objectName);
    setProperty("role", "tile");
    setAccessibleName(title);
    setAccessibleDescription(description);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    QLabel *heading = makeHeading(title, 1.1);
    heading->setWordWrap(true);
    QVBoxLayout *texts = makeColumn(nullptr, 0, spacing::xs);
    texts->addWidget(heading);
    if (!description.isEmpty())
        texts->addWidget(makeParagraph(description, "muted"), 1, Qt::AlignTop);
    QHBoxLayout *row = makeRow(this, spacing::l, spacing::m);
    row->addWidget(makeIcon(icon, &Colors::accent, 1.6), 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    for (QLabel *label : findChildren<QLabel *>())
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QSize Tile::sizeHint() const
{
    return layout()->sizeHint();
}

QSize Tile::minimumSizeHint() const
{
    return layout()->minimumSize();
}

} // namespace luthier
