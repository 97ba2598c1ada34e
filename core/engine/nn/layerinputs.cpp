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

Parameter::Part rowsOf(const WeightSpec &table)
{
    return {table.name, table.shape[0]};
}

} // namespace

LayerInputs::LayerInputs(const LayerInputsSpec &spec, ParameterLoader &loader)
    : m_trainedTable(loader.isTrainable() ? loader.matrix({{}, {rowsOf(spec.table)}}, spec.table.shape[1])
                                          : at::Tensor())
    , m_frozenTable(loader.isTrainable()
                        ? std::nullopt
                        : std::make_optional<FrozenTable>(rowsOf(spec.table), spec.table.shape[1], loader))
    , m_projection(spec.projection, loader)
    , m_norm(withUnscaledInput(spec), loader)
    , m_width(spec.width())
{
}

at::Tensor LayerInputs::frozenRows(const Batch &batch, at::ScalarType type) const
{
    return m_frozenTable ? m_frozenTable->rowsOf(batch, type) : at::Tensor();
}

std::vector<at::Tensor> LayerInputs::forward(const at::Tensor &embeddings, const Pass &pass) const
{
    const at::Tensor rows = m_frozenTable ? pass.layerEmbeddings
                                          : ops::lookUp(m_trainedTable, pass.batch.ids()).to(embeddings.scalar_type());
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
