#pragma once

#include "widgets/services/modeloffers.h"

class QPushButton;

namespace luthier {

class Table;

/// One row for each, with whether it fits.
void showOffers(Table *table, const std::vector<ModelOffer> &offers);

/// A "Choose…" button. It opens a dialog of the recent, downloaded and recommended models and the user's checkpoints,
/// which also leads to a folder. While `wantsImages` holds, it leaves out those that are known to read none.
QPushButton *makeModelButton(const QString &objectName, const std::function<void(const QString &)> &chosen,
                             const std::function<bool()> &wantsImages = {});

} // namespace luthier
