#pragma once

#include "core/engine/nn/batch.h"
#include "core/engine/ops/rotary.h"

namespace luthier {

struct Rope;

/// A batch with all that its way through the layers needs on the device.
struct Pass {
    Batch batch;
    std::vector<ops::Rotation> rotations; ///< for each of the config's ropes
    /// For decoding in a GPU's graph: an ops::cacheTable() for each pool, which stands for the sequences' own states.
    std::vector<at::Tensor> stateTables;
    /// The tokens' rows of those tables that are kept aside.
    at::Tensor embeddings;
    at::Tensor layerEmbeddings;

    /// If there are images: their rows, what the encoder gives for them, and see ops::AttentionOptions.
    at::Tensor imageRows;
    at::Tensor imageFeatures;
    std::shared_ptr<const std::vector<int32_t>> ahead;

    /// The only rows whose outputs are needed, if not all.
    struct Wanted {
        at::Tensor rows;
        Batch batch;
    };
    std::optional<Wanted> wanted;

    /// All of its tensors but those of images and wanted rows. Each has a row for each token.
    std::vector<at::Tensor> inputs() const;
};

/// Each token's rotation. LongRoPE picks its frequencies per sequence, so neighbours in a batch have no effect.
/// For `sections`, see VisionSpec::ropeSections.
ops::Rotation rotationOf(const Rope &rope, const Batch &batch, at::ScalarType type,
                         const std::optional<std::array<int64_t, 2>> &sections = {});

} // namespace luthier
