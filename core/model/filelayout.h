#pragma once

#include "core/model/modelfiles.h"

namespace luthier {

/// A tensor of the files that Luthier writes.
struct FileTensor : TensorSpec {
    /// One of expectedTensors(), and where its values go.
    struct Part {
        std::string name;
        Shape shape;
        TensorPlace place;
    };

    std::vector<Part> parts;
    const ModelTensor *copied = nullptr; ///< in place of parts: one of the origin's otherTensors()

    uint64_t bytes() const { return elementCount(shape) * bytesPerElement(type); }
};

/// A model's folder, as Transformers loads it and with nothing quantised.
struct FileLayout {
    Json config;
    std::vector<FileTensor> tensors;
    std::vector<fs::path> copiedFiles;      ///< the processor's, which go with the towers
    const ModelFiles *copiedFrom = nullptr; ///< the origin, if any tensor is copied from it

    /// `origin` has the files that the model started from, if any, and must outlive this. What lies beside their
    /// decoder is kept. The weights are of `type`, but vectors that the origin singles out for F32 stay so.
    /// `withEncoder` makes the image encoder's weights parts too.
    FileLayout(const ModelConfig &model, const ModelFiles *origin, const std::string &type, bool withEncoder);

    uint64_t bytes() const;
};

} // namespace luthier
