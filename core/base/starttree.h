#pragma once

#include "core/base/image.h"

#include <optional>
#include <span>

namespace luthier {

struct TextView {
    std::span<const TokenId> ids;
    std::span<const ImageRun> images;
};

/// How many tokens all the texts start with. It never ends within an image.
int64_t commonStart(std::span<const TextView> texts);

/// Texts laid end to end, where a start that several of them have stands once.
class StartTree
{
public:
    /// The tokens of a text from `first` to `end`, which follow those of an earlier branch.
    struct Branch {
        size_t text;
        int64_t first;
        int64_t end;
        std::optional<size_t> parent;
        int64_t firstRow;
    };

    /// A start is not worth a branch of its own unless it spares so many tokens.
    static constexpr int64_t leastSaving = 8;

    /// Without `shares`, each text is one branch, in their order. None may be empty.
    explicit StartTree(std::span<const TextView> texts, bool shares = true);

    const std::vector<Branch> &branches() const { return m_branches; }
    int64_t rows() const;
    int64_t rowOf(size_t text, int64_t position) const;

private:
    size_t add(size_t text, int64_t end, std::optional<size_t> parent);
    int64_t endOf(std::optional<size_t> branch) const { return branch ? m_branches[*branch].end : 0; }

    std::vector<Branch> m_branches;
    std::vector<size_t> m_lastBranches; ///< of each text
};

} // namespace luthier
