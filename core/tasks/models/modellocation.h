#pragma once

#include "core/net/hub/modeldownload.h"

#include <string>

namespace luthier {

/// Where a model's files are on this computer.
struct ModelLocation {
    std::string id;       ///< names the same thing from anywhere: an absolute folder, or a Hub id
    std::string revision; ///< the commit, if `id` is on the Hub
    fs::path base;        ///< config and weights
    std::string baseId;
    std::string baseRevision;
    std::optional<fs::path> adapter;
    /// Its folders stay while a copy of this lives, as no run then prunes them.
    std::vector<std::shared_ptr<const void>> holds;
    std::optional<fs::path> gguf; ///< which then has the weights in place of `base`

    /// Where the tokenizer and chat template are. A checkpoint carries the ones that it was trained with.
    fs::path chatFolder() const;
};

/// `reference` is a folder, RUN[@STEP] or a Hub id; one that is both of the first two is refused. RUN alone is its
/// newest checkpoint, RUN@best that with the lowest evaluation loss, and RUN@0 the model that it started from.
/// Downloads what is missing of `parts`. Refuses a checkpoint that is damaged, or whose base has changed.
ModelLocation locateModel(const std::string &reference, const std::string &revision, ModelParts parts, HubClient &hub);

bool isGgufFile(const std::string &reference);

/// The folder or Hub id that a reference stands for. It fetches nothing.
std::string settleReference(const std::string &reference);

/// Whether Luthier may read a file of this name in a model's folder, and whether it has a whole model's weights.
bool isModelFile(const std::string &name);
bool isWeightFile(const std::string &name);

} // namespace luthier
