#include "core/engine/nn/kvcache.h"

namespace luthier {

KeysAndValues KvCache::append(size_t layer, const KeysAndValues &fresh)
{
    m_layers.resize(std::max(m_layers.size(), layer + 1));
    auto &[storage, length] = m_layers[layer];
    const int64_t added = fresh.keys.size(0);
    if (!storage.defined() || length + added > storage.size(2)) {
        const at::Tensor larger =
            fresh.keys.new_empty({2, fresh.keys.size(1), (length + added) * 3 / 2 + 32, fresh.keys.size(2)});
        if (length > 0)
            larger.narrow(2, 0, length).copy_(storage.narrow(2, 0, length));
        storage = larger;
    }
    const at::Tensor all = storage.narrow(2, 0, length + added).transpose(1, 2);
    all.select(0, 0).narrow(0, length, added).copy_(fresh.keys);
    all.select(0, 1).narrow(0, length, added).copy_(fresh.values);
    length += added;
    return {all.select(0, 0), all.select(0, 1)};
}

KvCache KvCache::fork() const
{
    KvCache copy = *this;
    for (Layer &layer : copy.m_layers)
        layer.storage = layer.storage.clone();
    return copy;
}

} // namespace luthier
