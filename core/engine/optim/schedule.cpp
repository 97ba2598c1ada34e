#include "core/engine/optim/schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace luthier {

double Schedule::rateAt(int64_t step) const
{
    const int64_t done = step - 1;
    if (done < warmupSteps)
        return peak * static_cast<double>(done) / static_cast<double>(warmupSteps);
    const double progress =
        static_cast<double>(done - warmupSteps) / static_cast<double>(std::max<int64_t>(1, totalSteps - warmupSteps));
    if (shape == Shape::Cosine)
        return peak * 0.5 * (1 + std::cos(std::numbers::pi * progress));
    return shape == Shape::Linear ? peak * (1 - progress) : peak;
}

} // namespace luthier
