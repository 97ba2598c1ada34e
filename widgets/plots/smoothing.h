#pragma once

#include "core/runs/history.h"

namespace luthier {

/// How many points on each side a mean takes in, with `shown` of them in view and a `strength` from 0 to 1. None for a
/// short run, where each step matters.
inline size_t smoothingReach(const Series &series, size_t shown, double strength)
{
    constexpr size_t shortRun = 30;
    return series.size() < shortRun
               ? 0
               : static_cast<size_t>(std::ceil(strength * (4 + 0.03 * static_cast<double>(shown))));
}

/// The window narrows towards the ends, to stay centred. Cut on one side only, it would show other steps' values there.
inline double smoothedAt(const Series &series, size_t index, size_t reach)
{
    index = std::min(index, series.size() - 1);
    reach = std::min({reach, index, series.size() - 1 - index});
    return series.summarise(index - reach, index + reach + 1).mean();
}

} // namespace luthier
