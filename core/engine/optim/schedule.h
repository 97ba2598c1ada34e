#pragma once

#include <cstdint>

namespace luthier {

/// The learning rate over a run, as Transformers' schedules give it.
struct Schedule {
    enum class Shape { Cosine, Linear, Constant };

    Shape shape;
    double peak;
    int64_t warmupSteps;
    int64_t totalSteps;

    /// `step` counts from 1. With a warm-up, the first step's rate is zero.
    double rateAt(int64_t step) const;
};

} // namespace luthier
