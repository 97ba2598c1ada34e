#include "core/engine/generate/choices.h"

#include "core/engine/generate/generator.h"

#include <ATen/ops/cat.h>
#include <c10/core/InferenceMode.h>
#include <cmath>
#include <list>
#include <numeric>
#include <queue>

namespace luthier {
namespace {

/// Neighbours among the sorted choices. They start with the same `depth` tokens, whose log-probability bounds theirs.
struct Branch {
    double bound;
    size_t first;
    size_t end;
    int64_t depth;

    bool operator<(const Branch &other) const
    {
        return bound != other.bound ? bound < other.bound : first > other.first;
    }
};

/// One prompt's search. Its text is the prompt and then the start of a choice.
struct ChoiceSearch {
    size_t prompt;
    TokenIds text;
    SequenceState state;
    std::optional<SequenceState> beforeChoice; ///< where a state cannot be rewound
    std::priority_queue<Branch> open;
    std::optional<Branch> followed; ///< in this pass
    int64_t forkDepth = 0;          ///< where that branch divides or ends
};

int64_t commonLength(const TokenIds &a, const TokenIds &b)
{
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

/// Dijkstra's search through the tree of the choices' tokens, for many prompts in each pass of the model.
class ChoiceFinder
{
public:
    ChoiceFinder(const Policy &policy, std::span<const Prompt> prompts, std::span<const TokenIds> choices)
        : m_decoder(*policy.decoder)
        , m_adapter(policy.adapter)
        , m_limits(Generator(m_decoder).limits())
        , m_prompts(prompts)
        , m_choices(choices)
        , m_order(choices.size())
        , m_found(prompts.size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, {}, [&](size_t index) -> const TokenIds & { return choices[index]; });
        for (const TokenIds &choice : choices)
            m_longestChoice = std::max(m_longestChoice, std::ssize(choice));
    }

    std::vector<size_t> find(const std::function<void(size_t)> &progress)
    {
        readCommonStart();
        while (m_next < m_prompts.size() || !m_searches.empty()) {
            progress(m_next - m_searches.size());
            admit();
            takePass();
            m_searches.remove_if([this](const ChoiceSearch &search) {
                if (search.open.empty() || search.open.top().depth < std::ssize(sorted(search.open.top().first)))
                    return false;
                m_found[search.prompt] = m_order[search.open.top().first];
                return true;
            });
        }
        return m_found;
    }

private:
    const TokenIds &sorted(size_t place) const { return m_choices[m_order[place]]; }
    int64_t lengthOf(size_t prompt) const { return std::ssize(m_prompts[prompt].ids) + m_longestChoice; }
    at::Device device() const { return m_decoder.compute().device; }

    void readCommonStart()
    {
        if (m_prompts.empty() || !m_decoder.config().startsAreShareable())
            return;
        int64_t length = INT64_MAX;
        const Prompt &first = m_prompts[0];
        for (const Prompt &prompt : m_prompts)
            length = lengthWithSameImages(
                std::min({length, commonLength(prompt.ids, first.ids), std::ssize(prompt.ids) - 1}), first.images,
                prompt.images);
        if (length > 0)
            m_decoder.forward(Batch({{.ids = std::span(first.ids).first(length),
                                      .adapter = m_adapter,
                                      .state = &m_start,
                                      .images = first.images}},
                                    device()));
    }

    void admit()
    {
        int64_t held = 0;
        for (const ChoiceSearch &search : m_searches)
            held += lengthOf(search.prompt);
        for (int64_t added = 0; m_next < m_prompts.size() && added < m_limits.promptTokens; ++m_next) {
            held += lengthOf(m_next);
            if (!m_searches.empty() && !m_limits.allow(2 * std::ssize(m_searches) + 2, held))
                break;
            const TokenIds &prompt = m_prompts[m_next].ids;
            m_searches.push_back({m_next, TokenIds(prompt.begin(), prompt.end() - 1), m_start.fork()});
            added += std::ssize(prompt) - m_start.length();
        }
    }

    /// Sets the text to the likeliest open branch as far as it runs undivided, and the state to what it has of that.
    void follow(ChoiceSearch &search) const
    {
        if (search.open.empty()) {
            search.open.push({0, 0, m_order.size(), 0});
            if (!m_decoder.stateLayout().canRewind())
                search.beforeChoice = search.state.fork();
        }
        const Branch branch = search.followed.emplace(search.open.top());
        search.open.pop();
        const TokenIds &choice = sorted(branch.first);
        search.forkDepth = commonLength(choice, sorted(branch.end - 1));
        TokenIds text = m_prompts[search.prompt].ids;
        const int64_t firstNeeded = std::ssize(text) - 1 + branch.depth;
        text.insert(text.end(), choice.begin(), choice.begin() + std::min(search.forkDepth, std::ssize(choice) - 1));
        const int64_t kept = std::min(commonLength(text, search.text), firstNeeded);
        if (kept < search.state.length() && search.beforeChoice)
            search.state = search.beforeChoice->fork();
        else if (kept < search.state.length())
            search.state.rewind(kept);
        search.text = std::move(text);
    }

    /// The branches that the followed one divides into, or itself whole, with no bounds yet.
    std::vector<Branch> childrenOf(const ChoiceSearch &search) const
    {
        const Branch &branch = *search.followed;
        const int64_t depth = search.forkDepth;
        if (depth == std::ssize(sorted(branch.first)))
            return {{0, branch.first, branch.first + 1, depth}};
        std::vector<Branch> children;
        for (size_t place = branch.first; place < branch.end; ++place) {
            if (children.empty() || sorted(place)[depth] != sorted(place - 1)[depth])
                children.push_back({0, place, place, depth + 1});
            ++children.back().end;
        }
        return children;
    }

    void takePass()
    {
        std::vector<Sequence> sequences;
        std::vector<int64_t> rows;   // whose predictions are needed
        std::vector<int64_t> places; // among those predictions, flattened
        std::vector<std::pair<ChoiceSearch *, Branch>> children;
        const int64_t vocabulary = m_decoder.config().vocabularySize;
        int64_t end = 0;
        for (ChoiceSearch &search : m_searches) {
            if (search.state.length() == std::ssize(search.text))
                follow(search);
            const auto unread = std::span(search.text).subspan(search.state.length());
            sequences.push_back({.ids = unread,
                                 .adapter = m_adapter,
                                 .state = &search.state,
                                 .finalLength = lengthOf(search.prompt),
                                 .images = m_prompts[search.prompt].images});
            end += std::ssize(unread);
            if (!search.followed)
                continue;
            const int64_t depth = search.followed->depth;
            const int64_t firstRow = std::ssize(rows);
            for (int64_t left = std::ssize(search.text) - std::ssize(m_prompts[search.prompt].ids) - depth; left >= 0;
                 --left)
                rows.push_back(end - 1 - left);
            for (const Branch &child : childrenOf(search)) {
                children.emplace_back(&search, child);
                for (int64_t i = depth; i < child.depth; ++i)
                    places.push_back((firstRow + i - depth) * vocabulary + sorted(child.first)[i]);
            }
        }
        const at::Tensor hidden = m_decoder.forwardTo(Batch(sequences, device()), rows);
        if (rows.empty())
            return;
        const at::Tensor scores = m_decoder.logits(hidden, m_adapter)
                                      .log_softmax(1)
                                      .flatten()
                                      .index_select(0, indexTensor(places, device()))
                                      .cpu();
        const float *next = scores.const_data_ptr<float>();
        for (auto &[search, child] : children) {
            const float *first = std::exchange(next, next + child.depth - search->followed->depth);
            child.bound = std::accumulate(first, next, search->followed->bound);
            if (std::isnan(child.bound))
                throw outputIsNoNumber();
            search->open.push(child);
        }
    }

    const Decoder &m_decoder;
    const Adapter *m_adapter;
    GenerationLimits m_limits;
    std::span<const Prompt> m_prompts;
    std::span<const TokenIds> m_choices;
    std::vector<size_t> m_order;
    int64_t m_longestChoice = 0;
    SequenceState m_start; ///< of what all prompts start with
    std::list<ChoiceSearch> m_searches;
    size_t m_next = 0;
    std::vector<size_t> m_found;
};

} // namespace

std::vector<size_t> likeliestChoices(const Policy &policy, std::span<const Prompt> prompts,
                                     std::span<const TokenIds> choices, const std::function<void(size_t)> &progress)
{
    const c10::InferenceMode noAutograd;
    return ChoiceFinder(policy, prompts, choices).find(progress);
}

} // namespace luthier
