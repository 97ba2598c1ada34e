#include "core/engine/nn/kvcache.h"

namespace luthier {

const at::Tensor &KvCache::extend(size_t layer, int64_t added, const at::Tensor &keys)
{
    m_layers.resize(std::max(m_layers.size(), layer + 1));
    auto &[storage, length] = m_layers[layer];

    if (!storage.defined() || length + added > storage.size(2)) {
        const at::Tensor larger = keys.new_empty({2, keys.size(1), (length + added) * 3 / 2 + 32, keys.size(2)});
        if (length > 0)
            larger.narrow(2, 0, length).copy_(storage.narrow(2, 0, length));
        storage = larger;
    }
    length += added;
    return storage;
}

KvCache KvCache::fork() const
{
    KvCache copy = *this;
    for (Layer &layer : copy.m_layers)
        layer.storage = layer.storage.clone();
    return copy;
}

} // namespace luthier
