#pragma once

#include "core/model/safetensors.h"

namespace luthier {

/// Which values of a stored tensor are those of a smaller one. Both numbers count values, not bytes.
struct TensorPlace {
    int64_t offset = 0;
    Shape strides;

    static TensorPlace ofWhole(const Shape &shape);
};

/// How the codes of a quantised tensor stand for values. Its tensors have been checked against one another.
struct Coding {
    StoredQuantization::Format format;
    std::string name; ///< as stored, for messages
    fs::path folder;
    Shape shape; ///< of the values
    StoredTensor scales;

    /// FP8 has a scale for each tile of the last two dimensions; with zeros, for each matrix.
    int64_t tileRows = 0;
    int64_t tileColumns = 0;
    /// NF4 has one for so many values. Nested ones are themselves codes of `nestedLevels`.
    int64_t blockSize = 0;
    int64_t nestedBlockSize = 0;
    float nestedOffset = 0;
    StoredTensor nestedScales;
    StoredTensor nestedLevels;
    StoredTensor notes; ///< the JSON that those numbers come from

    /// Of the value with this index, in NF4 or FP8. Refuses one that is not finite.
    float scaleOf(int64_t index) const;
    Error damaged(const Message &reason) const;
};

/// A tensor of a model, wherever its files have it: on its own or within a stack of experts, plain or quantised.
struct ModelTensor {
    Shape shape;
    TensorPlace place;
    StoredTensor stored; ///< the whole that holds it, or its codes
    std::shared_ptr<const Coding> coding;

    static ModelTensor of(const StoredTensor &whole) { return {whole.shape, TensorPlace::ofWhole(whole.shape), whole}; }

    bool isQuantized() const { return coding != nullptr; }
    /// Of a matrix.
    ModelTensor transposed() const;
    /// Of a matrix. In NF4, `first` is a multiple of 64.
    ModelTensor someRows(int64_t first, int64_t count) const;
    /// The index after that of its last value.
    int64_t end() const;
    /// The stored tensors that decide its values. Those of a stack are told once, by its first part.
    std::vector<StoredTensor> sources() const;
};

} // namespace luthier
