#pragma once

#include "core/runs/runfolder.h"
#include "core/tasks/models/fit.h"

#include <QString>

namespace luthier {

/// A model that the user may want to start from.
struct ModelOffer {
    enum class Source { Recent, Downloaded, Checkpoint, Recommended };

    QString reference; ///< as luthier-cli takes it
    QString name;
    Source source;
    bool isOnHub = false;
    ModelSize size;
    std::optional<bool> readsImages;
    QString fit; ///< what this computer can do with it, in a few words

    QString describeSource() const;
};

/// Each model once, in the order of the sources. It reads the disk, and never the network.
std::vector<ModelOffer> listModelOffers();

/// A recommended model that this computer trains at a bearable speed.
QString suggestedModel(bool readsImages);

/// That with the best evaluation, or else the newest; 0 if there is none. It reads the run's metrics.
int64_t bestStepOf(const RunListing &run);

} // namespace luthier
