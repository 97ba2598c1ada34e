#pragma once

#include "core/base/image.h"
#include "core/engine/ops/linear.h"

#include <ATen/core/Tensor.h>

#include <optional>
#include <span>

namespace luthier {

class Adapter;
class SequenceState;

struct Sequence {
    std::span<const TokenId> ids;
    const Adapter *adapter = nullptr; ///< null for the base model
    /// Holds the tokens before these, and receives these.
    SequenceState *state = nullptr;
    /// Or: the index of an earlier sequence of the batch that this one continues. Many may share one.
    std::optional<size_t> prefix;
    /// Set in training to apply the adapter's dropout. A token's mask follows from it and the text up to there, so
    /// texts that start alike can share their start.
    std::optional<uint64_t> dropoutKey;
    /// The length of the whole text, if more of it is still to come. LongRoPE depends on it.
    int64_t finalLength = 0;
    /// Those of the whole text, also where it starts before these tokens. None lies only partly among them.
    std::span<const ImageRun> images;
};

/// Sequences laid end to end with no padding. None of them sees another, apart from its prefix. Their adapters may
/// differ only without dropout and gradients.
class Batch
{
public:
    struct Segment {
        Sequence sequence;
        int64_t start; ///< its first row
        int64_t length;
        int64_t firstPosition;
    };
    /// Neighbouring sequences with the same adapter, or with none.
    struct AdapterRows {
        const Adapter *adapter;
        int64_t start;
        int64_t length;
    };

    /// The rows that stand for a tile of an image.
    struct Tile {
        ImageRun run;
        int64_t firstRow;
        const Adapter *adapter;
        std::optional<uint64_t> dropoutKey;
    };

    Batch(const std::vector<Sequence> &sequences, at::Device device);

    const std::vector<Segment> &segments() const { return m_segments; }
    const std::vector<AdapterRows> &adapterRows() const { return m_adapterRows; }
    const std::vector<int64_t> &lengths() const { return m_lengths; }
    const std::vector<Tile> &tiles() const { return m_tiles; }
    /// A placeholder's own id need not be in a model's tables.
    void setIdOfTiles(int64_t id);
    /// These are int64, one per row.
    const at::Tensor &ids() const { return m_ids; }
    const at::Tensor &hostIds() const { return m_hostIds; }
    const at::Tensor &positions() const { return m_positions; }

    const ops::Dropout &dropout() const { return m_dropout; }

    /// For what is done to each token on its own: these rows with their adapters and dropout, and nothing else.
    Batch narrowedTo(const std::vector<int64_t> &rows) const;

private:
    Batch() = default;
    void addRows(const Adapter *adapter, int64_t count);
    void addTiles(const Segment &segment);

    std::vector<Segment> m_segments;
    std::vector<AdapterRows> m_adapterRows;
    std::vector<int64_t> m_lengths;
    std::vector<Tile> m_tiles;
    at::Tensor m_hostIds;
    at::Tensor m_ids;
    at::Tensor m_positions;
    ops::Dropout m_dropout;
};

at::Tensor indexTensor(const std::vector<int64_t> &values, at::Device device);

} // namespace luthier
