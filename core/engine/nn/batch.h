#pragma once

#include "core/base/token.h"

#include <ATen/core/Tensor.h>

#include <optional>
#include <span>

namespace luthier {

class Adapter;
class KvCache;

struct Sequence {
    std::span<const TokenId> ids;
    const Adapter *adapter = nullptr; ///< null for the base model
    /// Holds the tokens before these, and receives these.
    KvCache *cache = nullptr;
    /// Or: the index of an earlier sequence of the batch that this one continues. Many may share one.
    std::optional<size_t> prefix;
    /// Set in training to apply the adapter's dropout.
    std::optional<uint64_t> dropoutKey;
    /// The length of the whole text, if more of it is still to come. LongRoPE depends on it.
    int64_t finalLength = 0;
};

/// Sequences laid end to end with no padding. None of them sees another, apart from its prefix.
class Batch
{
public:
    struct Segment {
        Sequence sequence;
        int64_t start; ///< its first row
        int64_t length;
        int64_t firstPosition;
    };

    Batch(const std::vector<Sequence> &sequences, at::Device device);

    const std::vector<Segment> &segments() const { return m_segments; }
    const std::vector<int64_t> &lengths() const { return m_lengths; }
    /// These are int64, one per row.
    const at::Tensor &ids() const { return m_ids; }
    const at::Tensor &positions() const { return m_positions; }
    const at::Tensor &dropoutKeys() const { return m_dropoutKeys; } ///< undefined without dropout

    /// For decoding on a GPU: an ops::cacheTable(), which then stands for the sequences' own caches.
    const at::Tensor &cacheTable() const { return m_cacheTable; }
    void setCacheTable(at::Tensor table) { m_cacheTable = std::move(table); }

private:
    std::vector<Segment> m_segments;
    std::vector<int64_t> m_lengths;
    at::Tensor m_ids;
    at::Tensor m_positions;
    at::Tensor m_dropoutKeys;
    at::Tensor m_cacheTable;
};

at::Tensor indexTensor(const std::vector<int64_t> &values, at::Device device);

} // namespace luthier
