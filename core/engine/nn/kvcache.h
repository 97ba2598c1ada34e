#pragma once

#include <ATen/core/Tensor.h>
#include <vector>

namespace luthier {

/// One sequence's keys and values so far, for each layer.
class KvCache
{
public:
    int64_t length() const { return m_layers.empty() ? 0 : m_layers.back().length; }

    /// Makes room in a layer for `added` tokens with keys like these, of [tokens, heads, size], and counts them as
    /// held. Returns [2, heads, capacity, size], for the caller to write them into.
    const at::Tensor &extend(size_t layer, int64_t added, const at::Tensor &keys);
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
