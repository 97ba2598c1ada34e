#include "core/engine/nn/sequencestate.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>
#include <algorithm>

namespace luthier {

std::vector<StateSlot> StateLayout::add(const std::vector<StateSpec> &specs)
{
    std::vector<StateSlot> slots;
    for (const StateSpec &spec : specs) {
        const auto pool = static_cast<size_t>(std::ranges::find(m_pools, spec, &Pool::spec) - m_pools.begin());
        if (pool == m_pools.size())
            m_pools.push_back({spec});
        slots.push_back({pool, m_pools[pool].count++});
    }
    return slots;
}

void SequenceState::extend(int64_t added, const StateLayout &layout, const at::TensorOptions &options)
{
    m_pools.resize(layout.pools().size());
    for (size_t index = 0; const auto &[spec, count] : layout.pools()) {
        Storage &storage = m_pools[index++];
        if (storage.whole.defined() && (!spec.perToken || m_length + added <= storage.whole.size(-2)))
            continue;
        Shape shape = spec.shape;
        shape.insert(shape.begin(), count);
        if (!spec.perToken) {
            storage = Storage::of(at::zeros(shape, options.dtype(at::kFloat)));
            continue;
        }
        shape.insert(shape.end() - 1, (m_length + added) * 3 / 2 + 32);
        const at::Tensor larger = at::empty(shape, options);
        if (m_length > 0)
            larger.narrow(-2, 0, m_length).copy_(storage.whole.narrow(-2, 0, m_length));
        storage = Storage::of(larger);
    }
    m_length += added;
}

SequenceState SequenceState::firstTokens(int64_t length) const
{
    SequenceState copy;
    copy.m_length = length;
    for (const Storage &storage : m_pools)
        copy.m_pools.push_back(Storage::of(storage.whole.narrow(-2, 0, length).clone(at::MemoryFormat::Contiguous)));
    return copy;
}

SequenceState SequenceState::fork() const
{
    SequenceState copy;
    copy.m_length = m_length;
    for (const Storage &storage : m_pools)
        copy.m_pools.push_back(Storage::of(storage.whole.clone()));
    return copy;
}

} // namespace luthier
