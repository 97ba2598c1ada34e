#pragma once

#include "core/model/mixerspec.h"

#include <ATen/core/Tensor.h>
#include <algorithm>
#include <vector>

namespace luthier {

/// Where one of a mixer's states lies within a SequenceState.
struct StateSlot {
    size_t pool;
    int64_t index;
};

/// States of one shape lie in one tensor, so that growing or forking a sequence costs the same for any depth.
class StateLayout
{
public:
    struct Pool {
        StateSpec spec;
        int64_t count = 0;
    };

    std::vector<StateSlot> add(const std::vector<StateSpec> &specs);
    const std::vector<Pool> &pools() const { return m_pools; }
    /// Whether every state is kept by token, so that tokens can be taken back.
    bool canRewind() const
    {
        return std::ranges::all_of(m_pools, [](const Pool &pool) { return pool.spec.perToken; });
    }

private:
    std::vector<Pool> m_pools;
};

/// What each mixer keeps of one sequence's tokens so far.
class SequenceState
{
public:
    int64_t length() const { return m_length; }
    /// As its StateSpec describes it. One with a dimension of tokens has room for more than length().
    const at::Tensor &of(const StateSlot &slot) const { return m_pools[slot.pool].slots[slot.index]; }
    /// All slots of a pool, stacked.
    const at::Tensor &pool(size_t index) const { return m_pools[index].whole; }

    /// Makes room for `added` tokens and counts them as held. Each mixer then writes its own.
    void extend(int64_t added, const StateLayout &layout, const at::TensorOptions &options);
    /// Keeps only the first tokens; see StateLayout::canRewind().
    void rewind(int64_t length) { m_length = length; }
    /// A copy that is rewound so.
    SequenceState firstTokens(int64_t length) const;
    /// One that goes on separately.
    SequenceState fork() const;

private:
    struct Storage {
        at::Tensor whole;
        std::vector<at::Tensor> slots;

        static Storage of(const at::Tensor &tensor) { return {tensor, tensor.unbind()}; }
    };

    std::vector<Storage> m_pools;
    int64_t m_length = 0;
};

} // namespace luthier
