#include "core/engine/generate/promptcache.h"

namespace luthier {

void PromptCache::setRoom(int64_t tokens, int64_t states)
{
    m_maxTokens = tokens;
    m_maxStates = states;
}

void PromptCache::keep(int64_t key, Prompt text, SequenceState state)
{
    if (state.length() == 0 || state.length() > m_maxTokens)
        return;
    m_entries.remove_if([&](const Entry &entry) {
        return m_canRewind && entry.key == key && entry.state.length() <= state.length()
               && std::equal(entry.text.ids.begin(), entry.text.ids.begin() + entry.state.length(), text.ids.begin())
               && lengthWithSameImages(entry.state.length(), entry.text.images, text.images) == entry.state.length();
    });
    for (ImageRun &run : text.images) // an entry is not to hold on to the image's file and tiles
        run.image = std::make_shared<const FittedImage>(Image{run.image->image().size, run.image->image().digest},
                                                        run.image->fit());
    m_entries.push_front({key, std::move(text), std::move(state)});
    int64_t tokens = 0;
    for (const Entry &entry : m_entries)
        tokens += entry.state.length();
    for (; tokens > m_maxTokens || std::ssize(m_entries) > m_maxStates; m_entries.pop_back())
        tokens -= m_entries.back().state.length();
}

int64_t PromptCache::usableLength(const Source &source, const Prompt &prompt) const
{
    const int64_t held = source.state->length();
    const TokenIds &ids = prompt.ids;
    const int64_t same = lengthWithSameImages(
        std::min(std::ranges::mismatch(ids, source.text.first(held)).in1 - ids.begin(), std::ssize(ids) - 1),
        prompt.images, source.images);
    return m_canRewind || same == held ? same : 0;
}

SequenceState PromptCache::startOf(int64_t key, const Prompt &prompt, const std::vector<Source> &others)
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
            offer({entry.text.ids, entry.text.images, &entry.state});
    }
    std::ranges::for_each(others, offer);
    if (const auto used = std::ranges::find(m_entries, best, [](const Entry &entry) { return &entry.state; });
        used != m_entries.end())
        m_entries.splice(m_entries.begin(), m_entries, used);
    return !best ? SequenceState() : m_canRewind ? best->firstTokens(longest) : best->fork();
}

} // namespace luthier
