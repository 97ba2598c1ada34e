#pragma once

#include "core/runs/history.h"

namespace luthier {

/// Overfitting, divergence and stalls, in plain words with what to try. `silentSeconds` have passed since the last
/// step.
std::vector<std::string> findTroubles(const RunHistory &history, const RunStatus &status, double silentSeconds);

/// Only the divergence.
std::optional<std::string> findDivergence(const RunHistory &history);
/// Since the run last wrote a line of metrics.
double silentSecondsOf(const RunFolder &run);

struct Phase {
    const char *key;
    std::string label;
    double seconds; ///< a step
};

/// One line of the account of the hardware.
struct Gauge {
    const char *key;
    std::string label;
    std::optional<double> value;
    std::string text; ///< the value with its unit, or why there is none
};

/// How the last hundred steps used their time and the hardware.
struct Efficiency {
    std::vector<Phase> phases;
    std::vector<Gauge> gauges;
    std::string bottleneck;
};

Efficiency efficiencyOf(const RunHistory &history, const RunStatus &status);

} // namespace luthier
