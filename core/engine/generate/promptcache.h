#pragma once

#include "core/base/image.h"
#include "core/engine/nn/sequencestate.h"

#include <list>
#include <span>

namespace luthier {

/// The states of finished replies, so that a prompt which starts as one of them did need not be read from its start.
class PromptCache
{
public:
    /// A text of which a state holds the first tokens.
    struct Source {
        std::span<const TokenId> text;
        std::span<const ImageRun> images;
        const SequenceState *state;
    };

    explicit PromptCache(const StateLayout &layout)
        : m_canRewind(layout.canRewind())
    {
    }

    /// It keeps nothing until it is given room.
    void setRoom(int64_t tokens, int64_t states);
    /// States are passed on only among equal keys. The least recently used go first.
    void keep(int64_t key, Prompt text, SequenceState state);
    /// The longest start of the prompt, short of its last token, that it or one of `others` has.
    SequenceState startOf(int64_t key, const Prompt &prompt, const std::vector<Source> &others);

private:
    struct Entry {
        int64_t key;
        Prompt text;
        SequenceState state;
    };

    int64_t usableLength(const Source &source, const Prompt &prompt) const;

    bool m_canRewind;
    int64_t m_maxTokens = 0;
    int64_t m_maxStates = 0;
    std::list<Entry> m_entries; ///< the last used first
};

} // namespace luthier
