#pragma once

#include <ATen/core/Tensor.h>
#include <vector>

namespace luthier {

/// Both are [tokens, key-value heads, size].
struct KeysAndValues {
    at::Tensor keys;
    at::Tensor values;
};

/// One sequence's keys and values so far, for each layer.
class KvCache
{
public:
    int64_t length() const { return m_layers.empty() ? 0 : m_layers.back().length; }

    /// Stores a layer's new tokens, and returns all of that layer's.
    KeysAndValues append(size_t layer, const KeysAndValues &fresh);
    /// One that goes on separately.
    KvCache fork() const;

private:
    struct Layer {
        at::Tensor storage; ///< [2, heads, capacity, size], so that a head's keys lie together
        int64_t length = 0;
    };

    std::vector<Layer> m_layers;
};

} // namespace luthier
