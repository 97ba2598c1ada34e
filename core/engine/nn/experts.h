#pragma once

#include "core/engine/nn/feedforward.h"
#include "core/engine/nn/router.h"
#include "core/engine/ops/mixture.h"

namespace luthier {

/// A mixture of experts. Their matrices are stacked in two weights.
class Experts
{
public:
    Experts(const ExpertsSpec &spec, ParameterLoader &loader);

    /// Appends to `routings`, if given.
    at::Tensor forward(const at::Tensor &x, const at::Tensor &routerInput, const Batch &batch,
                       std::vector<Routing> *routings) const;
    /// Whether the host must learn which experts were chosen, which no CUDA graph can record.
    bool waitsForDevice() const { return m_mixture.waitsForGpu(); }

private:
    at::Tensor routed(const at::Tensor &x, const Router::Choice &choice, const Batch &batch) const;
    ops::Mixture mixtureUnder(const Adapter *adapter) const;

    // Their order is that of the parameters.
    Router m_router;
    ops::Mixture m_mixture;
    std::optional<Projection> m_toLatent;
    std::optional<Projection> m_fromLatent;
    std::optional<Mlp> m_shared;
    std::optional<Projection> m_sharedGate;

    std::string m_inputName;
    std::string m_outputName;
};

} // namespace luthier
