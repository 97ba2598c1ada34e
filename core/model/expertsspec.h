#pragma once

#include "core/model/mlpspec.h"

#include <optional>

namespace luthier {

/// `name` with the expert's number for its `*`.
std::string nameOfExpert(const std::string &name, int64_t index);

/// A mixture of experts.
struct ExpertsSpec {
    ProjectionSpec router;
    MlpSpec each; ///< with `*` in its names
    int64_t perToken = 0;
    bool renormalize = false; ///< the chosen experts' weights sum to one

    /// Nothing if this layer has none.
    static std::optional<ExpertsSpec> read(const LayerPlace &layer);

    int64_t count() const { return router.outputs(); }
    MlpSpec expert(int64_t index) const;
};

} // namespace luthier
