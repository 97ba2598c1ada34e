#pragma once

#include "core/preflight/memory.h"

namespace luthier {

/// The settings that make a run fit.
struct Fitting {
    std::vector<std::pair<const SettingInfo *, std::string>> changes;
    bool changesResult = false; ///< by more than rounding
    double bytes = 0;

    std::string describe() const;
};

/// Of the settings that fit, the fastest of those that change the result least: first what changes only rounding, then
/// 8-bit or 4-bit numbers, then LoRA in place of all weights. It never shortens examples. Nothing if none fits.
std::optional<Fitting> findFitting(const Plan &plan, const Workload &workload, const Target &target);

} // namespace luthier
