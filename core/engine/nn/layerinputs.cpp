#include "core/engine/nn/layerinputs.h"

#include "core/engine/ops/gating.h"
#include "core/engine/ops/lookup.h"

#include <cmath>

namespace luthier {
namespace {

/// Dividing a norm's input by √n is the same as multiplying its epsilon by n.
NormSpec withUnscaledInput(const LayerInputsSpec &spec)
{
    NormSpec norm = spec.norm;
    norm.epsilon *= static_cast<double>(spec.projection.inputs());
    return norm;
}

} // namespace

LayerInputs::LayerInputs(const LayerInputsSpec &spec, ParameterLoader &loader)
    : m_table(loader.table({{}, {{spec.table.name, spec.table.shape[0]}}}, spec.table.shape[1]))
    , m_projection(spec.projection, loader)
    , m_norm(withUnscaledInput(spec), loader)
    , m_width(spec.width())
{
}

at::Tensor LayerInputs::frozenRows(const Batch &batch, at::ScalarType type) const
{
    return m_table.requires_grad() ? at::Tensor() : batch.rowsOf(m_table, type);
}

std::vector<at::Tensor> LayerInputs::forward(const at::Tensor &embeddings, const Pass &pass) const
{
    const at::Tensor rows = m_table.requires_grad()
                                ? ops::lookUp(m_table, pass.batch.ids()).to(embeddings.scalar_type())
                                : pass.layerEmbeddings;
    const at::Tensor projected = m_norm.forward(m_projection.forward(embeddings, pass.batch));
    return projected.add(rows, std::sqrt(m_width)).mul_(std::sqrt(0.5)).split(m_width, 1);
}

InputBranch::InputBranch(const InputBranchSpec &spec, ParameterLoader &loader)
    : m_gate(spec.gate, loader)
    , m_output(spec.output, loader)
    , m_norm(spec.norm, loader)
    , m_activation(spec.activation)
{
}

at::Tensor InputBranch::forward(const at::Tensor &x, const at::Tensor &input, const Batch &batch) const
{
    return m_norm.forward(m_output.forward(ops::activate(m_gate.forward(x, batch), m_activation).mul(input), batch));
}

} // namespace luthier
