#include "core/base/starttree.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace luthier {

int64_t commonStart(std::span<const TextView> texts)
{
    int64_t length = texts.size() > 1 ? INT64_MAX : 0;
    for (const TextView &text : texts)
        length = std::min<int64_t>(length, std::ranges::mismatch(text.ids, texts[0].ids).in1 - text.ids.begin());
    for (const TextView &text : texts)
        length = lengthWithSameImages(length, texts[0].images, text.images);
    return length;
}

StartTree::StartTree(std::span<const TextView> texts, bool shares)
    : m_lastBranches(texts.size())
{
    std::vector<size_t> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int64_t> withNext(texts.size()); // the common start of neighbours in that order
    if (shares) {
        std::ranges::stable_sort(order, [&](size_t one, size_t other) {
            return std::ranges::lexicographical_compare(texts[one].ids, texts[other].ids);
        });
        for (size_t place = 0; place + 1 < order.size(); ++place)
            withNext[place] = commonStart(std::array{texts[order[place]], texts[order[place + 1]]});
    }

    struct Neighbours {
        int64_t first;
        int64_t last;
        std::optional<size_t> parent;
    };
    std::vector<Neighbours> waiting(texts.empty() ? 0 : 1, {0, std::ssize(texts) - 1, std::nullopt});
    while (!waiting.empty()) {
        auto [first, last, parent] = waiting.back();
        waiting.pop_back();
        const size_t text = order[first];
        if (first == last) {
            const int64_t end = std::ssize(texts[text].ids);
            m_lastBranches[text] = end > endOf(parent) ? add(text, end, parent) : parent.value();
            continue;
        }
        const int64_t common = *std::min_element(withNext.begin() + first, withNext.begin() + last);
        if ((common - endOf(parent)) * (last - first) >= leastSaving)
            parent = add(text, common, parent);
        for (int64_t place = last; place >= first; --place) {
            if (place == first || withNext[place - 1] == common)
                waiting.push_back({place, std::exchange(last, place - 1), parent});
        }
    }
}

size_t StartTree::add(size_t text, int64_t end, std::optional<size_t> parent)
{
    m_branches.push_back({text, endOf(parent), end, parent, rows()});
    return m_branches.size() - 1;
}

int64_t StartTree::rows() const
{
    return m_branches.empty() ? 0 : m_branches.back().firstRow + m_branches.back().end - m_branches.back().first;
}

int64_t StartTree::rowOf(size_t text, int64_t position) const
{
    const Branch *branch = &m_branches[m_lastBranches[text]];
    while (position < branch->first)
        branch = &m_branches[branch->parent.value()];
    return branch->firstRow + position - branch->first;
}

} // namespace luthier
