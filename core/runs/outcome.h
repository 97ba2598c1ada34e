#pragma once

#include "core/runs/history.h"

namespace luthier {

/// What a finished run has achieved, judged by its held-out rows.
struct RunOutcome {
    enum class Kind { Helped, Overfitted, NoBetter, Diverged, Unknown };

    Kind kind;
    std::string text; ///< in plain words, with what to do next

    const char *name() const;

    /// Nothing until the run has finished, and the history has all its steps.
    static std::optional<RunOutcome> of(const RunHistory &history, const RunStatus &status);
};

/// Of the finished runs that were swept together with this one, that with the lowest evaluation loss at its end. Null
/// unless there are several.
const RunListing *bestOfSweep(const RunListing &run, const std::vector<RunListing> &runs);

} // namespace luthier
