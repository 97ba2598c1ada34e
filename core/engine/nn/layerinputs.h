#pragma once

#include "core/engine/nn/frozentable.h"
#include "core/engine/nn/norm.h"
#include "core/engine/nn/pass.h"
#include "core/engine/nn/projection.h"
#include "core/model/layerinputspec.h"

namespace luthier {

/// Computes what a LayerInputsSpec describes. A frozen table, which can be half of the model, is kept aside.
class LayerInputs
{
public:
    LayerInputs(const LayerInputsSpec &spec, ParameterLoader &loader);

    /// For Pass::layerEmbeddings. Undefined if the table is trained.
    at::Tensor frozenRows(const Batch &batch, at::ScalarType type) const;
    /// For each layer, [tokens, width].
    std::vector<at::Tensor> forward(const at::Tensor &embeddings, const Pass &pass) const;

private:
    at::Tensor m_trainedTable;
    std::optional<FrozenTable> m_frozenTable;
    Projection m_projection;
    Norm m_norm;
    int64_t m_width;
};

/// Computes what an InputBranchSpec describes.
class InputBranch
{
public:
    InputBranch(const InputBranchSpec &spec, ParameterLoader &loader);

    at::Tensor forward(const at::Tensor &x, const at::Tensor &input, const Batch &batch) const;

private:
    Projection m_gate;
    Projection m_output;
    Norm m_norm;
    Activation m_activation;
};

} // namespace luthier
