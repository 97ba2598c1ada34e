#include "core/engine/generate/promptcache.h"

namespace luthier {

void PromptCache::setRoom(int64_t tokens, int64_t states)
{
    m_maxTokens = tokens;
    m_maxStates = states;
}

void PromptCache::keep(int64_t key, TokenIds text, SequenceState state)
{
    if (state.length() == 0 || state.length() > m_maxTokens)
        return;
    m_entries.remove_if([&](const Entry &entry) {
        return m_canRewind && entry.key == key && entry.state.length() <= state.length()
               && std::equal(entry.text.begin(), entry.text.begin() + entry.state.length(), text.begin());
    });
    m_entries.push_front({key, std::move(text), std::move(state)});
    int64_t tokens = 0;
    for (const Entry &entry : m_entries)
        tokens += entry.state.length();
    for (; tokens > m_maxTokens || std::ssize(m_entries) > m_maxStates; m_entries.pop_back())
        tokens -= m_entries.back().state.length();
}

int64_t PromptCache::usableLength(const Source &source, const TokenIds &prompt) const
{
    const int64_t held = source.state->length();
    const int64_t same =
        std::min(std::ranges::mismatch(prompt, source.text.first(held)).in1 - prompt.begin(), std::ssize(prompt) - 1);
    return m_canRewind || same == held ? same : 0;
}

SequenceState PromptCache::startOf(int64_t key, const TokenIds &prompt, const std::vector<Source> &others)
{
    int64_t longest = 0;
    const SequenceState *best = nullptr;
    const auto offer = [&](const Source &source) {
        const int64_t length = usableLength(source, prompt);
        if (length > longest)
            std::tie(longest, best) = std::pair(length, source.state);
    };
    for (const Entry &entry : m_entries) {
        if (entry.key == key)
            offer({entry.text, &entry.state});
    }
    std::ranges::for_each(others, offer);
    if (const auto used = std::ranges::find(m_entries, best, [](const Entry &entry) { return &entry.state; });
        used != m_entries.end())
        m_entries.splice(m_entries.begin(), m_entries, used);
    return !best ? SequenceState() : m_canRewind ? best->firstTokens(longest) : best->fork();
}

} // namespace luthier
