#include "core/data/microbatches.h"

#include "core/base/starttree.h"

#include <algorithm>
#include <numeric>

namespace luthier {

int64_t commonStart(std::span<const Example> examples)
{
    std::vector<TextView> texts;
    for (const Example &example : examples) {
        const size_t end = example.documentStarts.empty() ? example.ids.size() : example.documentStarts[0];
        texts.push_back({std::span(example.ids).first(end), example.images});
    }
    const int64_t length = commonStart(texts);
    return length >= StartTree::leastSaving ? length : 0;
}

std::vector<std::vector<size_t>> packByLength(std::vector<int64_t> lengths, int64_t limit, int64_t workers,
                                              int64_t common)
{
    constexpr int64_t shareOfKeys = 16; // attention still gathers the keys of the start for each item
    limit -= std::min(common, limit / 2);
    for (int64_t &length : lengths)
        length = std::max<int64_t>(1, length - common + common / shareOfKeys);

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
