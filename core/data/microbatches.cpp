#include "core/data/microbatches.h"
#include <algorithm>
#include <numeric>

namespace luthier {

std::vector<std::vector<size_t>> packByLength(const std::vector<int64_t> &lengths, int64_t limit, int64_t workers)
{
    // Longest first, each into the emptiest group, starting from as few groups as could do. That makes them even,
    // so none is too small to multiply at full speed.
    std::vector<size_t> order(lengths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t item) { return lengths[item]; });
    const int64_t fewest = (std::reduce(lengths.begin(), lengths.end()) + limit - 1) / limit;
    std::vector<int64_t> sizes(std::min((fewest + workers - 1) / workers * workers, std::ssize(lengths)));
    std::vector<std::vector<size_t>> groups(sizes.size());
    for (const size_t item : order) {
        size_t group = std::ranges::min_element(sizes) - sizes.begin();
        if (sizes[group] > 0 && sizes[group] + lengths[item] > limit) {
            group = sizes.size();
            sizes.emplace_back();
            groups.emplace_back();
        }
        sizes[group] += lengths[item];
        groups[group].push_back(item);
    }
    return groups;
}

} // namespace luthier
