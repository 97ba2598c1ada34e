#pragma once

#include "core/base/token.h"

#include <span>

namespace luthier {

/// Follows one reply, and knows which tokens may come next.
class TokenFilter
{
public:
    virtual ~TokenFilter() = default;

    /// Bit `id % 32` of word `id / 32` is set for each. At least one is. Ids past the words are not allowed.
    virtual std::span<const uint32_t> allowed() = 0;
    virtual void accept(TokenId id) = 0;
};

} // namespace luthier
