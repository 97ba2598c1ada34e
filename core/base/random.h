#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace luthier {

/// SplitMix64 (Steele, Lea and Flood, 2014). Stored runs depend on its exact output, which is why it is not the
/// standard library's: those distributions and std::shuffle differ between implementations.
///
/// There is no global random state to save. Each use derives its own stream from the seed and what it is for:
/// `Random(seed).derive("order").derive(epoch)`.
class Random
{
public:
    explicit Random(uint64_t seed)
        : m_state(seed)
    {
    }

    uint64_t next()
    {
        uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// In [0, bound). The remainder's bias is under 2^-32 for any bound that fits in memory.
    uint64_t below(uint64_t bound) { return next() % bound; }

    Random derive(uint64_t key) const { return Random(Random(Random(m_state).next() ^ key).next()); }
    Random derive(std::string_view key) const
    {
        Random stream = derive(key.size());
        for (const char c : key)
            stream = stream.derive(static_cast<unsigned char>(c));
        return stream;
    }

    template <typename T>
    void shuffle(std::vector<T> &items)
    {
        for (size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    uint64_t m_state;
};

} // namespace luthier
