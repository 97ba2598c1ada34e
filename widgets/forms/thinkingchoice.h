#pragma once

#include "widgets/parts/elements.h"
#include "widgets/services/qttext.h"

#include <QComboBox>

namespace luthier {

/// The field for --thinking. An item's data is that option's value.
inline QComboBox *makeThinkingChoice(const QString &objectName)
{
    QComboBox *choice = makeChoice(objectName, toQt(tr("Thinking")),
                                   {{toQt(tr("Thinking as trained")), "auto"},
                                    {toQt(tr("Thinking on")), "on"},
                                    {toQt(tr("Thinking off")), "off"}});
    choice->setToolTip(toQt(tr("Whether a reasoning model thinks before it answers.")));
    return choice;
}

} // namespace luthier
