#pragma once

#include "core/engine/nn/scoring.h"

#include <functional>

namespace luthier {

/// For each prompt, the index of the choice that the model is likeliest to write after it. The result is that of
/// scoring every choice whole, but a choice is followed only for as long as it can still win, and no token of a prompt
/// is read twice. No choice may be empty. `progress` is told how many prompts are done, before each pass.
std::vector<size_t> likeliestChoices(const Policy &policy, std::span<const Prompt> prompts,
                                     std::span<const TokenIds> choices, const std::function<void(size_t)> &progress);

} // namespace luthier
